#include "engine/closed/strip_powers.hpp"

#include <cstdlib>
#include <numeric>

namespace pathcount::engine {
namespace {

constexpr Index most_slots = Index{1} << 14U;
constexpr Index most_strip_cells = 512;
constexpr Index largest_clock_part = 8;

/// Of the short clocks, the one that gives the smallest matrix, and then the fewest slots.
void choose_clock(Strip& strip) {
  for (Index rows = -largest_clock_part; rows <= largest_clock_part; ++rows) {
    for (Index cols = -largest_clock_part; cols <= largest_clock_part; ++cols) {
      const Step clock{rows, cols};
      const Index period = std::abs(cross(strip.wall.normal, clock));
      Index depth = 0;
      for (const Step step : strip.steps) {
        depth = std::max(depth, dot(clock, step) > 0 ? dot(clock, step) : most_slots + 1);
      }
      if (period > 0 && depth <= most_slots / strip.width &&
          (strip.depth == 0 ||
           std::pair(depth * strip.period, depth) < std::pair(strip.depth * period, strip.depth))) {
        strip.clock = clock;
        strip.depth = depth;
        strip.period = period;
      }
    }
  }
}

}  // namespace

std::optional<Strip> Strip::of(const Grid& grid, Window area, const std::vector<Wall>& walls) {
  Strip strip{.start = grid.start(), .steps = grid.steps()};
  const Step first = strip.steps.front();
  if (walls.size() == 2) {
    strip.wall = walls[0];
    strip.width = walls[0].bound + walls[1].bound + 1;
  } else if (std::max(std::abs(first.rows), std::abs(first.cols)) <= most_slots &&
             std::all_of(strip.steps.begin(), strip.steps.end(),
                         [&](Step step) { return cross(first, step) == 0; })) {
    const Index common = std::gcd(first.rows, first.cols);
    strip.wall.normal = {first.cols / common, -first.rows / common};
    strip.wall.bound = -strip.wall.gap(strip.start);
  } else if (walls.empty()) {
    strip.wall =
        area.cols() < area.rows() ? Wall{{0, 1}, area.last.col} : Wall{{1, 0}, area.last.row};
    strip.width = std::min(area.rows(), area.cols());
  } else {
    return std::nullopt;
  }
  choose_clock(strip);
  // For each gap, one tick in a period has a cell.
  if (strip.depth == 0 || strip.period > most_slots ||
      strip.depth * strip.width > most_strip_cells * strip.period) {
    return std::nullopt;
  }
  strip.length = std::max<Index>(strip.time(grid.goal()), 0);
  const Step normal = strip.wall.normal;
  for (Index slot = 0; slot < strip.depth * strip.width; ++slot) {
    // By Cramer's rule, the way from the start to this slot is these numbers over the period.
    const Index ticks = slot / strip.width;
    const Index across = strip.wall.gap(strip.start) - (slot % strip.width);
    if (((across * strip.clock.cols) - (ticks * normal.cols)) % strip.period == 0 &&
        ((across * strip.clock.rows) - (ticks * normal.rows)) % strip.period == 0) {
      strip.cells.push_back(static_cast<std::size_t>(slot));
    }
  }
  return strip;
}

}  // namespace pathcount::engine
