// A shaded grid as a PNG file.
#pragma once

#include <string>

#include "render/sketch.hpp"

namespace pathcount::render {

/// The longest side, in shades and so in pixels.
inline constexpr Index longest_png_side = 4096;

/// `path` holds the stops of a path to show, if any.
std::string png_picture(const Grid& grid, const Shading& shading, std::span<const Position> path);

/// Each shade as a square with this side, and nothing else.
std::string bare_png(const Shading& shading, Index pixels);

}  // namespace pathcount::render
