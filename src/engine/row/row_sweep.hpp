// The sweep for short steps that go down or to the right, between any starts and goals:
//   paths(r, c) = cell(r, c) * the sum, over the steps, of paths(r - step rows, c - step cols).
// It counts modulo M, finds the least or greatest sum, or counts the paths that have that sum.
// Time O(cells * steps / lanes), and O(cells * steps) in a block of rows with a cell that is
// neither open nor blocked. Memory O(cols): the rows that a step can span.
#pragma once

#include "engine/attempt.hpp"
#include "engine/block_sweep.hpp"
#include "engine/row/row_front.hpp"

namespace pathcount::engine {

/// Its answer is a count.
extern const Shortcut row_sweep;
/// Its answer has only the best sum, whatever the kind of number.
extern const Shortcut row_sweep_of_sums;

/// Each step goes down by at most 8 rows and aside by at most 16 columns, or only to the right.
bool row_sweep_takes(const std::vector<Step>& steps);

Answer sweep_rows(const RowQuestion& question, const BlockSweep& blocks);

/// The cost of sweeping one block of a stream. The bytes are all that is held, not an increase.
job::Cost row_stream_cost(const RowQuestion& question, const grid::RowBlock& block);

}  // namespace pathcount::engine
