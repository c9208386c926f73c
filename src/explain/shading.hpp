// Counts as steps on a logarithmic scale.
#pragma once

#include <cstdint>
#include <vector>

#include "pathcount/draw.hpp"
#include "pathcount/table.hpp"

namespace pathcount {

/// Throws LimitError.
Shading shade_grid(const Grid& grid, const ShadingOptions& options);

/// For an exact or approximate table. The scale spans the counts in its window.
std::vector<std::uint8_t> shade_table(const Table& table);

}  // namespace pathcount
