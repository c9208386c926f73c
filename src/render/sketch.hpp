// What is drawn over the shaded cells: the marks of rules, a path, and the stops. It is all
// strokes, so that SVG and PNG show the same thing and need no font for it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "grid/directions.hpp"
#include "pathcount/draw.hpp"
#include "render/palette.hpp"

namespace pathcount::render {

/// In pixels from the top left of the cells.
struct Point {
  double x = 0;
  double y = 0;
};

/// A line with round ends and joins. Through one point, it is a disc.
struct Stroke {
  std::vector<Point> points;
  double width = 1;
  Colour colour;
};

/// In drawing order.
using Sketch = std::vector<Stroke>;

/// Cells smaller than this many pixels have no marks and no lines between them.
inline constexpr double least_marked_cell = 8;

enum class Badge : std::uint8_t { start, goal, via };

/// The mark of a cell's rule, `size` pixels high. Open and blocked cells have none.
void add_mark(Sketch& sketch, Cell cell, Point centre, double size, Colour colour);
void add_badge(Sketch& sketch, Badge badge, Point centre, double radius, const Palette& palette);
/// Digits, signs and slashes, `size` pixels high unless they would be wider than `width`.
void add_digits(Sketch& sketch, std::string_view digits, Point centre, double size, double width,
                Colour colour);

struct CellText {
  Position at;
  std::string text;
};

struct Scene {
  const Grid* grid = nullptr;
  const Shading* shading = nullptr;
  const Palette* palette = nullptr;
  /// The stops of the path to show, if any.
  std::span<const Position> path;
  /// The side of one shade.
  double pixels = 1;
  /// Marks move to the corners of their cells, because the middle holds a count.
  bool has_counts = false;
  /// How far a badge may reach beyond the cells.
  double overhang = 0;

  [[nodiscard]] double width() const { return static_cast<double>(shading->cols) * pixels; }
  [[nodiscard]] double height() const { return static_cast<double>(shading->rows) * pixels; }
  [[nodiscard]] double cell_size() const { return pixels / static_cast<double>(shading->scale); }
  [[nodiscard]] Point centre(Position at) const {
    return {(static_cast<double>(at.col) + 0.5) * cell_size(),
            (static_cast<double>(at.row) + 0.5) * cell_size()};
  }
  /// Takes a position among the shades, which is that of a cell unless the grid is scaled down.
  [[nodiscard]] std::uint8_t shade(Position at) const {
    return shading->shades[static_cast<std::size_t>((at.row * shading->cols) + at.col)];
  }
};

Sketch sketch_of(const Scene& scene);

}  // namespace pathcount::render
