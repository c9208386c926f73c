// One cell of a table, taken apart into the moves into it or out of it.
#pragma once

#include "pathcount/table.hpp"

namespace pathcount::explaining {

/// The cell must be inside the grid. Throws InputError or LimitError.
Explanation explain_cell(const Grid& grid, Position cell, const TableOptions& options);

}  // namespace pathcount::explaining
