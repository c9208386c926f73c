// Visits the cells that a plane of a block marks, a word at a time.
#pragma once

#include <bit>
#include <cstdint>

#include "grid/row_block.hpp"

namespace pathcount::grid {

/// Calls visit(col) for each cell in a part of a row that is in the plane.
template <class Visit>
void for_each_bit(const RowBlock& block, Plane plane, Index row, Span cols, const Visit& visit) {
  const std::uint64_t* words = block.bits(plane, row);
  for (Index word = cols.first / 64; words != nullptr && word * 64 <= cols.last; ++word) {
    for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
      if (const Index col = (word * 64) + std::countr_zero(bits); cols.contains(col)) {
        visit(col);
      }
    }
  }
}

}  // namespace pathcount::grid
