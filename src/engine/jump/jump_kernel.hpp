// The modular kernel for boards of jumps. It goes forwards, so it serves a stream.
//
// Each lane sweeps a band of rows, a column at a time. It holds the paths that are 1 to 9 cells
// from landing, for the column and for each row, and a cell adds its own to one of each by masks.
// So no address depends on the board. Time O(cells * ring_reach / lanes); memory ring_reach rows.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/blocks/kernel_rows.hpp"
#include "engine/jump/scatter.hpp"

namespace pathcount::engine {

/// ring[d] holds what has landed d rows below the first, from the block's first column on, and is
/// replaced by the same for the row after the last. The kernel reads band_row_multiple values on
/// its right, and overwrites as many on its left.
template <class Word>
using JumpRing = std::array<Word*, ring_reach + 1>;

/// Every row must satisfy has_plain_jumps. Returns the name of the instruction set that ran.
std::string_view sweep_jump_rows(std::uint32_t modulus, const KernelRows& rows,
                                 const JumpRing<std::uint32_t>& ring);
std::string_view sweep_jump_rows(std::uint64_t modulus, const KernelRows& rows,
                                 const JumpRing<std::uint64_t>& ring);

}  // namespace pathcount::engine
