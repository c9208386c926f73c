// A shaded grid as a PNG file.
#pragma once

#include <string>

#include "render/sketch.hpp"

namespace pathcount::render {

/// The longest side, in shades and so in pixels.
inline constexpr Index longest_png_side = 4096;

/// Chooses the scene's `pixels`. Only a worksheet has `texts`.
std::string png_picture(Scene scene, std::span<const CellText> texts);

/// Each shade as a square with this side, and nothing else.
std::string bare_png(const Shading& shading, Index pixels, const Palette& palette);

}  // namespace pathcount::render
