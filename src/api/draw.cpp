#include "pathcount/draw.hpp"

#include <fmt/core.h>

#include "explain/path_text.hpp"
#include "explain/shading.hpp"
#include "pathcount/error.hpp"
#include "render/palette.hpp"
#include "render/png_picture.hpp"
#include "render/svg_picture.hpp"

namespace pathcount {

Colour shade_colour(std::uint8_t shade) { return colour_of_shade(shade); }

Shading shade(const Grid& grid, const ShadingOptions& options) {
  if (options.longest_side < 1) {
    throw InputError(
        fmt::format("the longest side must be at least 1, not {}", options.longest_side));
  }
  return shade_grid(grid, options);
}

std::string draw(const Grid& grid, const DrawOptions& options) {
  const Axes axes(options.problem);
  const std::vector<Position> path =
      options.path ? trace_path(grid, *options.path) : std::vector<Position>();
  const bool png = options.format == PictureFormat::png;
  const Shading shading = shade(grid, {.counts = options.counts,
                                       .longest_side = png ? longest_png_side : longest_svg_side,
                                       .control = options.control});
  if (png) {
    return png_picture(grid, shading, path);
  }
  std::optional<Table> counts;
  if (svg_has_room_for_counts(grid)) {
    counts = table(
        grid, {.counts = options.counts, .numbers = options.numbers, .control = options.control});
  }
  return svg_picture({&grid, &shading, options.counts, counts ? &*counts : nullptr, path}, axes);
}

}  // namespace pathcount
