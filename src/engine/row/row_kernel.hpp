// The vector kernel of the row sweep, for one piece of one row:
//   paths(c) = cell(c) * (the sum of the sources at c, + paths(c - 1) if a step goes right).
// It is written once for three semirings: residues, least sums, and least sums with their counts.
// The term from the left is a scan, which takes log2(lanes) rounds for each vector.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "grid/weights/packed_weights.hpp"

namespace pathcount::engine {

inline constexpr Index longest_piece = 1024;
/// A piece is swept in whole groups of this many cells, and may read one group to its left.
inline constexpr Index piece_group = 16;

/// Sums are whole numbers in floating point, which has an infinity for "no path" and a minimum on
/// every instruction set. The caller keeps them in the range in which that is exact.
template <class Real, class Word>
struct RowPiece {
  /// One of the two may be null.
  Real* sums = nullptr;
  Word* counts = nullptr;
  Word modulus = 0;

  /// Where in those arrays the piece begins, and where each of its sources does.
  Index first = 0;
  std::span<const Index> sources;
  Index cols = 0;
  bool goes_right = false;

  /// Each is a bit for each cell, or null.
  const std::uint8_t* blocked = nullptr;
  const std::uint8_t* starts = nullptr;
  const std::uint8_t* goals = nullptr;
  /// If set, one of the sources, which the kernel first fills with a path on each start.
  std::optional<Index> start_source{};
  /// Without weights, each cell weighs 1. All are multiplied by `sign`.
  const PackedWeights* weights = nullptr;
  Index first_weight = 0;
  Real sign = 1;
};

struct SweptPiece {
  std::string_view instruction_set;
  /// Of the paths that end on its goals.
  double sum = HUGE_VAL;
  std::uint64_t count = 0;
};

SweptPiece sweep_piece(const RowPiece<float, std::uint32_t>& piece);
SweptPiece sweep_piece(const RowPiece<double, std::uint64_t>& piece);

}  // namespace pathcount::engine
