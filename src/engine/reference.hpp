// The reference method: the rules applied directly to a table of every cell and heading.
// It serves every question, and is the oracle for the faster methods.
// Time O(cells * steps^2) additions; memory cells * steps numbers.
#pragma once

#include "pathcount/grid.hpp"
#include "pathcount/number.hpp"
#include "work/monitor.hpp"

namespace pathcount {

Number count_by_reference(const Grid& grid, Numbers numbers, Monitor& monitor);

}  // namespace pathcount
