// A path as letters, and the check that it is one of a grid's paths.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pathcount/grid.hpp"

namespace pathcount {

/// As step_letters.
std::string letters_of(const Grid& grid);

/// As path_stops.
std::vector<Position> trace_path(const Grid& grid, std::string_view path);

/// "the start (0, 0)", "the goal (2, 3)" or "the via cell (1, 1)".
std::string name_stop(const Grid& grid, Position stop);

/// A clause about the first of the start, the via cells and the goal that is blocked or out of
/// order. It is empty exactly when stops_are_feasible.
std::string fault_in_stops(const Grid& grid);

}  // namespace pathcount
