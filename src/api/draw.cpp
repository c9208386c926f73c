#include "pathcount/draw.hpp"

#include "explain/no_path.hpp"
#include "pathcount/paths.hpp"
#include "render/png_picture.hpp"
#include "render/svg_picture.hpp"
#include "render/worksheet.hpp"

namespace pathcount {
namespace {

/// A note gives the reason if no path goes through any cell.
Shading shade_for(const Grid& grid, const DrawOptions& options) {
  const bool png = options.format == PictureFormat::png;
  Shading shading =
      shade(grid, {.counts = options.counts,
                   .longest_side = png ? render::longest_png_side : render::longest_svg_side,
                   .control = options.control});
  if (options.control.notice && options.counts == Counts::through && shading.is_counted &&
      shading.most.mantissa == 0) {
    if (std::optional<Message> reason = explaining::explain_no_path(grid, 1, options.control)) {
      reason->cause = {"no path: {}", reason->cause};
      options.control.notice(*reason);
    }
  }
  return shading;
}

}  // namespace

Colour shade_colour(std::uint8_t shade) { return render::palette_of(Theme::dark).of_shade(shade); }

std::string draw(const Grid& grid, const DrawOptions& options) {
  const std::vector<Position> path =
      options.path ? path_stops(grid, *options.path) : std::vector<Position>();
  const bool png = options.format == PictureFormat::png;
  const Shading shading =
      options.worksheet ? render::plain_shading(grid) : shade_for(grid, options);
  render::Scene scene{&grid, &shading, &render::palette_of(options.theme), path};
  TableOptions counting{
      .counts = options.counts, .numbers = options.numbers, .control = options.control};
  std::vector<render::CellText> texts;
  if (options.worksheet) {
    counting.by_heading = options.worksheet->by_heading;
    counting.sums = options.worksheet->sums;
    texts = render::filled_cells(table(grid, counting), options.worksheet->filled);
  } else if (!png && shading.is_counted && render::svg_room_for_digits(grid) > 0) {
    texts = render::fitting_counts(table(grid, counting), scene);
  }
  scene.has_counts = options.worksheet || !texts.empty();
  return png ? render::png_picture(scene, texts) : render::svg_picture(scene, texts, options);
}

}  // namespace pathcount
