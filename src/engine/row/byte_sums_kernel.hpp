// The kernel for best sums of small weights, by the default steps over open cells:
//   sum(r, c) = weight(r, c) + min(sum(r - 1, c), sum(r, c - 1)).
// Each lane sweeps a band of rows, so there is no scan along a row. It is about five times as fast
// as the row kernel, which matters only for weights that are read as fast as digits.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/blocks/kernel_rows.hpp"

namespace pathcount::engine {

struct ByteSums {
  /// That of the block's first cell, and the distance between rows. All are multiplied by `sign`.
  const std::int8_t* weights = nullptr;
  Index stride = 0;
  float sign = 1;
  /// Those of the row above, which are replaced by those of the last row. See RowPiece.
  float* sums = nullptr;
};

/// Returns the name of the instruction set that ran.
std::string_view sweep_byte_sums(const KernelRows& rows, const ByteSums& table);

}  // namespace pathcount::engine
