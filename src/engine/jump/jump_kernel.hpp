// The modular kernel for boards of jumps. It goes forwards, so it serves a stream.
//
// Along a row each cell adds its paths to the cell on which it lands, in scalar code and with no
// reduction. Each addition may wait for the one before, so eight rows take turns, each a piece
// behind the row above. Vector code then reduces the finished cells and sends them down, by one
// masked addition for each length. Time O(cells); memory ring_reach + 1 rows.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/jump/scatter.hpp"
#include "job/team.hpp"

namespace pathcount::engine {

/// The kernel reads and rewrites this many values right of the block.
inline constexpr Index jump_margin = 64;

/// Every row must satisfy has_plain_jumps.
template <class Word>
struct JumpRows {
  const grid::RowBlock* block = nullptr;
  Index first_row = 0;
  Index rows = 0;
  /// ring[d] holds what has landed d rows below the first, from the block's first column on. When
  /// its row has been swept it is cleared, and serves the row ring.size() further down.
  std::array<Word*, ring_reach + 1> ring{};
  /// If set, the kernel keeps behind the task before, and lets the next follow.
  const job::Wavefront::Turn* turn = nullptr;
};

/// Returns the name of the instruction set that ran.
std::string_view sweep_jump_rows(std::uint32_t modulus, const JumpRows<std::uint32_t>& rows);
std::string_view sweep_jump_rows(std::uint64_t modulus, const JumpRows<std::uint64_t>& rows);

}  // namespace pathcount::engine
