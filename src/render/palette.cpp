#include "render/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace pathcount::render {

Colour mix(Colour under, Colour over, double share) {
  const auto channel = [share](double from, double to) {
    return static_cast<std::uint8_t>(std::lround(from + ((to - from) * share)));
  };
  return {channel(under.red, over.red), channel(under.green, over.green),
          channel(under.blue, over.blue)};
}

Colour colour_of_shade(std::uint8_t shade) {
  if (shade < shade_lowest) {
    return shade == shade_blocked ? Colour{104, 114, 132} : Colour{31, 35, 48};
  }
  // Even steps along the upper four fifths of Smith and van der Walt's "magma" scale. Its black end
  // is left to the cells with no path.
  constexpr auto anchors = std::to_array<Colour>({{59, 15, 112},
                                                  {100, 26, 128},
                                                  {140, 41, 129},
                                                  {183, 55, 121},
                                                  {222, 73, 104},
                                                  {247, 112, 92},
                                                  {254, 159, 109},
                                                  {254, 207, 146},
                                                  {252, 253, 191}});
  const double place = (shade - shade_lowest) * (anchors.size() - 1.0) / (255 - shade_lowest);
  const std::size_t below = std::min(static_cast<std::size_t>(place), anchors.size() - 2);
  return mix(anchors.at(below), anchors.at(below + 1), place - static_cast<double>(below));
}

Colour ink_on(std::uint8_t shade) { return shade < 120 ? light_ink : ground_colour; }

}  // namespace pathcount::render
