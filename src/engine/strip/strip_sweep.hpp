// The sweep for the default steps, modulo M or in doubles: paths(r, c) = paths(r - 1, c) +
// paths(r, c - 1), and likewise for the other rules, one block of rows after another.
// Any rules, region and via. Time O(cells / lanes), or O(cells) in rows that a jump concerns.
// Memory O(cols): one row, or ten with jumps.
#pragma once

#include "engine/attempt.hpp"
#include "engine/block_sweep.hpp"

namespace pathcount::engine {

extern const Shortcut strip_sweep;

/// The numbers must not be exact.
Answer sweep_in_strips(Numbers numbers, const BlockSweep& blocks);

/// The residues of the paths that enter `row` from above, in each of the columns from the start's
/// to `last_col`, for a sweep that only passes through the rows before. It gives nothing unless the
/// grid has the default steps, no jump or via cell, and a start above the row and not right of
/// `last_col`; or if the goal is above the row, or the job is over the limits.
std::optional<std::vector<std::uint64_t>> paths_entering(const Grid& grid, Index row,
                                                         Index last_col, std::uint64_t modulus,
                                                         const Control& control);

/// The cost of sweeping one block of a stream. The bytes are all that is held, not an increase.
job::Cost strip_stream_cost(const grid::RowBlock& block, std::uint64_t modulus);

}  // namespace pathcount::engine
