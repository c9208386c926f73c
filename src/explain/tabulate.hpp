// Fills a window of the table of paths to, from or through each cell.
#pragma once

#include <optional>

#include "job/budget.hpp"
#include "job/monitor.hpp"
#include "pathcount/table.hpp"

namespace pathcount {

/// The cells whose counts the window needs; empty if all of the window's counts are 0.
std::optional<Window> area_for(const Grid& grid, Counts counts, Window window);

/// The cells that are in both, if any.
std::optional<Window> overlap(Window one, Window other);

/// Throws LimitError if the table is over the budget, or its approximations over their bound.
void require_affordable(const Grid& grid, const TableOptions& options, Window window);

/// The window must be inside the grid. Leaves the shades empty.
Table tabulate(const Grid& grid, const TableOptions& options, Window window, job::Monitor& monitor);

}  // namespace pathcount
