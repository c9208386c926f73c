// The rows of a backward sweep, for a reader that goes down them. It holds one band of rows, and
// the rows under every band from which to sweep that band again. With bands of sqrt(rows * reach)
// rows, that is twice the time for about 2 * sqrt(reach / rows) of the memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "sweep/backward.hpp"

namespace pathcount::sweep {

template <class Semiring>
class BackwardTable {
 public:
  using Value = typename Semiring::Value;

  /// Sweeps the whole scope once.
  BackwardTable(const Semiring& semiring, const Scope& scope, const Bands& bands,
                job::Monitor& monitor)
      : area_(scope.area),
        bands_(bands),
        sweep_(semiring, scope, std::min(bands.height + scope.reach, area_.rows())),
        checkpoints_(static_cast<std::size_t>(band_of(bands.rows.last) + 1)) {
    for (Index row = area_.last.row; row >= area_.first.row; --row) {
      if (scope.by_rows() && bands.rows.contains(row) && row == rows_of(band_of(row)).last &&
          !is_whole()) {
        checkpoints_[static_cast<std::size_t>(band_of(row))] = sweep_.save(row + 1);
      }
      sweep_.finish(row, monitor, 1 - share_above(row));
      scope.moves->for_each_start(row, scope.cols(), [&](Index col) {
        semiring.add(total_, sweep_.at({{row, col}, *scope.moves->first_state()}));
      });
    }
    loaded_ = is_whole() || bands.rows.first == area_.first.row ? 0 : -1;
  }

  [[nodiscard]] const BackwardSweep<Semiring>& rows() const { return sweep_; }
  /// The paths from the starts in the area.
  [[nodiscard]] const Value& total() const { return total_; }

  /// Makes a row of the bands, and those within its reach, readable. Returns its band's last row.
  Index load(Index row, job::Monitor& monitor) {
    const Index band = band_of(row);
    const Span rows = rows_of(band);
    if (band != loaded_) {
      loaded_ = -1;  // The monitor may throw.
      sweep_.restore(rows.last + 1, checkpoints_[static_cast<std::size_t>(band)]);
      for (Index next = rows.last; next >= rows.first; --next) {
        sweep_.finish(next, monitor, share_above(row));
      }
      loaded_ = band;
    }
    return rows.last;
  }

 private:
  /// The one band stays in the ring once it is swept.
  [[nodiscard]] bool is_whole() const {
    return !sweep_.frame().scope().by_rows() ||
           (checkpoints_.size() == 1 && bands_.rows.first == area_.first.row);
  }
  [[nodiscard]] Index band_of(Index row) const { return (row - bands_.rows.first) / bands_.height; }
  [[nodiscard]] Span rows_of(Index band) const {
    const Index first = bands_.rows.first + (band * bands_.height);
    return {first, std::min(first + bands_.height - 1, bands_.rows.last)};
  }
  [[nodiscard]] double share_above(Index row) const {
    return static_cast<double>(row - area_.first.row) / static_cast<double>(area_.rows());
  }

  Window area_;
  Bands bands_;
  BackwardSweep<Semiring> sweep_;
  std::vector<typename BackwardSweep<Semiring>::Rows> checkpoints_;
  Index loaded_ = -1;
  Value total_{};
};

}  // namespace pathcount::sweep
