// A shaded grid as an SVG file, with axes and a legend.
#pragma once

#include <string>

#include "render/labels.hpp"
#include "render/sketch.hpp"

namespace pathcount::render {

/// The longest side, in shades.
inline constexpr Index longest_svg_side = 1024;

/// Whether the grid's cells are large enough for a short count.
bool svg_has_room_for_counts(const Grid& grid);

struct SvgContent {
  const Grid* grid = nullptr;
  const Shading* shading = nullptr;
  Counts counts = Counts::through;
  /// Of the whole grid, or null.
  const Table* table = nullptr;
  std::span<const Position> path;
};

std::string svg_picture(const SvgContent& content, const Axes& axes);

}  // namespace pathcount::render
