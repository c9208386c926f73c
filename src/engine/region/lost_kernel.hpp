// The recurrence in lost_band.cpp, in doubles: one anti-diagonal, or many in one hop.
#pragma once

#include <string_view>

#include "pathcount/grid.hpp"

namespace pathcount::engine {

/// Results are raised to this, which keeps them out of the slow subnormal range.
inline constexpr double lost_floor = 0x1p-1000;
/// The kernel may read and overwrite this many entries after the last row.
inline constexpr Index lost_margin = 8;

/// Both arrays are indexed by row. Each result is rounded four times.
/// Returns the name of the instruction set that ran.
std::string_view mix_diagonal(const double* before, double* after, Span rows, Index diagonal);

/// For the binomials C(n, i) with i from `first` on, the ratio of the next to each and that of the
/// one before. Both are 0 where i is not from 0 to n.
struct Ratios {
  Index first = 0;
  const double* rising = nullptr;
  const double* falling = nullptr;
};

/// Of the free paths to row r after the hop, those that were in row j before it are in proportion
/// to C(diagonal, j) * C(length, r - j).
struct Hop {
  /// That from which it begins, at least `lost_margin`.
  Index diagonal = 0;
  Index length = 0;
  /// How many rows on either side of the likeliest j count, with `lost_margin` to spare.
  Index reach = 0;
  /// These begin with row `before.first`. They and the ratios go 2 * `lost_margin` past the reach.
  const double* values = nullptr;
  Ratios before{};
  Ratios during{};
};

/// `after` is indexed by row. Each result is rounded at most 7 * reach times.
void mix_hop(const Hop& hop, double* after, Span rows);

}  // namespace pathcount::engine
