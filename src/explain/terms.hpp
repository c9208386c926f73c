// One cell of a table as a sum over the moves into it or out of it.
#pragma once

#include "pathcount/table.hpp"
#include "work/monitor.hpp"

namespace pathcount {

/// The cell must be inside the grid.
Explanation explain_cell(const Grid& grid, Position cell, Counts counts, Numbers numbers,
                         Monitor& monitor);

}  // namespace pathcount
