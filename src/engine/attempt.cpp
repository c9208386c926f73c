#include "engine/attempt.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/timings.hpp"
#include "grid/rules.hpp"
#include "grid/sums.hpp"
#include "job/team.hpp"
#include "platform/machine.hpp"
#include "sweep/estimate.hpp"

namespace pathcount::engine {

Window Question::area() const {
  const bool spans_ends = !grid.has_several_starts() && !grid.has_several_goals() &&
                          grid::goes_down_and_right(grid.steps());
  return spans_ends ? Window{grid.start(), grid.goal()} : grid::area_of_paths(grid).value();
}

Step Question::reach() const {
  Step reach;
  for (const Step step : grid.steps()) {
    reach = {std::max(reach.rows, std::abs(step.rows)), std::max(reach.cols, std::abs(step.cols))};
  }
  return reach;
}

bool Question::has_corners(Step step) const {
  return grid.conditions().clear_corners && std::abs(step.rows) == 1 && std::abs(step.cols) == 1;
}

double Question::count_bits() const { return sweep::count_bits(grid, area()); }

double Question::sweep_roundings() const {
  const grid::Moves moves(grid, {.by = by, .most_moves = most_moves});
  return sweep::roundings({moves, area(), {}});
}

int Question::threads_for(double seconds) const {
  const double worthwhile = seconds / timing::worth_a_thread;
  return worthwhile < 2 ? 1
                        : static_cast<int>(
                              std::min<double>(worthwhile, job::threads_of({.threads = threads})));
}

Grid without_idle_weights(Grid grid) {
  Conditions conditions = grid.conditions();
  const bool has_costs = !conditions.cost.empty() || conditions.turn_cost || conditions.distance;
  const bool reads_sums = conditions.keep || conditions.divisible_by || conditions.sum;
  if (has_costs && !reads_sums) {
    static_cast<void>(grid::Sums(grid, 1));  // Refuses costs that have no meaning.
    grid.apply({.lifted = {"cost", "turn_cost", "distance"}});
  }
  if (!conditions.order && (!reads_sums || (conditions.order_only && !has_costs))) {
    grid.set_weights(std::nullopt);
    conditions = grid.conditions();
    conditions.order_only = false;
    grid.set_conditions(std::move(conditions));
  }
  return grid;
}

Question whole_question(const Grid& grid, const CountOptions& options, double tolerance) {
  return {.grid = without_idle_weights(grid),
          .contents = GridStorage::contents(grid),
          .numbers = options.numbers,
          .tolerance = tolerance,
          .threads = options.control.threads,
          .cluster = options.control.cluster};
}

double on_threads(double seconds, int threads) {
  return threads == 1 ? seconds : seconds / std::min(threads, platform::usable_cores());
}

}  // namespace pathcount::engine
