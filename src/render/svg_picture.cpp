// The cells have their top left at (0, 0). The title and the axes lie above and left of that, and
// the legend below the cells.
#include "render/svg_picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "explain/shading.hpp"
#include "render/palette.hpp"
#include "render/png_picture.hpp"
#include "render/svg_writer.hpp"

namespace pathcount::render {
namespace {

constexpr double margin = 20;
constexpr double least_font = 8;
constexpr double least_legend_width = 380;
constexpr Colour quiet_ink{158, 166, 184};
constexpr Lettering small_print{11, quiet_ink};

double pixels_for(Index rows, Index cols) {
  return std::clamp(std::floor(896 / static_cast<double>(std::max(rows, cols))), 1.0, 64.0);
}

/// The least of 1, 2, 5, 10, 20, ... that is at least `least`.
Index round_interval(double least) {
  for (Index power = 1;; power *= 10) {
    for (const Index factor : {1, 2, 5}) {
      if (static_cast<double>(power * factor) >= least) {
        return power * factor;
      }
    }
  }
}

/// In full while the error bound leaves no doubt about the last digit.
std::string about(Approximation number) {
  const double value = number.to_double();
  return value < 1e8 ? fmt::format("{:.0f}", value) : rounded(number);
}

class Page {
 public:
  Page(const SvgContent& content, const Axes& axes)
      : content_(content),
        axes_(&axes),
        scene_{content.grid, content.shading, content.path,
               pixels_for(content.shading->rows, content.shading->cols)},
        width_(std::max(scene_.width(), least_legend_width)) {
    scene_.overhang = 6;  // As far as the labels of the axes.
  }

  std::string write() {
    choose_counts();
    add_cells();
    svg_.strokes(sketch_of(scene_));
    add_counts();
    add_weights();
    const double left = add_axes();
    const std::string heading =
        (through() ? Phrase("Share of the {} through each cell", name_paths(*content_.grid))
                   : name_table(*content_.grid, content_.counts, false, "each cell"))
            .text();
    const std::string facts = describe();
    svg_.text({0, -58}, heading, {16, light_ink});
    svg_.text({0, -38}, facts, {12, quiet_ink});
    const double bottom = add_key(add_scale(scene_.height() + 20));
    const double right = std::max({width_, text_width(facts, 11), text_width(heading, 14)});
    const double top = -66 - margin;
    return svg_.finish({{left - margin, top}, right - left + (2.5 * margin), bottom + margin - top},
                       heading + ": " + facts);
  }

 private:
  [[nodiscard]] bool through() const { return content_.counts == Counts::through; }

  [[nodiscard]] std::string describe() const {
    const Shading& shading = *content_.shading;
    std::string text = fmt::format("{} x {} cells", content_.grid->rows(), content_.grid->cols());
    if (shading.scale > 1) {
      text += fmt::format(", {0} x {0} to a pixel", shading.scale);
    }
    if (through()) {
      const std::string paths = about(shading.most);
      text += fmt::format(", {} path{}", paths == "0" ? "no" : paths,
                          paths.size() == 1 && paths < "2" ? "" : "s");
    }
    if (scene_.has_counts && content_.table->numbers.modulus() != 0) {
      text += fmt::format("; counts modulo {}", content_.table->numbers.modulus());
    }
    return text;
  }

  template <class Visit>
  void for_each_cell(const Visit& visit) const {
    for (Index row = 0; row < content_.grid->rows(); ++row) {
      for (Index col = 0; col < content_.grid->cols(); ++col) {
        visit(Position{row, col});
      }
    }
  }

  /// All counts share one font size, which the longest that fits decides.
  void choose_counts() {
    if (content_.table == nullptr) {
      return;
    }
    const double room = scene_.pixels * 0.88;

    font_ = std::max(least_font, scene_.pixels * 0.3);
    for_each_cell([&](Position at) {
      if (scene_.shade(at) < shade_lowest) {
        return;
      }

      const Number count = content_.table->at(at);
      std::string digits = count.is_integer() ? count.to_string() : about(count.approximation());
      if (text_width(digits, least_font) <= room) {
        font_ = std::clamp(0.88 * room / text_width(digits, 1), least_font, font_);
        counts_.emplace_back(at, std::move(digits));
      }
    });
    scene_.has_counts = !counts_.empty();
  }

  void add_counts() {
    const Grid& grid = *content_.grid;
    const bool passes_over =
        !content_.path.empty() && (grid.may_use(Rule::jump) || !grid.has_default_steps());
    for (const auto& [at, digits] : counts_) {
      const Point centre = scene_.centre(at);
      Colour ink = ink_on(scene_.shade(at));
      const double height = font_ * 1.25;
      const double width = std::max(height, text_width(digits, font_) + 3);
      const Point corner{centre.x - (width / 2), centre.y - (height / 2)};
      if (std::find(content_.path.begin(), content_.path.end(), at) != content_.path.end()) {
        svg_.rectangle({{corner.x - 0.8, corner.y - 0.8}, width + 1.6, height + 1.6}, ground_colour,
                       (height / 2) + 0.8);
        svg_.rectangle({corner, width, height}, path_ink, height / 2);
        ink = ground_colour;
      } else if (passes_over) {
        svg_.rectangle({corner, width, height}, colour_of_shade(scene_.shade(at)), height / 2);
      }
      svg_.text(centre, digits, {font_, ink, "middle"});
    }
  }

  [[nodiscard]] bool shows_weights() const {
    return content_.grid->weights() && scene_.pixels >= 32;
  }

  /// In the bottom left corner, which marks and badges leave free.
  void add_weights() {
    if (!shows_weights()) {
      return;
    }
    const double size = std::max(least_font, scene_.pixels * 0.19);
    for_each_cell([&](Position at) {
      const std::string digits = std::to_string(content_.grid->weight(at));
      const Point centre = scene_.centre(at);
      const double half = scene_.pixels / 2;
      if (scene_.shade(at) != shade_blocked && text_width(digits, size) < scene_.pixels - 8) {
        svg_.text({centre.x - half + 4, centre.y + half - 4 - (size / 2)}, digits,
                  {size, ink_on(scene_.shade(at))});
      }
    });
  }

  void add_cells() {
    const double cell = scene_.pixels;
    if (cell < least_marked_cell) {
      svg_.image({{}, scene_.width(), scene_.height()},
                 bare_png(*content_.shading, static_cast<Index>(cell)));
      return;
    }
    const double side = cell - (cell >= 32 ? 2 : 1);
    for_each_cell([&](Position at) {
      const Point corner{static_cast<double>(at.col) * cell, static_cast<double>(at.row) * cell};
      svg_.rectangle({corner, side, side}, colour_of_shade(scene_.shade(at)),
                     std::floor(cell / 14));
      rules_.insert(content_.grid->cell(at).rule);
    });
  }

  /// Returns how far left the labels reach.
  double add_axes() {
    const Grid& grid = *content_.grid;
    const double cell = scene_.cell_size();
    const double col_room = text_width(axes_->col(grid.cols() - 1), small_print.size) + 6;
    const double spacing = cell >= 20 ? 1 : 2.5;
    for (Index col = 0; col < grid.cols(); col += round_interval(spacing * col_room / cell)) {
      svg_.text({scene_.centre({0, col}).x, -11}, axes_->col(col), {11, quiet_ink, "middle"});
    }
    for (Index row = 0; row < grid.rows(); row += round_interval(spacing * 20 / cell)) {
      svg_.text({-8, scene_.centre({row, 0}).y}, axes_->row(row), {11, quiet_ink, "end"});
    }
    svg_.text({-10, -14}, axes_->corner(), {10, quiet_ink, "end"});
    return -8 - std::max(text_width(axes_->corner(), 8), text_width(axes_->row(grid.rows()), 11));
  }

  [[nodiscard]] std::string tick_label(Index power) const {
    const double value = std::pow(10.0, static_cast<double>(power));
    if (through()) {
      return fmt::format("{:g}%", value * 100);
    }
    return power < 4 ? fmt::format("{:g}", value) : fmt::format("1e{}", power);
  }

  /// Returns the level at which the next part of the legend may begin.
  double add_scale(double top) {
    const Shading& shading = *content_.shading;
    if (shading.most.mantissa == 0) {
      return top;
    }
    const double length = least_legend_width;
    const double range = shading.highest - shading.lowest;
    const std::string most = through() ? "100%" : about(shading.most);
    if (range < 1e-6) {
      svg_.rectangle({{0, top}, length, 10}, colour_of_shade(255), 3);
    } else {
      svg_.scale_bar({{0, top}, length, 10});
      std::string least = "1";
      if (through()) {
        least =
            fmt::format("{:.2g}%{}", 100 * std::pow(10, shading.lowest),
                        shading.lowest < explaining::least_shaded_power + 1e-6 ? " or less" : "");
      }
      svg_.text({0, top + 22}, least, small_print);
      const Index interval = round_interval(range / 6.5);
      for (auto power = static_cast<Index>(shading.lowest);
           static_cast<double>(power) < shading.highest; power += interval) {
        const double x = length * (static_cast<double>(power) - shading.lowest) / range;
        const std::string label = tick_label(power);
        const double half = (text_width(label, 11) / 2) + 8;
        if (x - half > text_width(least, 11) && x + half < length - text_width(most, 11)) {
          svg_.rectangle({{x - 0.5, top + 10}, 1, 4}, quiet_ink);
          svg_.text({x, top + 22}, label, {11, quiet_ink, "middle"});
        }
      }
    }
    svg_.text({length, top + 22}, most, {11, quiet_ink, "end"});
    return top + 40;
  }

  /// Returns the bottom of the legend.
  double add_key(double top) {
    Point next{0, top + 9};
    Sketch symbols;
    const auto entry = [&](std::string_view meaning) {
      const double length = 22 + text_width(meaning, 11);
      next = next.x + length > width_ ? Point{0, next.y + 24} : next;
      const Point centre{next.x + 8, next.y};
      svg_.text({next.x + 22, next.y}, meaning, small_print);
      next.x += length + 10;
      return centre;
    };
    const auto swatch = [&](Point centre, std::uint8_t shade) {
      svg_.rectangle({{centre.x - 8, centre.y - 8}, 16, 16}, colour_of_shade(shade), 3);
    };
    add_badge(symbols, Badge::start,
              entry(is_everywhere(content_.grid->starts()) ? "any cell" : "start"), 8);
    add_badge(symbols, Badge::goal,
              entry(is_everywhere(content_.grid->goals()) ? "any cell" : "goal"), 8);
    if (shows_weights()) {
      const Point centre = entry("weight");
      swatch(centre, shade_no_path);
      svg_.text({centre.x - 6, centre.y + 3}, "5", {least_font, light_ink});
    }
    if (!content_.grid->via().empty()) {
      add_badge(symbols, Badge::via, entry("via"), 8);
    }
    const std::vector<std::uint8_t>& shades = content_.shading->shades;
    for (const std::uint8_t shade : {shade_blocked, shade_no_path}) {
      if (std::find(shades.begin(), shades.end(), shade) != shades.end()) {
        const bool keeps_best = content_.grid->conditions().keep && through();
        swatch(
            entry(shade == shade_blocked ? "blocked" : (keeps_best ? "no such path" : "no path")),
            shade);
      }
    }
    for (const Rule rule : rules_) {
      if (rule != Rule::open && rule != Rule::blocked) {
        add_mark(symbols, {rule, rule == Rule::jump ? 2 : 0},
                 entry(rule == Rule::jump ? "length of a jump" : to_string(rule)), 10, light_ink);
      }
    }
    if (!content_.path.empty()) {
      const Point centre = entry("the path");
      symbols.push_back({{{centre.x - 6, centre.y}, {centre.x + 6, centre.y}}, 4, path_ink});
    }
    svg_.strokes(symbols);
    return next.y + 9;
  }

  SvgContent content_;
  const Axes* axes_;
  Scene scene_;
  double width_;
  double font_ = least_font;
  std::vector<std::pair<Position, std::string>> counts_;
  /// Those of the cells that were drawn large enough for a mark.
  std::set<Rule> rules_;
  SvgWriter svg_;
};

}  // namespace

bool svg_has_room_for_counts(const Grid& grid) {
  return pixels_for(grid.rows(), grid.cols()) >= 24;
}

std::string svg_picture(const SvgContent& content, const Axes& axes) {
  return Page(content, axes).write();
}

}  // namespace pathcount::render
