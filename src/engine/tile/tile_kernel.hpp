// The vector kernel of the exact sweep. Long numbers are held as 50-bit digits in 64-bit lanes, so
// a tile of 8 x 8 cells is crossed in registers, a few digits at a time, with no carry inside it.
#pragma once

#include <gmpxx.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/aligned_vector.hpp"

namespace pathcount::engine {

inline constexpr std::size_t tile_side = 8;
inline constexpr std::size_t square_side = 64;

/// A digit enters a tile below 2^50 + 2^14, and leaves it multiplied by at most the number of paths
/// from the tile's edges to its far corner, C(16, 8) = 12870 < 2^14. So it still fits in 64 bits,
/// and the top 14 are carried as the next tile loads it.
inline constexpr unsigned digit_bits = 50;

/// The eight numbers that cross one side of a tile.
class TileEdge {
 public:
  /// In digits, with room for every pending carry. All later digits are 0.
  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] std::size_t stride() const { return stride_; }
  /// The first number, aligned to 64 bytes. Digit -1 of each number is 0.
  [[nodiscard]] std::uint64_t* digits() { return storage_.data() + padding; }

  void set_one(std::size_t number);
  void reserve(std::size_t digits) {
    if (digits + padding > stride_) {
      grow(digits);
    }
  }
  /// Finds the length, given that it was at most `written` before carrying.
  void measure(std::size_t written);
  void clear();
  void export_to(std::size_t number, mpz_class& value) const;

 private:
  static constexpr std::size_t padding = 8;
  void grow(std::size_t digits);

  AlignedVector<std::uint64_t> storage_;
  std::size_t stride_ = 0;
  std::size_t length_ = 0;
};

using SquareSide = std::array<TileEdge, square_side / tile_side>;

/// For one row of a square, a bit for each cell that lets paths from one side leave by another.
struct Passages {
  std::uint64_t left_to_right = 0;
  std::uint64_t left_to_bottom = 0;
  std::uint64_t top_to_right = 0;
  std::uint64_t top_to_bottom = 0;
};

/// Moves `down` from the top of a square of 64 x 64 cells to its bottom, and `across` from its left
/// to its right. Returns the name of the instruction set that ran.
std::string_view sweep_square(const std::array<Passages, square_side>& rows, SquareSide& down,
                              SquareSide& across);

}  // namespace pathcount::engine
