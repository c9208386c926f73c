// Surveys in scaled doubles, and keeps one logarithm for each shade until the ends of the scale are
// known.
#include "explain/shading.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "explain/survey.hpp"
#include "grid/plane_bits.hpp"
#include "grid/storage.hpp"

namespace pathcount::explaining {
namespace {

constexpr float no_path = -std::numeric_limits<float>::infinity();
/// A backward table that fits the cache is held whole. A larger one is faster in bands.
constexpr double ample_picture_bytes = 0x1p22;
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

using Real = arith::Scaled<double>;

double log2_of(const Real& value) { return value.exponent + std::log2(value.mantissa); }

/// Raises each height to the logarithm of the largest count in its square, or under `through` of
/// the largest share, and sets the top of the scale.
template <class Semiring>
void measure_heights(const Survey& survey, Shading& shading, std::vector<float>& heights,
                     job::Monitor& monitor) {
  SurveyRows<Semiring> rows({}, survey, monitor);
  const bool through = survey.options().counts == Counts::through;
  const Real total = through ? arith::count_in(rows.total()) : Real::one();
  if (total.is_zero()) {
    return;
  }
  const double ground = log2_of(total);
  const Index scale = shading.scale;
  const Index left = survey.seen()->first.col;
  Real most;
  rows.run([&](Index row, auto counts, auto /*parts*/) {
    float* height = heights.data() + (row / scale * shading.cols) + (left / scale);
    for (Index next = 0, end = scale - (left % scale); next < std::ssize(counts);
         end += scale, ++height) {
      Real largest;
      for (; next < std::min<Index>(end, std::ssize(counts)); ++next) {
        largest = std::max(largest, arith::count_in(counts[static_cast<std::size_t>(next)]));
      }
      if (!largest.is_zero()) {
        most = std::max(most, largest);
        *height = std::max(*height, static_cast<float>(log2_of(largest) - ground));
      }
    }
  });
  most = through ? total : most;
  shading.most = most.approximation();
  shading.highest = most.is_zero() ? 0 : log2_of(most) - ground;
}

/// Raises to 0 the height of each square with a cell that some path counts for. The survey is of
/// sums.
void mark_best_paths(const Survey& survey, const Shading& shading, std::vector<float>& heights,
                     job::Monitor& monitor) {
  using Semiring = arith::LeastSum<arith::Existence>;
  SurveyRows<Semiring> rows({}, survey, monitor);
  const bool through = survey.options().counts == Counts::through;
  rows.run([&](Index row, auto sums, auto /*parts*/) {
    for (Index col = survey.seen()->first.col; const Semiring::Value& paths : sums) {
      if (!Semiring::is_zero(paths) && (!through || paths.sum == rows.total().sum)) {
        heights[static_cast<std::size_t>((row / shading.scale * shading.cols) +
                                         (col / shading.scale))] = 0;
      }
      ++col;
    }
  });
}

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
    grid::for_each_bit(block.bits(grid::Plane::blocked, row - block.origin().row),
                       {0, grid.cols() - 1},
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

std::vector<float> heights_of_counts(const Table& table) {
  std::vector<float> heights;
  grid::for_each_cell(table.window, [&](Position at) {
    const auto [mantissa, exponent] = table.at(at).approximation();
    const double height = std::log2(std::abs(mantissa)) + static_cast<double>(exponent);
    heights.push_back(mantissa == 0 ? no_path : static_cast<float>(height));
  });
  return heights;
}

/// Sums are shaded evenly, not by their logarithms: from 0 for the worst to 1 for the best.
std::vector<float> heights_of_sums(const Table& table) {
  std::vector<mpq_class> sums;
  for (const auto& sum : table.best_sums) {
    if (sum) {
      sums.emplace_back(sum->fraction() * (table.grid.conditions().keep == Keep::max ? 1 : -1));
    }
  }
  const auto [worst, best] = std::ranges::minmax_element(sums);
  std::vector<float> heights(table.best_sums.size(), no_path);
  for (std::size_t cell = 0, next = 0; cell < heights.size(); ++cell) {
    if (table.best_sums[cell]) {
      const mpq_class share =
          *best == *worst ? 1 : mpq_class((sums[next++] - *worst) / (*best - *worst));
      heights[cell] = static_cast<float>(share.get_d());
    }
  }
  return heights;
}

Shading shade_cells(const Grid& grid, const ShadingOptions& options, bool is_counted) {
  const Index scale = ((std::max(grid.rows(), grid.cols()) - 1) / options.longest_side) + 1;
  Shading shading{.rows = ((grid.rows() - 1) / scale) + 1,
                  .cols = ((grid.cols() - 1) / scale) + 1,
                  .scale = scale,
                  .is_counted = is_counted};
  const bool through = options.counts == Counts::through;
  const bool has_walls = grid.may_use(Rule::blocked) || grid.has_region();
  const TableOptions counts{
      .counts = options.counts, .control = options.control, .sums = !is_counted};
  Survey survey(grid, counts, grid::all_cells(grid));
  // A scaled double takes half the time and memory of the long one.
  sweep::ValueCost value = survey.value_cost(Numbers::approximate());
  value = {value.seconds / 2, value.bytes - sizeof(Real)};
  const double walled_cols = has_walls ? static_cast<double>(grid.cols()) : 0;
  // Six bytes for a logarithm and a shade, and later for the picture that is made of them.
  const double bytes = walled_cols + (6.0 * static_cast<double>(shading.rows * shading.cols));
  job::Cost cost = survey.plan(value, ample_picture_bytes, bytes);
  cost.seconds += static_cast<double>(grid.rows()) * walled_cols * 1e-9;
  job::Budget(options.control).require(cost, "this picture", "draw a smaller grid");

  job::Monitor monitor(options.control);
  std::vector<float> heights(static_cast<std::size_t>(shading.rows * shading.cols), no_path);
  using Counting = arith::ApproximateArithmetic<double>;
  if (survey.seen() && !is_counted) {
    mark_best_paths(survey, shading, heights, monitor);
  } else if (survey.seen()) {
    (grid.conditions().keep ? measure_heights<arith::LeastSum<Counting>>
                            : measure_heights<Counting>)(survey, shading, heights, monitor);
  }
  const double lowest =
      through ? std::max<double>(least(heights, 0), least_share) : least(heights, 0);
  shading.shades = shades_of(heights, lowest, shading.highest);
  shading.lowest = lowest * log10_of_2;
  shading.highest *= log10_of_2;
  if (has_walls) {
    mark_blocked(grid, shading, monitor);
  }
  return shading;
}

}  // namespace

Grid without_signs(Grid grid) {
  Conditions conditions = grid.conditions();
  for (StepValue& factor : conditions.factor) {
    factor.value = abs(factor.value);
  }
  grid.set_conditions(std::move(conditions));
  return grid;
}

std::vector<std::uint8_t> shade_table(const Table& table) {
  const std::vector<float> heights = table.sums ? heights_of_sums(table) : heights_of_counts(table);
  const float greatest = std::ranges::max(heights);
  const float highest = greatest == no_path ? 0 : greatest;
  double lowest = least(heights, highest);
  if (table.counts == Counts::through && !table.sums) {
    lowest = std::max(lowest, highest + least_share);
  }
  std::vector<std::uint8_t> shades = shades_of(heights, lowest, highest);
  auto shade = shades.begin();
  grid::for_each_cell(table.window, [&](Position at) {
    *shade = table.grid.cell(at).rule == Rule::blocked ? shade_blocked : *shade;
    ++shade;
  });
  return shades;
}

}  // namespace pathcount::explaining

pathcount::Shading pathcount::shade(const Grid& grid, const ShadingOptions& options) {
  if (options.longest_side < 1) {
    throw InputError("bad-longest-side",
                     {"the longest side must be at least 1, not {}", options.longest_side});
  }
  try {
    return explaining::shade_cells(explaining::without_signs(grid), options, true);
  } catch (const InputError& error) {
    if (!is_uncountable(error)) {
      throw;
    }
    return explaining::shade_cells(grid, options, false);
  }
}
