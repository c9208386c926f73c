// The vector kernel of the sweep, for rows with the default steps and no jumps.
//
// A strip of up to 64 rows is held in registers, each row one column behind the row above, so that
// no cell of one step depends on another. Row i is lane i / depth of register i % depth: a step
// then moves values across lanes once, not once a register. Each lane reads its own row's bits.
// Time O(cells / lanes); no memory beyond the one row that passes from strip to strip.
#pragma once

#include <cstdint>
#include <string_view>

#include "arith/arithmetic.hpp"
#include "engine/blocks/kernel_rows.hpp"

namespace pathcount::engine {

/// The kernel uses this many values on either side of the block's columns as scratch.
inline constexpr Index strip_margin = 128;
/// Rows beyond a multiple of this take a slower kernel, which adds rows that let paths through.
inline constexpr Index strip_row_multiple = 8;

/// `down[c]` holds the paths that enter the first row from above in the block's column c, and is
/// replaced by those that leave the last row. Right of the block it must be 0, and is left 0.
/// Rows that wait their turn must be a multiple of strip_row_multiple.
/// Returns the name of the instruction set that ran.
std::string_view sweep_strips(const arith::ModularArithmetic<std::uint32_t>& arithmetic,
                              const KernelRows& rows, std::uint32_t* down);
std::string_view sweep_strips(const arith::ModularArithmetic<std::uint64_t>& arithmetic,
                              const KernelRows& rows, std::uint64_t* down);
std::string_view sweep_strips(const arith::ApproximateArithmetic<double>& arithmetic,
                              const KernelRows& rows, arith::Scaled<double>* down);

}  // namespace pathcount::engine
