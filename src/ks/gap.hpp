// Two samples as a lattice path. Merged in order, a value of the first is a move down and one of
// the second a move right. On the anti-diagonal t = r + c, the two distribution functions differ by
//   r / rows - c / cols = (r * total - t * rows) / (rows * cols),
// and the numerator, a whole number, is the gap. It is seen only where the merged value changes.
#pragma once

#include <span>
#include <vector>

#include "pathcount/grid.hpp"

namespace pathcount::two_samples {

struct Merged {
  /// The sizes of the two samples.
  Index rows = 0;
  Index cols = 0;
  /// The anti-diagonals on which the gap is seen, in order. The last is that of the goal.
  std::vector<Index> tested{};
  /// How far the gap rises above 0, and falls below it.
  Index highest = 0;
  Index lowest = 0;
};

/// Sorts a sample. Throws InputError, with its name, if it is empty or holds a NaN.
void put_in_order(std::vector<double>& sample, const char* name);

/// Both samples are sorted, and together they have at most max_side values.
Merged merge(std::span<const double> first, std::span<const double> second);

}  // namespace pathcount::two_samples
