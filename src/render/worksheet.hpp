// A table to fill in by hand: plain cells, some of which show their number.
#pragma once

#include "render/sketch.hpp"

namespace pathcount::render {

/// Each cell is blocked or has no path, so the shades give nothing away. Throws InputError if the
/// cells would be too small to write in.
Shading plain_shading(const Grid& grid);

/// The first `filled` cells in the order of filling, but for blocked and empty ones. Throws
/// InputError if a number is too long for its cell.
std::vector<CellText> filled_cells(const Table& table, Index filled);

}  // namespace pathcount::render
