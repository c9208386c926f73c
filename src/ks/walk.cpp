#include "ks/walk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/aligned_vector.hpp"
#include "engine/region/lost_kernel.hpp"
#include "ks/exits.hpp"
#include "pathcount/error.hpp"

namespace pathcount::two_samples {
namespace {

using engine::lost_margin;
using Share = Exits::Share;

/// From this many tied values on, a hop takes less time than their steps, and rounds less.
constexpr Index shortest_hop = 160;

/// What may be left out. An event of chance e^-depth can be met on each of n diagonals, bounded by
/// a sum over n others, and weighed by exits whose shares add up to at most n times the answer. So
/// at this depth the answer moves by 1e-12 of itself.
class Tails {
 public:
  explicit Tails(Index total) : depth_((3 * std::log(static_cast<double>(total))) + 28) {}

  [[nodiscard]] double depth() const { return depth_; }

  /// How far a hypergeometric count strays from its mean, where the population is split into these
  /// two parts. Serfling's inequality bounds the chance of z by exp(-2 z^2 / m), with m as here.
  [[nodiscard]] Index reach(Index one, Index other) const {
    const double m = (static_cast<double>(one * other) / static_cast<double>(one + other)) + 1;
    return static_cast<Index>(std::sqrt(depth_ * m / 2)) + 2;
  }

 private:
  double depth_;
};

/// The ratios of neighbouring binomials C(n, i), for the places i in a span.
class BinomialRatios {
 public:
  engine::Ratios fill(Index n, Span places) {
    rising_.assign(static_cast<std::size_t>(places.size()), 0);
    falling_.assign(rising_.size(), 0);
    for (Index i = std::max<Index>(places.first, 0); i <= std::min(places.last, n); ++i) {
      const auto at = static_cast<std::size_t>(i - places.first);
      rising_[at] = static_cast<double>(n - i) / static_cast<double>(i + 1);
      falling_[at] = static_cast<double>(i) / static_cast<double>(n - i + 1);
    }
    return {places.first, rising_.data(), falling_.data()};
  }

 private:
  std::vector<double> rising_;
  std::vector<double> falling_;
};

/// Tests the gap against the bound, and if `both_sides` against its negative too.
class Walk {
 public:
  Walk(Index rows, Index cols, Index bound, bool both_sides)
      : rows_(rows),
        cols_(cols),
        total_(rows + cols),
        bound_(bound),
        both_sides_(both_sides),
        tails_(total_),
        widest_reach_(tails_.reach(rows, cols)),
        storage_(static_cast<std::size_t>(2 * stride())),
        kept_(storage_.data() + lost_margin),
        next_(kept_ + stride()),
        below_(rows, cols),
        above_(cols, rows) {
    kept_[0] = 1;
  }

  Share run(std::span<const Index> tested, job::Monitor& monitor) {
    Index next_report = 0;
    for (const Index diagonal : tested) {
      if (diagonal >= next_report) {
        monitor.report(static_cast<double>(diagonal_) / static_cast<double>(total_));
        next_report = diagonal + 1024;
      }
      const Span band = band_at(diagonal);
      const bool hops = diagonal - diagonal_ >= shortest_hop;
      while (diagonal_ < (hops ? lost_margin : diagonal)) {
        step();
      }
      if (hops) {
        hop(diagonal, band);
      }
      if (!test(band)) {
        return Share::one();
      }
    }
    // Near 1, the other share is the more accurate.
    const Share lost = below_.total() + above_.total();
    return lost.approximation().to_double() < 0.5 ? lost : Share::from({1 - kept_[rows_], 0});
  }

 private:
  /// Whole cache lines, with a margin at each end.
  [[nodiscard]] Index stride() const { return ((rows_ / lost_margin) + 3) * lost_margin; }

  /// The value of the rows before `held_`.
  [[nodiscard]] double outside() const { return both_sides_ ? 0 : 1; }

  /// The rows that pass the test.
  [[nodiscard]] Span band_at(Index diagonal) const {
    const Index middle = diagonal * rows_;
    return {both_sides_ && middle >= bound_ ? ((middle - bound_) / total_) + 1 : 0,
            (middle + bound_ - 1) / total_};
  }

  [[nodiscard]] Index reach_at(Index diagonal) const {
    return std::min(widest_reach_, tails_.reach(diagonal, total_ - diagonal));
  }

  /// The rows to compute on a later diagonal. With one side, a row can be taken as wholly kept if
  /// hardly any path passes it, or if it is far inside: of the paths to a cell x rows from a wall
  /// that began u rows away, at most exp(-8 u x / (t + 2)) are beyond it on any one diagonal.
  [[nodiscard]] Span rows_at(Index diagonal) const {
    const Index last = std::min(held_.last + diagonal - diagonal_, rows_);
    if (both_sides_) {
      return {std::max(held_.first, diagonal - cols_), last};
    }
    const double middle = static_cast<double>(diagonal * rows_) / static_cast<double>(total_);
    const double wall = static_cast<double>(bound_) / static_cast<double>(total_);
    const double inside = tails_.depth() * static_cast<double>(diagonal + 2) / (8 * wall);
    const double first = middle + std::max(wall - inside, -static_cast<double>(reach_at(diagonal)));
    return {std::clamp(static_cast<Index>(first) - 1, std::max<Index>(diagonal - cols_, 0), last),
            last};
  }

  void step() {
    const Span rows = rows_at(diagonal_ + 1);
    // The kernel's stores then lie within cache lines.
    const Index first = rows.first / lost_margin * lost_margin;
    for (Index row = first - 1; row < held_.first; ++row) {
      kept_[row] = outside();
    }
    kept_[held_.last + 1] = 0;
    engine::mix_diagonal(kept_, next_, {first, rows.last}, ++diagonal_);
    std::swap(kept_, next_);
    held_ = rows;
  }

  void hop(Index diagonal, Span band) {
    Span rows = rows_at(diagonal);
    rows.first = std::max(rows.first, both_sides_ ? band.first - reach_at(diagonal) : 0);
    rows.last = std::min(rows.last, band.last + reach_at(diagonal));
    const Index length = diagonal - diagonal_;
    const Index reach = tails_.reach(diagonal_, length) + lost_margin;
    const auto places = [&](Index part) {
      const Index slack = reach + (2 * lost_margin);
      return Span{(rows.first * part / diagonal) - slack, (rows.last * part / diagonal) + slack};
    };
    const Span sources = places(diagonal_);
    sources_.clear();
    for (Index row = sources.first; row <= sources.last; ++row) {
      sources_.push_back(held_.contains(row) ? kept_[row] : (row < held_.first ? outside() : 0));
    }
    engine::mix_hop({.diagonal = diagonal_,
                     .length = length,
                     .reach = reach,
                     .values = sources_.data(),
                     .before = before_hop_.fill(diagonal_, sources),
                     .during = during_hop_.fill(length, places(length))},
                    kept_, rows);
    diagonal_ = diagonal;
    held_ = rows;
  }

  /// Takes out the rows beyond the band, and says whether any is left.
  bool test(Span band) {
    if (const Index row = band.last + 1; held_.contains(row)) {
      below_.add({row, diagonal_ - row}, held_.last - band.last, kept_ + row, 1);
    }
    if (const Index row = band.first - 1; held_.contains(row)) {
      above_.add({diagonal_ - row, row}, band.first - held_.first, kept_ + row, -1);
    }
    held_ = {std::max(held_.first, band.first), std::min(held_.last, band.last)};
    return held_.size() > 0;
  }

  Index rows_;
  Index cols_;
  Index total_;
  Index bound_;
  bool both_sides_;
  Tails tails_;
  Index widest_reach_;
  engine::AlignedVector<double> storage_;
  /// Indexed by row. Only the rows in `held_` are up to date, and later ones keep no path.
  double* kept_;
  double* next_;
  Index diagonal_ = 0;
  Span held_{0, 0};
  Exits below_;
  Exits above_;
  std::vector<double> sources_;
  BinomialRatios before_hop_;
  BinomialRatios during_hop_;
};

void require_error_bound(const Merged& merged) {
  const Index total = merged.rows + merged.cols;
  const Tails tails(total);
  Index roundings = 0;
  Index previous = 0;
  for (const Index diagonal : merged.tested) {
    const Index length = diagonal - std::exchange(previous, diagonal);
    roundings += length < shortest_hop
                     ? 4 * length
                     : std::min(4 * length, 7 * (tails.reach(total, length) + lost_margin));
  }
  if ((static_cast<double>(roundings) * arith::Scaled<double>::rounding) +
          (static_cast<double>(total) * Exits::roundings_a_move * Share::rounding) >
      arith::approximation_budget) {
    throw LimitError("samples-too-large",
                     {"with {} values, rounding could pass the error bound of 1e-9", total},
                     "use an asymptotic test, which is accurate at this size");
  }
}

}  // namespace

Approximation share_reaching(const Merged& merged, Index bound, Alternative alternative,
                             job::Monitor& monitor) {
  if (bound == 0) {
    return Share::one().approximation();
  }
  require_error_bound(merged);
  const auto walk = [&](Alternative side) {
    const bool mirrored = side == Alternative::less;
    return Walk(mirrored ? merged.cols : merged.rows, mirrored ? merged.rows : merged.cols, bound,
                side == Alternative::two_sided)
        .run(merged.tested, monitor);
  };
  // A wide band is cheaper one side at a time. Reaching one side makes the other less likely
  // (the FKG inequality), so the paths that are counted twice are at most the product of the two.
  const auto product = static_cast<double>(merged.rows * merged.cols);
  const double exponent = 2 * static_cast<double>(bound) * static_cast<double>(bound) /
                          (product * static_cast<double>(merged.rows + merged.cols));
  if (alternative == Alternative::two_sided && exponent > 30) {
    monitor.begin_part(0, 0.5);
    const Share greater = walk(Alternative::greater);
    monitor.begin_part(0.5, 0.5);
    const Share less = walk(Alternative::less);
    if (std::min(greater, less).approximation().to_double() < 1e-12) {
      return (greater + less).approximation();
    }
  }
  return walk(alternative).approximation();
}

}  // namespace pathcount::two_samples
