// The oracle: walks every path. It states the rules again, and shares no code with src/.
#pragma once

#include <vector>

#include "pathcount/grid.hpp"

namespace pathcount::testing {

/// The cells on which a path stops, from the start to the goal, and the step taken by each move.
struct Walk {
  std::vector<Position> stops;
  std::vector<Step> steps;
};

/// Every path of the grid, honouring its region and via cells.
std::vector<Walk> enumerate_paths(const Grid& grid);

}  // namespace pathcount::testing
