// The colours of the pictures.
#pragma once

#include <cstdint>

#include "pathcount/draw.hpp"

namespace pathcount::render {

struct Palette {
  Theme theme;
  /// Behind everything.
  Colour ground;
  /// Between the cells.
  Colour line;
  Colour ink;
  Colour quiet_ink;
  Colour path_ink;
  Colour no_path;

  /// The more paths, the further from the ground.
  [[nodiscard]] Colour of_shade(std::uint8_t shade) const;
  /// `ink` or `ground`, whichever stands out on the shade.
  [[nodiscard]] Colour ink_on(std::uint8_t shade) const;
};

const Palette& palette_of(Theme theme);

/// `share` is that of `over`, from 0 to 1.
Colour mix(Colour under, Colour over, double share);

}  // namespace pathcount::render
