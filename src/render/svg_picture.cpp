// The cells have their top left at (0, 0). The title and the axes lie above and left of that, and
// the legend below the cells.
#include "render/svg_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "explain/shading.hpp"
#include "grid/rules.hpp"
#include "render/labels.hpp"
#include "render/png_picture.hpp"
#include "render/svg_writer.hpp"

namespace pathcount::render {
namespace {

constexpr double margin = 20;
constexpr double least_font = 8;
constexpr double least_legend_width = 380;
constexpr double share_for_digits = 0.88;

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

class Page {
 public:
  Page(const Scene& scene, std::span<const CellText> counts, const DrawOptions& options)
      : scene_(scene),
        counts_(counts),
        options_(&options),
        palette_(scene.palette),
        axes_(options.problem),
        svg_(*palette_) {
    scene_.pixels = pixels_for(scene.shading->rows, scene.shading->cols);
    width_ = std::max(scene_.width(), least_legend_width);
    scene_.overhang = 6;  // As far as the labels of the axes.
  }

  std::string write() {
    choose_font();
    add_cells();
    svg_.strokes(sketch_of(scene_));
    add_counts();
    add_weights();
    const double left = add_axes();
    const std::string heading = title().text(options_->wording);
    const std::string facts = describe().text(options_->wording);
    svg_.text({0, -58}, heading, {16, palette_->ink});
    svg_.text({0, -38}, facts, {12, palette_->quiet_ink});
    const double bottom = add_key(add_scale(scene_.height() + 20));
    const double right = std::max({width_, text_width(facts, 11), text_width(heading, 14)});
    const double top = -66 - margin;
    return svg_.finish({{left - margin, top}, right - left + (2.5 * margin), bottom + margin - top},
                       heading + ": " + facts);
  }

 private:
  [[nodiscard]] bool through() const {
    return options_->counts == Counts::through && !options_->worksheet;
  }

  [[nodiscard]] Phrase title() const {
    const Grid& grid = *scene_.grid;
    if (const std::optional<Worksheet>& sheet = options_->worksheet) {
      return name_whole_table(grid, options_->counts, {}, sheet->sums, sheet->by_heading);
    }
    if (!scene_.shading->is_counted) {
      return through() ? Phrase("Cells on the {}", name_paths(grid))
                       : Phrase("Cells that have a path");
    }
    return through() ? Phrase("Share of the {} through each cell", name_paths(grid))
                     : name_table(grid, options_->counts, false, "each cell");
  }

  [[nodiscard]] Phrase describe() const {
    const Shading& shading = *scene_.shading;
    Phrase text("{} x {} cells", scene_.grid->rows(), scene_.grid->cols());
    if (shading.scale > 1) {
      text = {"{0}, {1} x {1} to a pixel", text, shading.scale};
    }
    if (through() && shading.is_counted) {
      const std::string paths = brief(Number(shading.most));
      text = {paths == "0" ? "{}, no path" : (paths == "1" ? "{}, 1 path" : "{}, {} paths"), text,
              paths};
    }
    const bool has_sums = options_->worksheet && options_->worksheet->sums;
    if (scene_.has_counts && !has_sums && options_->numbers.modulus() != 0) {
      text = {"{}; counts modulo {}", text, options_->numbers.modulus()};
    }
    return text;
  }

  /// All counts share one font size, which the longest decides.
  void choose_font() {
    const double room = scene_.pixels * share_for_digits;
    font_ = std::max(least_font, scene_.pixels * 0.3);
    for (const CellText& count : counts_) {
      font_ = std::clamp(0.88 * room / text_width(count.text, 1), least_font, font_);
    }
  }

  void add_counts() {
    const Grid& grid = *scene_.grid;
    const bool passes_over =
        !scene_.path.empty() && (grid.may_use(Rule::jump) || !grid.has_default_steps());
    for (const auto& [at, digits] : counts_) {
      const Point centre = scene_.centre(at);
      Colour ink = palette_->ink_on(scene_.shade(at));
      const double height = font_ * 1.25;
      const double width = std::max(height, text_width(digits, font_) + 3);
      const Point corner{centre.x - (width / 2), centre.y - (height / 2)};
      if (std::find(scene_.path.begin(), scene_.path.end(), at) != scene_.path.end()) {
        svg_.rectangle({{corner.x - 0.8, corner.y - 0.8}, width + 1.6, height + 1.6},
                       palette_->ground, (height / 2) + 0.8);
        svg_.rectangle({corner, width, height}, palette_->path_ink, height / 2);
        ink = palette_->ground;
      } else if (passes_over) {
        svg_.rectangle({corner, width, height}, palette_->of_shade(scene_.shade(at)), height / 2);
      }
      svg_.text(centre, digits, {font_, ink, "middle"});
    }
  }

  [[nodiscard]] bool shows_weights() const {
    return scene_.grid->weights() && (scene_.pixels >= 32 || options_->worksheet);
  }

  /// In the bottom left corner, which marks and badges leave free.
  void add_weights() {
    if (!shows_weights()) {
      return;
    }
    const double size = std::max(least_font, scene_.pixels * 0.19);
    grid::for_each_cell(grid::all_cells(*scene_.grid), [&](Position at) {
      const std::string digits = scene_.grid->weights()->amount(at.row, at.col).to_string();
      const Point centre = scene_.centre(at);
      const double half = scene_.pixels / 2;
      if (scene_.shade(at) != shade_blocked && text_width(digits, size) < scene_.pixels - 8) {
        svg_.text({centre.x - half + 4, centre.y + half - 4 - (size / 2)}, digits,
                  {size, palette_->ink_on(scene_.shade(at))});
      }
    });
  }

  void add_cells() {
    const double cell = scene_.pixels;
    if (cell < least_marked_cell) {
      svg_.image({{}, scene_.width(), scene_.height()},
                 bare_png(*scene_.shading, static_cast<Index>(cell), *palette_));
      return;
    }
    const double gap = cell >= 32 ? 2 : 1;
    const double side = cell - gap;
    const bool is_ruled = palette_->line != palette_->ground;
    if (is_ruled) {
      svg_.rectangle({{-gap, -gap}, scene_.width() + gap, scene_.height() + gap}, palette_->line);
    }
    grid::for_each_cell(grid::all_cells(*scene_.grid), [&](Position at) {
      const Point corner{static_cast<double>(at.col) * cell, static_cast<double>(at.row) * cell};
      svg_.rectangle({corner, side, side}, palette_->of_shade(scene_.shade(at)),
                     is_ruled ? 0 : std::floor(cell / 14));
      rules_.insert(scene_.grid->cell(at).rule);
    });
  }

  /// Returns how far left the labels reach.
  double add_axes() {
    const Grid& grid = *scene_.grid;
    const double cell = scene_.cell_size();
    const double col_room = text_width(axes_.col(grid.cols() - 1), 11) + 6;
    const double spacing = cell >= 20 ? 1 : 2.5;
    for (Index col = 0; col < grid.cols(); col += round_interval(spacing * col_room / cell)) {
      svg_.text({scene_.centre({0, col}).x, -11}, axes_.col(col),
                {11, palette_->quiet_ink, "middle"});
    }
    for (Index row = 0; row < grid.rows(); row += round_interval(spacing * 20 / cell)) {
      svg_.text({-8, scene_.centre({row, 0}).y}, axes_.row(row), {11, palette_->quiet_ink, "end"});
    }
    svg_.text({-10, -14}, axes_.corner(), {10, palette_->quiet_ink, "end"});
    return -8 - std::max(text_width(axes_.corner(), 8), text_width(axes_.row(grid.rows()), 11));
  }

  [[nodiscard]] std::string tick_label(Index power) const {
    const double value = std::pow(10.0, static_cast<double>(power));
    if (through()) {
      return fmt::format("{:g}%", value * 100);
    }
    return std::abs(power) < 4 ? fmt::format("{:g}", value) : fmt::format("1e{}", power);
  }

  /// Returns the level at which the next part of the legend may begin.
  double add_scale(double top) {
    const Shading& shading = *scene_.shading;
    if (shading.most.mantissa == 0) {
      return top;
    }
    const double length = least_legend_width;
    const double range = shading.highest - shading.lowest;
    const std::string most = through() ? "100%" : brief(Number(shading.most));
    if (range < 1e-6) {
      svg_.rectangle({{0, top}, length, 10}, palette_->of_shade(255), 3);
    } else {
      svg_.scale_bar({{0, top}, length, 10});
      // Only factors make a count less than 1.
      std::string least =
          shading.lowest < 0
              ? fmt::format("{:.1f}e{}", std::pow(10, shading.lowest - std::floor(shading.lowest)),
                            std::floor(shading.lowest))
              : "1";
      if (through()) {
        least = fmt::format("{:.2g}%", 100 * std::pow(10, shading.lowest));
        if (shading.lowest < explaining::least_shaded_power + 1e-6) {
          least = Phrase("{} or less", least).text(options_->wording);
        }
      }
      svg_.text({0, top + 22}, least, {11, palette_->quiet_ink});
      const Index interval = round_interval(range / 6.5);
      for (auto power = static_cast<Index>(shading.lowest);
           static_cast<double>(power) < shading.highest; power += interval) {
        const double x = length * (static_cast<double>(power) - shading.lowest) / range;
        const std::string label = tick_label(power);
        const double half = (text_width(label, 11) / 2) + 8;
        if (x - half > text_width(least, 11) && x + half < length - text_width(most, 11)) {
          svg_.rectangle({{x - 0.5, top + 10}, 1, 4}, palette_->quiet_ink);
          svg_.text({x, top + 22}, label, {11, palette_->quiet_ink, "middle"});
        }
      }
    }
    svg_.text({length, top + 22}, most, {11, palette_->quiet_ink, "end"});
    return top + 40;
  }

  void add_swatch(Point centre, std::uint8_t shade) {
    if (palette_->of_shade(shade) == palette_->ground) {
      svg_.rectangle({{centre.x - 9, centre.y - 9}, 18, 18}, palette_->line, 4);
    }
    svg_.rectangle({{centre.x - 8, centre.y - 8}, 16, 16}, palette_->of_shade(shade), 3);
  }

  /// Returns the bottom of the legend.
  double add_key(double top) {
    Point next{0, top + 9};
    Sketch symbols;
    const auto entry = [&](const Phrase& words) {
      const std::string meaning = words.text(options_->wording);
      const double length = 22 + text_width(meaning, 11);
      next = next.x + length > width_ ? Point{0, next.y + 24} : next;
      const Point centre{next.x + 8, next.y};
      svg_.text({next.x + 22, next.y}, meaning, {11, palette_->quiet_ink});
      next.x += length + 10;
      return centre;
    };
    add_badge(symbols, Badge::start,
              entry(is_everywhere(scene_.grid->starts()) ? "any cell" : "start"), 8, *palette_);
    add_badge(symbols, Badge::goal,
              entry(is_everywhere(scene_.grid->goals()) ? "any cell" : "goal"), 8, *palette_);
    if (shows_weights()) {
      const Point centre = entry("weight");
      add_swatch(centre, shade_no_path);
      svg_.text({centre.x - 6, centre.y + 3}, "5", {least_font, palette_->ink});
    }
    if (!scene_.grid->via().empty()) {
      add_badge(symbols, Badge::via, entry("via"), 8, *palette_);
    }
    const std::vector<std::uint8_t>& shades = scene_.shading->shades;
    for (const std::uint8_t shade : {shade_blocked, shade_no_path}) {
      const bool has_meaning = shade == shade_blocked || !options_->worksheet;
      if (has_meaning && std::find(shades.begin(), shades.end(), shade) != shades.end()) {
        const bool keeps_best = scene_.grid->conditions().keep && through();
        add_swatch(
            entry(shade == shade_blocked ? "blocked" : (keeps_best ? "no such path" : "no path")),
            shade);
      }
    }
    for (const Rule rule : rules_) {
      if (rule != Rule::open && rule != Rule::blocked) {
        add_mark(symbols, {rule, rule == Rule::jump ? 2 : 0},
                 entry(rule == Rule::jump ? "length of a jump" : grid::name_rule(rule)), 10,
                 palette_->ink);
      }
    }
    if (!scene_.path.empty()) {
      const Point centre = entry("the path");
      symbols.push_back(
          {{{centre.x - 6, centre.y}, {centre.x + 6, centre.y}}, 4, palette_->path_ink});
    }
    svg_.strokes(symbols);
    return next.y + 9;
  }

  Scene scene_;
  std::span<const CellText> counts_;
  const DrawOptions* options_;
  const Palette* palette_;
  Axes axes_;
  double width_ = 0;
  double font_ = least_font;
  /// Those of the cells that were drawn large enough for a mark.
  std::set<Rule> rules_;
  SvgWriter svg_;
};

}  // namespace

std::size_t svg_room_for_digits(const Grid& grid) {
  const double room = pixels_for(grid.rows(), grid.cols()) * share_for_digits;
  return std::max(grid.rows(), grid.cols()) > longest_written_side
             ? 0
             : static_cast<std::size_t>(room / text_width("0", least_font));
}

std::vector<CellText> fitting_counts(const Table& table, const Scene& scene) {
  std::vector<CellText> counts;
  grid::for_each_cell(table.window, [&](Position at) {
    std::string digits = brief(table.at(at));
    if (scene.shade(at) >= shade_lowest && digits.size() <= svg_room_for_digits(table.grid)) {
      counts.push_back({at, std::move(digits)});
    }
  });
  return counts;
}

std::string svg_picture(const Scene& scene, std::span<const CellText> texts,
                        const DrawOptions& options) {
  return Page(scene, texts, options).write();
}

}  // namespace pathcount::render
