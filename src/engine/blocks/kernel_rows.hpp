// The rows of a block that a vector kernel takes at once.
#pragma once

#include <algorithm>

#include "grid/row_block.hpp"
#include "job/team.hpp"

namespace pathcount::engine {

/// A kernel of bands-inl.hpp has at most this many lanes, and takes a multiple of as many rows.
inline constexpr Index band_row_multiple = 16;
/// The state of so many of its rows fits the cache.
inline constexpr Index most_band_rows = 256;

struct KernelRows {
  const grid::RowBlock* block = nullptr;
  Index first_row = 0;
  Index rows = 0;
  /// Where set, the kernel keeps behind the task before, and lets the next follow. The columns that
  /// it names are the grid's.
  const job::Wavefront::Turn* waits = nullptr;
  const job::Wavefront::Turn* publishes = nullptr;

  /// At most `most` rows, after the first `done`.
  [[nodiscard]] KernelRows part(Index done, Index most) const {
    return {block, first_row + done, std::min(most, rows - done), done == 0 ? waits : nullptr,
            done + most >= rows ? publishes : nullptr};
  }
};

}  // namespace pathcount::engine
