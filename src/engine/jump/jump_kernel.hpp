// The modular kernel for boards of jumps: `scatter` on two rows at once.
//
// A cell waits for the stores of the cells just left of it, so one row leaves the processor half
// idle; the lower row runs some columns behind. Each addition uses one lane of a vector register,
// which leaves the integer units free for the addresses and nearly doubles the speed.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/jump/scatter.hpp"

namespace pathcount::engine {

/// The rows must be wider than this.
inline constexpr Index two_rows_lag = 32;

struct TwoRows {
  /// Both must be plain.
  const std::array<RowMoves, 2>* moves = nullptr;
  Index cols = 0;
  /// The jumps of two later rows, to fetch into the cache.
  const std::uint8_t* upcoming = nullptr;
};

/// below[d] is the row d below the upper one. Returns the name of the instruction set that ran.
std::string_view scatter_two_rows(std::uint32_t modulus, const TwoRows& rows,
                                  std::uint32_t* const* below);
std::string_view scatter_two_rows(std::uint64_t modulus, const TwoRows& rows,
                                  std::uint64_t* const* below);

}  // namespace pathcount::engine
