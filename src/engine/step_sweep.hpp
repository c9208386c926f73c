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

/// Counts a stream modulo M.
Answer sweep_step_stream(grid::RowSource& source, Waypoints& waypoints,
                         const std::vector<Step>& steps, std::uint64_t modulus,
                         job::Monitor& monitor);

/// The cost of sweeping one block of a stream. The bytes are all that is held, not an increase.
job::Cost step_stream_cost(const grid::RowBlock& block, const std::vector<Step>& steps);

}  // namespace pathcount::engine
