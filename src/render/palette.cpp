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

const Palette& palette_of(Theme theme) {
  static constexpr Palette dark{.theme = Theme::dark,
                                .ground{14, 16, 23},
                                .line{14, 16, 23},
                                .ink{245, 246, 250},
                                .quiet_ink{158, 166, 184},
                                .path_ink{64, 224, 255},
                                .no_path{31, 35, 48}};
  static constexpr Palette light{.theme = Theme::light,
                                 .ground{255, 255, 255},
                                 .line{176, 182, 194},
                                 .ink{14, 16, 23},
                                 .quiet_ink{84, 92, 110},
                                 .path_ink{0, 122, 184},
                                 .no_path{255, 255, 255}};
  return theme == Theme::dark ? dark : light;
}

Colour Palette::of_shade(std::uint8_t shade) const {
  if (shade < shade_lowest) {
    return shade == shade_blocked ? Colour{104, 114, 132} : no_path;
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
  const int step = theme == Theme::dark ? shade - shade_lowest : 255 - shade;
  const double place = step * (anchors.size() - 1.0) / (255 - shade_lowest);
  const std::size_t below = std::min(static_cast<std::size_t>(place), anchors.size() - 2);
  return mix(anchors.at(below), anchors.at(below + 1), place - static_cast<double>(below));
}

Colour Palette::ink_on(std::uint8_t shade) const {
  return shade < (theme == Theme::dark ? 120 : 138) ? ink : ground;
}

}  // namespace pathcount::render
