// Rows with jumps: each cell adds its paths to the two cells on which they land.
// Two additions a cell and no branch. It goes forwards, so it serves a stream.
#pragma once

#include <cstdint>
#include <type_traits>
#include <vector>

#include "grid/row_block.hpp"

namespace pathcount::engine {

/// Jumps up to this long land in a ring of rows. Longer ones are the caller's concern.
inline constexpr std::uint8_t ring_reach = 9;

/// The row has jumps, all of them within the ring's reach, and no straight or one-way cell.
bool has_plain_jumps(const grid::RowBlock& block, Index row);

/// How far each cell of a row sends its paths right and down. "No move" is a move of 0, onto the
/// cell itself, which has been read by then.
class RowMoves {
 public:
  void measure(const grid::RowBlock& block, Index row);

  [[nodiscard]] const std::uint8_t* right() const { return right_.data(); }
  [[nodiscard]] const std::uint8_t* down() const { return down_.data(); }
  /// At least 1, and at most ring_reach.
  [[nodiscard]] std::uint8_t longest() const { return longest_; }
  /// The columns of the longer jumps, which are given no move.
  [[nodiscard]] const std::vector<Index>& too_long() const { return too_long_; }

 private:
  std::vector<std::uint8_t> right_;
  std::vector<std::uint8_t> down_;
  std::uint8_t longest_ = 1;
  std::vector<Index> too_long_;
};

/// Without a branch where it can, since the rules of neighbouring cells are unpredictable.
template <class Value>
Value pick_by_bit(std::uint64_t bits, const Value& if_odd, const Value& if_even) {
  if constexpr (std::is_integral_v<Value>) {
    const auto even = static_cast<Value>((bits & 1U) - 1);
    return (if_even & even) | (if_odd & ~even);
  } else {
    return (bits & 1U) != 0 ? if_odd : if_even;
  }
}

/// below[d] is the row d further down, so below[0] holds what has arrived in this one.
template <class Arithmetic>
void scatter(Arithmetic arithmetic, const RowMoves& moves, typename Arithmetic::Value* const* below,
             Span cols) {
  const std::uint8_t* const right = moves.right();
  const std::uint8_t* const down = moves.down();
  auto* const here = below[0];
  for (Index col = cols.first; col <= cols.last; ++col) {
    const auto paths = here[col];
    arithmetic.add(here[col + right[col]], paths);
    arithmetic.add(below[down[col]][col], paths);
  }
}

/// Straight cells need the paths that arrive from the left kept apart, in `across`.
template <class Arithmetic>
void scatter_by_heading(Arithmetic arithmetic, const RowMoves& moves,
                        typename Arithmetic::Value* const* below, Span cols,
                        typename Arithmetic::Value* across, const std::uint64_t* straight) {
  const std::uint8_t* const right = moves.right();
  const std::uint8_t* const down = moves.down();
  const auto* const above = below[0];
  for (Index col = cols.first; col <= cols.last; ++col) {
    auto sum = across[col];
    arithmetic.add(sum, above[col]);
    const std::uint64_t bits = straight[col >> 6] >> (col & 63);
    const auto to_right = pick_by_bit(bits, across[col], sum);
    const auto to_down = pick_by_bit(bits, above[col], sum);
    arithmetic.add(across[col + right[col]], to_right);
    arithmetic.add(below[down[col]][col], to_down);
  }
}

}  // namespace pathcount::engine
