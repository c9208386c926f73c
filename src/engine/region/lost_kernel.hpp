// One anti-diagonal of the recurrence in lost_band.hpp, in doubles.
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

}  // namespace pathcount::engine
