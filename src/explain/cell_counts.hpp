// A shortcut for a window of few cells: each of its counts is the count of another question, which
// the planner may answer much faster than the general sweep reaches the window.
#pragma once

#include <optional>
#include <vector>

#include "pathcount/table.hpp"

namespace pathcount::explaining {

/// The counts of the window, row by row. Gives nothing unless that is estimated at under half of
/// `sweep_seconds`, and within the limits.
std::optional<std::vector<Number>> count_each_cell(const Grid& grid, const TableOptions& options,
                                                   Window window, double sweep_seconds);

}  // namespace pathcount::explaining
