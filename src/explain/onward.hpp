// The backward sweep: the ways on from each cell to the area's last cell, for each heading.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "explain/frame.hpp"
#include "job/monitor.hpp"

namespace pathcount {

/// A ring of rows. Computing a row needs the `reach` rows below it.
template <class Arithmetic>
class Onward {
 public:
  using Value = typename Arithmetic::Value;

  struct Rows {
    std::vector<Value> values;
    /// A straight cell has a value in each lane. Any other has one for all, in lane 0.
    std::vector<Rule> rules;
  };

  Onward(const Arithmetic& arithmetic, const Scope& scope, Index held)
      : arithmetic_(arithmetic),
        frame_(scope, held),
        lanes_(scope.lanes),
        ring_{std::vector<Value>(frame_.slots() * lanes_), std::vector<Rule>(frame_.slots())} {}

  [[nodiscard]] const Frame& frame() const { return frame_; }

  /// The ways on for a path that arrives in a slot by this step.
  [[nodiscard]] const Value& after(std::size_t slot, std::size_t step) const {
    return ring_.values[(slot * lanes_) + (ring_.rules[slot] == Rule::straight ? step : 0)];
  }

  void compute(Index row) {
    frame_.move_to(row);
    std::size_t offset = frame_.width();
    if (row == frame_.scope().area.last.row) {
      const std::size_t goal = frame_.own_slot(--offset);
      ring_.rules[goal] = Rule::open;
      ring_.values[goal * lanes_] =
          frame_.cell(offset).rule == Rule::blocked ? Value{} : arithmetic_.one();
    }
    while (offset-- > 0) {
      const std::size_t slot = frame_.own_slot(offset);
      const Rule rule = frame_.cell(offset).rule;
      Value* ways = &ring_.values[slot * lanes_];
      ring_.rules[slot] = rule;
      if (rule == Rule::straight) {
        std::for_each(ways, ways + lanes_, Arithmetic::clear);
        frame_.for_each_exit(
            offset, [&](std::size_t step, std::size_t to) { ways[step] = after(to, step); });
      } else {
        // A local sum stays in registers, and a big integer keeps its memory through the moves.
        Value sum = std::move(*ways);
        Arithmetic::clear(sum);
        frame_.for_each_exit(offset, [&](std::size_t step, std::size_t to) {
          arithmetic_.add(sum, after(to, step));
        });
        *ways = std::move(sum);
      }
    }
  }

  /// Copies the `reach` rows from `first` on, or as many as there are.
  [[nodiscard]] Rows save(Index first) const {
    Rows saved;
    const std::size_t cells = static_cast<std::size_t>(frame_.scope().reach) * frame_.width();
    saved.values.reserve(cells * lanes_);
    for_each_slot(first, [&](std::size_t slot) {
      const Value* ways = &ring_.values[slot * lanes_];
      saved.values.insert(saved.values.end(), ways, ways + lanes_in_use(slot));
      saved.rules.push_back(ring_.rules[slot]);
    });
    return saved;
  }

  void restore(Index first, const Rows& saved) {
    const Value* value = saved.values.data();
    const Rule* rule = saved.rules.data();
    for_each_slot(first, [&](std::size_t slot) {
      ring_.rules[slot] = *rule++;
      std::copy_n(value, lanes_in_use(slot), &ring_.values[slot * lanes_]);
      value += lanes_in_use(slot);
    });
  }

 private:
  [[nodiscard]] std::size_t lanes_in_use(std::size_t slot) const {
    return ring_.rules[slot] == Rule::straight ? lanes_ : 1;
  }

  template <class Visit>
  void for_each_slot(Index first, const Visit& visit) const {
    const Scope& scope = frame_.scope();
    for (Index row = first; row < first + scope.reach && row <= scope.area.last.row; ++row) {
      const std::size_t left = frame_.slot({row, scope.area.first.col});
      for (std::size_t offset = 0; offset < frame_.width(); ++offset) {
        visit(left + offset);
      }
    }
  }

  Arithmetic arithmetic_;
  Frame frame_;
  std::size_t lanes_;
  Rows ring_;
};

/// The whole backward table, for a reader that goes down the rows. It holds one band of rows, and
/// the rows under every band from which to compute that band again. With bands of sqrt(rows *
/// reach) rows, that is twice the time for about 2 * sqrt(reach / rows) of the memory.
template <class Arithmetic>
class OnwardTable {
 public:
  using Value = typename Arithmetic::Value;

  OnwardTable(const Arithmetic& arithmetic, const Scope& scope, Index band_rows,
              job::Monitor& monitor)
      : area_(scope.area),
        band_rows_(band_rows),
        rows_(arithmetic, scope, std::min(band_rows + scope.reach, area_.rows())),
        checkpoints_(static_cast<std::size_t>(band_of(area_.last.row) + 1)) {
    for (Index band = band_of(area_.last.row); band >= 0; --band) {
      checkpoints_[static_cast<std::size_t>(band)] = rows_.save(end_of(band));
      compute(band, [&](Index row) { monitor.report(1 - share_above(row)); });
    }
  }

  [[nodiscard]] const Onward<Arithmetic>& rows() const { return rows_; }
  [[nodiscard]] bool is_whole() const { return checkpoints_.size() == 1; }

  /// Makes a row and those within its reach readable. Returns the last row of its band.
  Index load(Index row, job::Monitor& monitor) {
    const Index band = band_of(row);
    if (band != loaded_) {
      rows_.restore(end_of(band), checkpoints_[static_cast<std::size_t>(band)]);
      compute(band, [&](Index) { monitor.report(share_above(row)); });
    }
    return end_of(band) - 1;
  }

  [[nodiscard]] const Value& after(Position at, std::size_t step) const {
    return rows_.after(rows_.frame().slot(at), step);
  }

 private:
  [[nodiscard]] Index band_of(Index row) const { return (row - area_.first.row) / band_rows_; }
  [[nodiscard]] Index end_of(Index band) const {
    return std::min(area_.first.row + ((band + 1) * band_rows_), area_.last.row + 1);
  }
  [[nodiscard]] double share_above(Index row) const {
    return static_cast<double>(row - area_.first.row) / static_cast<double>(area_.rows());
  }

  template <class Report>
  void compute(Index band, const Report& report) {
    loaded_ = -1;  // A report may throw.
    for (Index row = end_of(band) - 1; row >= area_.first.row + (band * band_rows_); --row) {
      report(row);
      rows_.compute(row);
    }
    loaded_ = band;
  }

  Window area_;
  Index band_rows_;
  Onward<Arithmetic> rows_;
  std::vector<typename Onward<Arithmetic>::Rows> checkpoints_;
  Index loaded_ = -1;
};

}  // namespace pathcount
