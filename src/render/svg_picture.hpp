// A shaded grid as an SVG file, with axes and a legend.
#pragma once

#include <string>

#include "render/sketch.hpp"

namespace pathcount::render {

/// The longest side, in shades.
inline constexpr Index longest_svg_side = 1024;

/// Beyond it, cells are too small for a number.
inline constexpr Index longest_written_side = 37;

/// The most digits that fit one of the grid's cells.
std::size_t svg_room_for_digits(const Grid& grid);

/// Chooses the scene's `pixels`. Each of the `texts` must fit its cell.
std::string svg_picture(const Scene& scene, std::span<const CellText> texts,
                        const DrawOptions& options);

/// The counts that fit the cells that have a path. The table is that of the whole grid.
std::vector<CellText> fitting_counts(const Table& table, const Scene& scene);

}  // namespace pathcount::render
