// The reason why a grid has no path.
#pragma once

#include <string>

#include "pathcount/grid.hpp"

namespace pathcount {

/// A clause such as "the goal (2, 3) is blocked". It is empty unless it is certain that no path
/// exists. The work is held to an estimate of `seconds_allowed`, so the clock plays no part.
std::string why_no_path(const Grid& grid, double seconds_allowed);

}  // namespace pathcount
