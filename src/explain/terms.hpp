// One cell of a table as a sum over the moves into it or out of it.
#pragma once

#include "job/monitor.hpp"
#include "pathcount/table.hpp"

namespace pathcount {

/// The cell must be inside the grid.
Explanation explain_cell(const Grid& grid, Position cell, Counts counts, Numbers numbers,
                         job::Monitor& monitor);

}  // namespace pathcount
