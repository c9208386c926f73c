#include "explain/sweep_cost.hpp"

#include <algorithm>
#include <cmath>

namespace pathcount {

double count_bits(const Grid& grid, Window area) {
  const auto down = static_cast<double>(area.rows() - 1);
  const auto right = static_cast<double>(area.cols() - 1);
  if (grid.has_default_steps()) {
    // The entropy bound on the binomial coefficient. Jumps only take paths away.
    const auto part = [&](double moves) {
      return moves > 0 ? moves * std::log2((down + right) / moves) : 0;
    };
    return part(down) + part(right) + 1;
  }
  Index shortest = 2 * max_side;
  for (const Step step : grid.steps()) {
    shortest = std::min(shortest, step.rows + step.cols);
  }
  const auto choices = static_cast<double>(grid.steps().size());
  return ((down + right) / static_cast<double>(shortest) * std::log2(choices)) + 1;
}

ValueCost value_cost(const Grid& grid, Window area, Numbers numbers) {
  if (numbers.kind() == Numbers::Kind::modular) {
    return {.seconds = 3e-9, .bytes = 8};
  }
  if (numbers.kind() == Numbers::Kind::approximate) {
    return {.seconds = 8e-9, .bytes = 32};
  }
  constexpr double integer_overhead = 48;
  const double words = count_bits(grid, area) / 64;
  return {.seconds = 12e-9 + (words * 0.5e-9), .bytes = integer_overhead + (words * 8)};
}

job::Cost sweep_cost(const Scope& scope, ValueCost value, Index rows_held) {
  constexpr double row_seconds = 1e-7;
  const auto additions = static_cast<double>(scope.grid->steps().size() + scope.lanes - 1);
  const double cell_bytes = (static_cast<double>(scope.lanes) * value.bytes) + 1;
  return {.seconds = (scope.cells() * additions * value.seconds) +
                     (static_cast<double>(scope.area.rows()) * row_seconds),
          .bytes = static_cast<double>(scope.area.cols()) *
                   ((static_cast<double>(rows_held) * cell_bytes) + Frame::column_bytes)};
}

Banding choose_banding(const Scope& scope, ValueCost value, double ample_bytes, double other_bytes,
                       const job::Budget& budget) {
  const Index rows = scope.area.rows();
  Banding whole{rows, sweep_cost(scope, value, rows)};
  const bool ample = whole.cost.bytes <= ample_bytes;
  whole.cost.bytes += other_bytes;
  const double best = std::sqrt(static_cast<double>(rows * std::max<Index>(scope.reach, 1)));
  const auto band_rows = static_cast<Index>(std::ceil(best));
  const Index held = band_rows + (scope.reach * (((rows - 1) / band_rows) + 1));
  if (held >= rows || (ample && budget.allows(whole.cost))) {
    return whole;
  }
  const job::Cost pass = sweep_cost(scope, value, held);
  return {band_rows, {.seconds = 2 * pass.seconds, .bytes = pass.bytes + other_bytes}};
}

double roundings(const Grid& grid, Window area) {
  // A move over k cells is followed, in the sum where it lands, by at most k moves of each step,
  // and then by the sum of the lanes.
  return 2 * static_cast<double>(grid.steps().size()) *
         static_cast<double>(area.rows() + area.cols());
}

}  // namespace pathcount
