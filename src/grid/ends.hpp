// Starts and goals as rectangles of cells.
#pragma once

#include <vector>

#include "pathcount/grid.hpp"
#include "pathcount/window.hpp"

namespace pathcount::grid {

/// Every end is a rectangle: a cell, a side, or the whole grid.
Window cells_of(const Grid& grid, const End& end);

/// The smallest rectangle that holds all of the ends. There must be one.
Window bounds_of(const Grid& grid, const std::vector<End>& ends);

}  // namespace pathcount::grid
