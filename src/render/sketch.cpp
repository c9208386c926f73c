#include "render/sketch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>

#include "grid/ends.hpp"
#include "render/labels.hpp"

namespace pathcount::render {
namespace {

// A shape is lines on a lattice from 0 to 8 each way. A point is two digits, x and then y; a space
// continues the line, and a comma starts another.
constexpr std::string_view digit_names = "0123456789-/+.e";
constexpr std::array<std::string_view, digit_names.size()> digit_shapes{
    "30 50 62 66 58 38 26 22 30",
    "22 40 48,28 68",
    "21 30 50 61 63 28 68",
    "21 30 50 61 63 54 44,54 65 67 58 38 27",
    "58 50 16 76",
    "60 20 24 33 53 64 67 58 38 27",
    "50 31 24 27 38 58 67 65 54 24",
    "20 60 38",
    "34 23 21 30 50 61 63 54 34 25 27 38 58 67 65 54",
    "38 57 64 61 50 30 21 23 34 64",
    "24 64",
    "60 28",
    "24 64,42 46",
    "48 48",
    "25 65 53 33 25 27 38 68"};
constexpr std::string_view start_shape = "61 50 30 21 23 34 54 65 67 58 38 27";
constexpr std::string_view goal_shape = "61 50 30 12 16 38 58 76 74 44";
constexpr std::string_view jump_shape = "07 13 31 51 73 77,55 77 84";
constexpr std::string_view via_shape = "41 74 47 14 41";

std::string_view shape_of(Rule rule) {
  switch (rule) {
    case Rule::straight:
      return "40 48,04 84";
    case Rule::dead_end:
      return "11 77,71 17";
    case Rule::right_only:
      return "04 84,51 84 57";
    case Rule::down_only:
      return "40 48,15 48 75";
    default:
      return {};
  }
}

void add_shape(Sketch& sketch, std::string_view shape, Point centre, double size, Colour colour) {
  for (std::size_t at = 0; at < shape.size(); at += 3) {
    if (at == 0 || shape[at - 1] == ',') {
      sketch.push_back({{}, std::max(1.0, size * 0.16), colour});
    }
    sketch.back().points.push_back(
        {centre.x + ((shape[at] - '4') * size / 8), centre.y + ((shape[at + 1] - '4') * size / 8)});
  }
}

void add_marks(Sketch& sketch, const Scene& scene) {
  const double cell = scene.cell_size();
  const bool in_corner = scene.has_counts || (!scene.path.empty() && cell >= 40);
  const double shift = in_corner ? cell * 0.3 : 0;
  const double size = cell * (in_corner ? 0.2 : 0.4);
  grid::for_each_cell(grid::all_cells(*scene.grid), [&](Position at) {
    const Point centre = scene.centre(at);
    const Point place{centre.x - shift, centre.y - shift};
    const Cell own = scene.grid->cell(at);
    const Colour ink = scene.palette->ink_on(scene.shade(at));
    // An arrow and a small size keep a jump's length from reading as a count.
    if (own.rule == Rule::jump && scene.has_counts && cell >= 40) {
      add_shape(sketch, jump_shape, {place.x - (cell * 0.04), place.y}, cell * 0.16, ink);
      add_digits(sketch, std::to_string(own.jump), {place.x + (cell * 0.17), place.y}, cell * 0.14,
                 cell * 0.22, ink);
    } else {
      add_mark(sketch, own, place, size, ink);
    }
  });
}

void add_path(Sketch& sketch, const Scene& scene, double least_width) {
  std::vector<Point> points;
  for (const Position stop : scene.path) {
    const Point at = scene.centre(stop);
    if (points.empty() || stop == scene.path.back() ||
        std::abs(at.x - points.back().x) + std::abs(at.y - points.back().y) >= 1) {
      points.push_back(at);
    }
  }
  const double width = std::clamp(scene.cell_size() * 0.16, least_width, least_width * 3);
  for (const auto& [colour, rim] :
       {std::pair(scene.palette->ground, least_width), {scene.palette->path_ink, 0.0}}) {
    sketch.push_back({points, width + rim, colour});
    // A jump passes over cells, so the line alone does not show where the path stops.
    for (std::size_t index = 0; scene.grid->may_use(Rule::jump) &&
                                scene.cell_size() >= least_marked_cell && index < points.size();
         ++index) {
      sketch.push_back({{points[index]}, (width * 2.2) + rim, colour});
    }
  }
}

void add_stops(Sketch& sketch, const Scene& scene, double least_radius) {
  const double cell = scene.cell_size();
  const double radius = std::max(least_radius, cell * (scene.has_counts ? 0.17 : 0.2));
  // In a large cell the badge keeps to a corner, clear of the count or the mark.
  const double shift = cell >= 3 * radius ? (cell / 2) - radius - 1 : 0;
  const auto inside = [radius](double place, double length) {
    return length < 2 * radius ? length / 2 : std::clamp(place, radius, length - radius);
  };
  const std::vector<End> starts = scene.grid->starts();
  Point previous{-1, -1};
  const auto add = [&](Badge badge, Position at) {
    const Point centre = scene.centre(at);
    const double down =
        badge == Badge::goal && scene.grid->is_start(at) && !is_everywhere(starts) ? shift : -shift;
    const Point place{inside(centre.x + shift, scene.width()),
                      inside(centre.y + down, scene.height())};
    if (badge != Badge::via || std::hypot(place.x - previous.x, place.y - previous.y) >= 1) {
      add_badge(sketch, badge, place, badge == Badge::via ? radius * 0.85 : radius, *scene.palette);
      previous = place;
    }
  };
  for (const Position via : scene.grid->via()) {
    add(Badge::via, via);
  }
  // Along a side of small cells, badges keep their distance.
  const auto stride = static_cast<Index>(std::ceil(2.2 * radius / cell));
  for (const auto& [badge, ends] :
       {std::pair(Badge::start, starts), {Badge::goal, scene.grid->goals()}}) {
    for (std::size_t index = 0; !is_everywhere(ends) && index < ends.size(); ++index) {
      const Window cells = grid::cells_of(*scene.grid, ends[index]);
      const Step along = cells.rows() > 1 ? Step{stride, 0} : Step{0, stride};
      for (Position at = cells.first; cells.contains(at);
           at = {at.row + along.rows, at.col + along.cols}) {
        if (cells.first == cells.last || scene.grid->cell(at).rule != Rule::blocked) {
          add(badge, at);
        }
      }
    }
  }
}

}  // namespace

void add_mark(Sketch& sketch, Cell cell, Point centre, double size, Colour colour) {
  if (cell.rule == Rule::jump) {
    add_digits(sketch, std::to_string(cell.jump), centre, size, size * 1.76, colour);
  } else {
    add_shape(sketch, shape_of(cell.rule), centre, size, colour);
  }
}

void add_digits(Sketch& sketch, std::string_view digits, Point centre, double size, double width,
                Colour colour) {
  const auto length = static_cast<double>(digits.size());
  const double height = std::min(size, width / (0.8 * length));
  const double pitch = height * 0.8;
  centre.x -= pitch * (length - 1) / 2;
  for (const char digit : digits) {
    add_shape(sketch, digit_shapes.at(digit_names.find(digit)), centre, height, colour);
    centre.x += pitch;
  }
}

void add_badge(Sketch& sketch, Badge badge, Point centre, double radius, const Palette& palette) {
  sketch.push_back({{centre}, radius * 2, palette.ink});
  sketch.push_back({{centre}, radius * 1.76, palette.ground});
  const std::string_view shape =
      badge == Badge::via ? via_shape : (badge == Badge::start ? start_shape : goal_shape);
  add_shape(sketch, shape, centre, radius * 0.98, palette.ink);
}

Sketch sketch_of(const Scene& scene) {
  // A large picture is viewed shrunk, so its lines grow with it.
  const double zoom = std::max(1.0, std::max(scene.width(), scene.height()) / 1024);
  Sketch sketch;
  if (scene.cell_size() >= least_marked_cell) {
    add_marks(sketch, scene);
  }
  if (!scene.path.empty()) {
    add_path(sketch, scene, 1.6 * zoom);
  }
  const double room = (std::min(scene.width(), scene.height()) / 2) + scene.overhang;
  add_stops(sketch, scene, std::min((scene.has_counts ? 6 : 9) * zoom, room));
  return sketch;
}

}  // namespace pathcount::render
