// The vector kernel of the exact sweep for jumps and other steps. A long number is held as 58-bit
// digits in 64-bit lanes, and its carries move on by one digit only when its cell is swept.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace pathcount::engine {

/// A digit leaves a cell below 2^58 + 2^6, so the sum of 63 of them still fits in 64 bits.
inline constexpr unsigned lazy_digit_bits = 58;
inline constexpr std::size_t most_moves_into_a_cell = 63;
/// The length of a number is a multiple of this.
inline constexpr std::size_t digit_group = 8;

/// Consecutive cells of a row, whose numbers are consecutive too, and aligned to 64 bytes.
struct DigitRow {
  std::uint64_t* numbers;
  std::size_t digits;
  /// How far each cell moves, or 0.
  std::span<const std::uint8_t> lengths;
  /// offsets[length * steps + step] leads from a number to that on which its move lands.
  const std::ptrdiff_t* offsets;
  std::size_t steps;
};

struct DigitsSent {
  /// Some number had a last digit that is not 0.
  bool is_full;
  std::string_view instruction_set;
};

/// From left to right, adds each number to those on which its moves land, and clears it.
DigitsSent send_digits(const DigitRow& row);

}  // namespace pathcount::engine
