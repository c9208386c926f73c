// Fills a window of the table of paths to, from or through each cell, or of their best sums.
#pragma once

#include "explain/survey.hpp"
#include "pathcount/table.hpp"

namespace pathcount::explaining {

/// Plans the survey. Throws LimitError if its table is over the limits.
void plan_table(Survey& survey, Window window);

/// The window must be inside the grid. Leaves the shades empty. Throws InputError or LimitError.
Table tabulate(const Grid& grid, const TableOptions& options, Window window);

}  // namespace pathcount::explaining
