#include "pathcount/draw.hpp"

#include "explain/no_path.hpp"
#include "explain/shading.hpp"
#include "pathcount/error.hpp"
#include "pathcount/paths.hpp"
#include "render/palette.hpp"
#include "render/png_picture.hpp"
#include "render/svg_picture.hpp"

namespace pathcount {

Colour shade_colour(std::uint8_t shade) { return render::colour_of_shade(shade); }

Shading shade(const Grid& grid, const ShadingOptions& options) {
  if (options.longest_side < 1) {
    throw InputError("bad-longest-side",
                     {"the longest side must be at least 1, not {}", options.longest_side});
  }
  return explaining::shade_grid(grid, options);
}

std::string draw(const Grid& grid, const DrawOptions& options) {
  const render::Axes axes(options.problem);
  const std::vector<Position> path =
      options.path ? path_stops(grid, *options.path) : std::vector<Position>();
  const bool png = options.format == PictureFormat::png;
  const Shading shading =
      shade(grid, {.counts = options.counts,
                   .longest_side = png ? render::longest_png_side : render::longest_svg_side,
                   .control = options.control});
  if (options.control.notice && options.counts == Counts::through && shading.most.mantissa == 0) {
    if (std::optional<Message> reason = explaining::explain_no_path(grid, 1, options.control)) {
      reason->cause = {"no path: {}", reason->cause};
      options.control.notice(*reason);
    }
  }
  if (png) {
    return render::png_picture(grid, shading, path);
  }
  std::optional<Table> counts;
  if (render::svg_has_room_for_counts(grid)) {
    counts = table(
        grid, {.counts = options.counts, .numbers = options.numbers, .control = options.control});
  }
  return render::svg_picture({&grid, &shading, options.counts, counts ? &*counts : nullptr, path},
                             axes);
}

}  // namespace pathcount
