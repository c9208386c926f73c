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

/// The cost of sweeping one block of a stream. The bytes are all that is held, not an increase.
job::Cost strip_stream_cost(const grid::RowBlock& block, std::uint64_t modulus);

}  // namespace pathcount::engine
