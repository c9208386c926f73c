// Sweeps in scaled doubles, and keeps one logarithm for each shade until the ends of the scale are
// known. `through` reads a checkpointed backward table while it sweeps forward.
#include "explain/shading.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "arith/arithmetic.hpp"
#include "explain/arrivals.hpp"
#include "explain/onward.hpp"
#include "explain/sweep_cost.hpp"
#include "explain/tabulate.hpp"
#include "grid/storage.hpp"

namespace pathcount {
namespace {

constexpr float no_path = -std::numeric_limits<float>::infinity();
constexpr double log10_of_2 = std::numbers::ln2 / std::numbers::ln10;
constexpr double least_share = least_shaded_power / log10_of_2;

/// Takes logarithms to base 2.
std::vector<std::uint8_t> shades_of(const std::vector<float>& heights, double lowest,
                                    double highest) {
  constexpr float steps = 255 - shade_lowest;
  // Where all counts are equal, they take the top of the scale.
  const float slope = highest - lowest > 1e-6 ? steps / static_cast<float>(highest - lowest) : 0;
  const auto top = static_cast<float>(highest);
  std::vector<std::uint8_t> shades(heights.size());
  std::transform(heights.begin(), heights.end(), shades.begin(), [=](float height) {
    return height == no_path ? shade_no_path
                             : static_cast<std::uint8_t>(
                                   255.5F - std::clamp((top - height) * slope, 0.0F, steps));
  });
  return shades;
}

float least(const std::vector<float>& heights, float ceiling) {
  for (const float height : heights) {
    ceiling = std::min(ceiling, height == no_path ? ceiling : height);
  }
  return ceiling;
}

template <class Real>
class Surveyor {
 public:
  using Arithmetic = arith::ApproximateArithmetic<Real>;
  using Value = arith::Scaled<Real>;

  Surveyor(const Scope& scope, Shading& shading, std::vector<float>& heights, job::Monitor& monitor)
      : scope_(scope), shading_(&shading), heights_(&heights), monitor_(&monitor) {}

  void run(Counts counts, Index band_rows) {
    if (counts == Counts::to) {
      survey_to();
    } else if (counts == Counts::from) {
      survey_from();
    } else {
      survey_through(band_rows);
    }
    shading_->most = most_.approximation();
    shading_->highest = most_.is_zero() ? 0 : log2_of(most_) - zero_height_;
  }

 private:
  static double log2_of(const Value& value) {
    return value.exponent + std::log2(static_cast<double>(value.mantissa));
  }

  template <class CountAt>
  void record_row(Index row, const CountAt& count_at) {
    const Window area = scope_.area;
    const Index scale = shading_->scale;
    monitor_->report(static_cast<double>(rows_done_++) / static_cast<double>(area.rows()));
    float* height = heights_->data() + (row / scale * shading_->cols) + (area.first.col / scale);
    for (Index col = area.first.col, end = (col / scale + 1) * scale; col <= area.last.col;
         end += scale, ++height) {
      Value largest;
      for (; col < std::min(end, area.last.col + 1); ++col) {
        largest = std::max(largest, count_at(static_cast<std::size_t>(col - area.first.col)));
      }
      if (!largest.is_zero()) {
        most_ = std::max(most_, largest);
        *height = std::max(*height, static_cast<float>(log2_of(largest) - zero_height_));
      }
    }
  }

  void survey_to() {
    Arrivals<Arithmetic> arrivals({}, scope_);
    for (Index row = scope_.area.first.row; row <= scope_.area.last.row; ++row) {
      arrivals.advance();
      record_row(row, [&](std::size_t offset) {
        Value paths = arrivals.at(offset)[0];
        for (const Value& lane : arrivals.at(offset).subspan(1)) {
          paths += lane;
        }
        return paths;
      });
    }
  }

  void survey_from() {
    Onward<Arithmetic> onward({}, scope_, scope_.reach + 1);
    const Frame& frame = onward.frame();
    for (Index row = scope_.area.last.row; row >= scope_.area.first.row; --row) {
      onward.compute(row);
      record_row(row, [&](std::size_t offset) {
        const std::size_t slot = frame.own_slot(offset);
        const bool on_goal = row == scope_.area.last.row && offset + 1 == frame.width();
        const bool split = frame.cell(offset).rule == Rule::straight && !on_goal;
        Value paths = onward.after(slot, 0);
        for (std::size_t lane = 1; split && lane < scope_.lanes; ++lane) {
          paths += onward.after(slot, lane);
        }
        return paths;
      });
    }
  }

  void survey_through(Index band_rows) {
    monitor_->begin_part(0, 0.25);
    OnwardTable<Arithmetic> onward({}, scope_, band_rows, *monitor_);
    const Value total = onward.after(scope_.area.first, 0);
    if (total.is_zero()) {
      return;
    }
    zero_height_ = log2_of(total);
    monitor_->begin_part(0.25, 0.75);
    Arrivals<Arithmetic> arrivals({}, scope_);
    for (Index row = scope_.area.first.row; row <= scope_.area.last.row; ++row) {
      onward.load(row, *monitor_);
      arrivals.advance();
      const std::size_t left = onward.rows().frame().slot({row, scope_.area.first.col});
      record_row(row, [&](std::size_t offset) {
        const std::span<const Value> arrived = arrivals.at(offset);
        Value paths = arrived[0] * onward.rows().after(left + offset, 0);
        for (std::size_t lane = 1; lane < arrived.size(); ++lane) {
          paths += arrived[lane] * onward.rows().after(left + offset, lane);
        }
        return paths;
      });
    }
    most_ = total;
  }

  Scope scope_;
  Shading* shading_;
  std::vector<float>* heights_;
  job::Monitor* monitor_;
  Index rows_done_ = 0;
  Value most_;
  double zero_height_ = 0;
};

/// A square of cells shows as blocked if most of them are, unless the paths through it stand out.
void mark_blocked(const Grid& grid, Shading& shading, job::Monitor& monitor) {
  const Index scale = shading.scale;
  std::vector<Index> tally(static_cast<std::size_t>(shading.cols));
  grid::RowBlock block;
  for (Index row = 0; row < grid.rows(); ++row) {
    if (row == block.origin().row + block.rows()) {
      monitor.report(1);
      const Index height = std::clamp<Index>((1 << 20) / grid.cols(), 1, grid.rows() - row);
      GridStorage::copy_rows(grid, {row, 0}, height, grid.cols(), block);
    }
    for_each_bit(block, grid::Plane::blocked, row - block.origin().row,
                 [&](Index col) { ++tally[static_cast<std::size_t>(col / scale)]; });
    if ((row + 1) % scale != 0 && row + 1 != grid.rows()) {
      continue;
    }
    std::uint8_t* shade = shading.shades.data() + (row / scale * shading.cols);
    const Index height = (row % scale) + 1;
    for (Index col = 0; Index& blocked : tally) {
      const Index cells = height * std::min(scale, grid.cols() - col);
      *shade = *shade <= shade_lowest && blocked > cells / 2 ? shade_blocked : *shade;
      blocked = 0;
      col += scale;
      ++shade;
    }
  }
}

}  // namespace

Shading shade_grid(const Grid& grid, const ShadingOptions& options) {
  const Index scale = ((std::max(grid.rows(), grid.cols()) - 1) / options.longest_side) + 1;
  Shading shading{.rows = ((grid.rows() - 1) / scale) + 1,
                  .cols = ((grid.cols() - 1) / scale) + 1,
                  .scale = scale};
  const bool through = options.counts == Counts::through;
  const bool has_walls = grid.may_use(Rule::blocked) || grid.has_region();
  const std::optional<Window> area =
      area_for(grid, options.counts, {{}, {grid.rows() - 1, grid.cols() - 1}});
  const Scope scope = scope_of(grid, area.value_or(Window{}), options.counts);
  const bool doubles_suffice = arith::keeps_error_bound<double>(roundings(grid, scope.area));

  const job::Budget budget(options.control);
  const ValueCost value{.seconds = 4e-9, .bytes = doubles_suffice ? 16.0 : 32.0};
  const job::Cost pass = sweep_cost(scope, value, scope.reach + 1);
  const double walled_cols = has_walls ? static_cast<double>(grid.cols()) : 0;
  // Six bytes for a logarithm and a shade, and later for the picture that is made of them.
  const double bytes =
      pass.bytes + walled_cols + (6.0 * static_cast<double>(shading.rows * shading.cols));
  Banding banding = through ? choose_banding(scope, value, 0x1p22, bytes, budget)
                            : Banding{.cost = {.bytes = bytes}};
  banding.cost.seconds +=
      (2 * pass.seconds) + (static_cast<double>(grid.rows()) * walled_cols * 1e-9);
  budget.require(banding.cost, "this picture", "draw a smaller grid");

  job::Monitor monitor(options.control);
  std::vector<float> heights(static_cast<std::size_t>(shading.rows * shading.cols), no_path);
  if (area && doubles_suffice) {
    Surveyor<double>(scope, shading, heights, monitor).run(options.counts, banding.band_rows);
  } else if (area) {
    Surveyor<long double>(scope, shading, heights, monitor).run(options.counts, banding.band_rows);
  }
  const double lowest = through ? std::max<double>(least(heights, 0), least_share) : 0;
  shading.shades = shades_of(heights, lowest, shading.highest);
  shading.lowest = lowest * log10_of_2;
  shading.highest *= log10_of_2;
  if (has_walls) {
    mark_blocked(grid, shading, monitor);
  }
  return shading;
}

std::vector<std::uint8_t> shade_table(const Table& table) {
  const Window window = table.window;
  std::vector<float> heights;
  for (Index row = window.first.row; row <= window.last.row; ++row) {
    for (Index col = window.first.col; col <= window.last.col; ++col) {
      const auto [mantissa, exponent] = table.at({row, col}).approximation();
      const double height = std::log2(mantissa) + static_cast<double>(exponent);
      heights.push_back(mantissa == 0 ? no_path : static_cast<float>(height));
    }
  }
  const float highest = std::max(0.0F, *std::max_element(heights.begin(), heights.end()));
  double lowest = least(heights, highest);
  if (table.counts == Counts::through) {
    lowest = std::max(lowest, highest + least_share);
  }
  std::vector<std::uint8_t> shades = shades_of(heights, lowest, highest);
  for (Index index = 0; std::uint8_t& shade : shades) {
    const Position at{window.first.row + (index / window.cols()),
                      window.first.col + (index % window.cols())};
    shade = table.grid.cell(at).rule == Rule::blocked ? shade_blocked : shade;
    ++index;
  }
  return shades;
}

}  // namespace pathcount
