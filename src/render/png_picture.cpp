#include "render/png_picture.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "pathcount/error.hpp"

namespace pathcount::render {
namespace {

/// Pixels are indices into a palette until `use_true_colour`, which costs three times as much to
/// compress but lets strokes have smooth edges.
class Canvas {
 public:
  Canvas(const Shading& shading, Index pixels, const Palette& palette)
      : inks_{palette.ground, palette.line, palette.ink, palette.path_ink},
        width_(shading.cols * pixels),
        height_(shading.rows * pixels),
        indices_(static_cast<std::size_t>(width_ * height_)) {
    for (std::size_t index = 0; index < palette_.size(); ++index) {
      palette_.at(index) = palette.of_shade(static_cast<std::uint8_t>(index));
    }
    for (const Colour ink : inks_) {
      palette_.at(index_of(ink)) = ink;
    }
    const bool ruled = static_cast<double>(pixels) >= least_marked_cell;
    const std::uint8_t line = index_of(palette.line);
    // Light cells on a light page need a frame.
    const Index frame = palette.line == palette.ground ? -1 : 0;
    std::uint8_t* pixel = indices_.data();
    for (Index y = 0; y < height_; ++y) {
      const std::uint8_t* shades = shading.shades.data() + (y / pixels * shading.cols);
      if (pixels == 1) {
        pixel = std::transform(shades, shades + width_, pixel, index_of_shade);
        continue;
      }
      for (Index x = 0; x < width_; ++x) {
        const bool on_line =
            ruled && ((x + 1) % pixels == 0 || (y + 1) % pixels == 0 || std::min(x, y) == frame);
        *pixel++ = on_line ? line : index_of_shade(shades[x / pixels]);
      }
    }
  }

  void use_true_colour() {
    colours_.reserve(indices_.size());
    for (const std::uint8_t index : indices_) {
      colours_.push_back(palette_.at(index));
    }
  }

  void draw(const Stroke& stroke) {
    for (std::size_t index = stroke.points.size() > 1 ? 1 : 0; index < stroke.points.size();
         ++index) {
      draw_segment(stroke.points[index > 0 ? index - 1 : 0], stroke.points[index], stroke);
    }
  }

  [[nodiscard]] std::string encode() const {
    static_assert(sizeof(Colour) == 3);
    const bool indexed = colours_.empty();
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(width_);
    image.height = static_cast<png_uint_32>(height_);
    image.format = indexed ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_RGB;
    image.flags = indexed ? PNG_IMAGE_FLAG_FAST : 0;
    image.colormap_entries = indexed ? static_cast<png_uint_32>(palette_.size()) : 0;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    const void* pixels = indexed ? static_cast<const void*>(indices_.data()) : colours_.data();
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels, 0, palette_.data()) ==
        0) {
      throw OutputError("png", {"cannot make the PNG: {}", std::string_view(image.message)});
    }
    return bytes.substr(0, size);
  }

 private:
  // The scale takes the odd indices, which is finer than the eye can tell, and inks take even ones.
  static std::uint8_t index_of_shade(std::uint8_t shade) {
    return shade == shade_blocked ? shade : shade | 1U;
  }
  [[nodiscard]] std::uint8_t index_of(Colour ink) const {
    return static_cast<std::uint8_t>(2 * (1 + std::ranges::find(inks_, ink) - inks_.begin()));
  }

  void draw_segment(Point from, Point to, const Stroke& stroke) {
    const double reach = (stroke.width / 2) + 0.5;
    const auto range = [reach](double one, double other, Index size) {
      return Span{std::max<Index>(0, static_cast<Index>(std::min(one, other) - reach)),
                  std::min(size - 1, static_cast<Index>(std::max(one, other) + reach))};
    };
    const Span xs = range(from.x, to.x, width_);
    const Span ys = range(from.y, to.y, height_);
    const Point along{to.x - from.x, to.y - from.y};
    const double length_squared = std::max(1e-9, (along.x * along.x) + (along.y * along.y));
    for (Index y = ys.first; y <= ys.last; ++y) {
      for (Index x = xs.first; x <= xs.last; ++x) {
        const Point off{static_cast<double>(x) + 0.5 - from.x,
                        static_cast<double>(y) + 0.5 - from.y};
        const double nearest =
            std::clamp(((off.x * along.x) + (off.y * along.y)) / length_squared, 0.0, 1.0);
        const Point gap{off.x - (nearest * along.x), off.y - (nearest * along.y)};
        cover(static_cast<std::size_t>((y * width_) + x), stroke.colour,
              reach - std::sqrt((gap.x * gap.x) + (gap.y * gap.y)));
      }
    }
  }

  void cover(std::size_t pixel, Colour ink, double share) {
    if (!colours_.empty() && share > 0) {
      colours_[pixel] = mix(colours_[pixel], ink, std::min(share, 1.0));
    } else if (share >= 0.5) {
      indices_[pixel] = index_of(ink);
    }
  }

  std::array<Colour, 4> inks_;
  Index width_;
  Index height_;
  std::array<Colour, 256> palette_{};
  std::vector<std::uint8_t> indices_;
  std::vector<Colour> colours_;
};

/// Only an SVG has a legend for weights, but a worksheet cannot be filled without them.
void add_weights(Sketch& sketch, const Scene& scene) {
  grid::for_each_cell(grid::all_cells(*scene.grid), [&](Position at) {
    if (scene.shade(at) != shade_blocked) {
      const std::string digits = scene.grid->weights()->amount(at.row, at.col).to_string();
      const double size = scene.pixels * 0.15;
      const double width = std::min(0.8 * size * static_cast<double>(digits.size()), 5 * size);
      const Point centre = scene.centre(at);
      add_digits(sketch, digits, {centre.x - (2.8 * size) + (width / 2), centre.y + (2.3 * size)},
                 size, width, scene.palette->ink);
    }
  });
}

}  // namespace

std::string png_picture(Scene scene, std::span<const CellText> texts) {
  const Shading& shading = *scene.shading;
  const Index pixels = std::clamp<Index>(1024 / std::max(shading.rows, shading.cols), 1, 96);
  Canvas canvas(shading, pixels, *scene.palette);
  if (shading.rows * shading.cols * pixels * pixels <= Index{1} << 20) {
    canvas.use_true_colour();
  }
  scene.pixels = static_cast<double>(pixels);
  Sketch sketch = sketch_of(scene);
  for (const auto& [at, text] : texts) {
    add_digits(sketch, text, scene.centre(at), scene.pixels * 0.26, scene.pixels * 0.84,
               scene.palette->ink);
  }
  if (scene.has_counts && scene.grid->weights()) {
    add_weights(sketch, scene);
  }
  for (const Stroke& stroke : sketch) {
    canvas.draw(stroke);
  }
  return canvas.encode();
}

std::string bare_png(const Shading& shading, Index pixels, const Palette& palette) {
  return Canvas(shading, pixels, palette).encode();
}

}  // namespace pathcount::render
