// The sweep for any step set and any arithmetic: each cell adds its paths to the cells that its
// moves reach. It serves every question. Time O(cells * steps) additions.
// Memory O(cols): the rows that a move can reach, by heading if a cell may be straight.
#pragma once

#include <vector>

#include "engine/attempt.hpp"
#include "engine/waypoints.hpp"
#include "grid/row_source.hpp"

namespace pathcount::engine {

void offer_step_sweep(const Question& question, Method method, Attempts& attempts);

}  // namespace pathcount::engine
