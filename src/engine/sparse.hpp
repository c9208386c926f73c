// The sparse method of corrections.hpp in each kind of number.
#pragma once

#include <string_view>

#include "engine/attempt.hpp"

namespace pathcount {

/// Why the sparse method cannot serve the grid, or empty.
std::string_view sparse_obstacle(const Grid& grid);

/// Offers nothing if there is an obstacle. With Share::lost the answer is the number of paths of
/// the open grid that the rules remove, which needs a grid without via cells.
void offer_sparse(const Question& question, Share which, Attempts& attempts);

}  // namespace pathcount
