// The colours of the pictures.
#pragma once

#include <cstdint>

#include "pathcount/draw.hpp"

namespace pathcount::render {

/// Behind the cells and between them.
inline constexpr Colour ground_colour{14, 16, 23};
inline constexpr Colour light_ink{245, 246, 250};
inline constexpr Colour path_ink{64, 224, 255};

Colour colour_of_shade(std::uint8_t shade);

/// `light_ink` or `ground_colour`, whichever stands out on the shade.
Colour ink_on(std::uint8_t shade);

/// `share` is that of `over`, from 0 to 1.
Colour mix(Colour under, Colour over, double share);

}  // namespace pathcount::render
