// How far the cells of a row move, for kernels in which a cell moves alike by every step.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "grid/row_block.hpp"

namespace pathcount::engine {

/// Writes 0 for each cell of `cols` that is in the plane.
inline void forbid_moves(const grid::RowBlock& block, Index row, Span cols, grid::Plane plane,
                         std::uint8_t* lengths) {
  const std::uint64_t* const words = block.bits(plane, row);
  for (Index word = cols.first / 64; words != nullptr && word <= cols.last / 64; ++word) {
    for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
      if (const Index col = (word * 64) + std::countr_zero(bits); cols.contains(col)) {
        lengths[col - cols.first] = 0;
      }
    }
  }
}

/// A byte for each cell of `cols`: 0 if it is blocked, its jump, or else 1.
inline void read_lengths(const grid::RowBlock& block, Index row, Span cols, std::uint8_t* lengths) {
  const Index count = cols.size();
  if (const std::uint8_t* jumps = block.jumps(row)) {
    jumps += cols.first;
    for (Index col = 0; col < count; ++col) {
      lengths[col] = std::max<std::uint8_t>(jumps[col], 1);
    }
  } else {
    std::fill_n(lengths, count, 1);
  }
  forbid_moves(block, row, cols, grid::Plane::blocked, lengths);
}

}  // namespace pathcount::engine
