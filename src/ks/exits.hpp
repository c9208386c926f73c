// The share of all paths that first leave a band on one of its sides.
#pragma once

#include "arith/scaled.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::two_samples {

/// Follows the cells just below the band, and keeps the share of the paths that pass through the
/// latest one. A move multiplies that by a ratio of whole numbers, so no binomial is ever needed.
class Exits {
 public:
  using Share = arith::Scaled<long double>;
  /// Each move to the next cell rounds this often, and adding its exits once more.
  static constexpr double roundings_a_move = 3;

  /// The goal is (rows, cols).
  Exits(Index rows, Index cols) : rows_(rows), cols_(cols) {}

  /// Adds the paths that leave on `count` cells of an anti-diagonal, from `first` downwards.
  /// kept[i * stride] is the share of the paths to the i-th of them that had not left before.
  /// `first` is neither above nor left of that of the last call.
  void add(Position first, Index count, const double* kept, Index stride);

  [[nodiscard]] Share total() const;

 private:
  void move(Index& coordinate, Index size);

  Index rows_;
  Index cols_;
  Position at_{};
  /// The share through `at_`, and the exits since `unit_` last changed, are multiples of that.
  long double through_ = 1;
  long double recent_ = 0;
  Share unit_ = Share::one();
  Share earlier_{};
};

}  // namespace pathcount::two_samples
