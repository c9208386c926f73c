#include "explain/cell_counts.hpp"

#include <deque>

#include "engine/count_job.hpp"
#include "grid/directions.hpp"

namespace pathcount::explaining {
namespace {

/// Planning a count takes up to about this long.
constexpr double seconds_a_plan = 1e-4;
constexpr double most_cells = 256;

Grid question_of(Grid grid, Counts counts, Position cell) {
  if (counts == Counts::through) {
    grid.add_via(cell);
    return grid;
  }
  grid.clear_via();
  counts == Counts::to ? grid.set_goal(cell) : grid.set_start(cell);
  return grid;
}

}  // namespace

std::optional<std::vector<Number>> count_each_cell(const Grid& grid, const TableOptions& options,
                                                   Window window, double sweep_seconds) {
  // A via cell would change which paths are the best, and a goal would end those that return to it.
  const bool accepts = !options.by_heading && !options.sums && grid::order_of(grid.steps()) &&
                       (options.counts != Counts::through || !grid.conditions().keep);
  const double cells =
      options.diagonal ? static_cast<double>(window.rows()) : grid::cell_count(window);
  job::Cost cost{.seconds = cells * seconds_a_plan};
  const auto is_worth_it = [&] {
    return cost.seconds < sweep_seconds / 2 && job::Budget(options.control).allows(cost);
  };
  if (!accepts || cells > most_cells || !is_worth_it()) {
    return std::nullopt;
  }
  const CountOptions count{.numbers = options.numbers, .control = options.control};
  std::deque<engine::CountJob> jobs;
  const Index width = options.diagonal ? 1 : window.cols();
  for (Index index = 0; index < window.rows() * width; ++index) {
    const Position at{window.first.row + (index / width),
                      window.first.col + (options.diagonal ? index : index % width)};
    cost = engine::in_turn(
        cost, jobs.emplace_back(question_of(grid, options.counts, at), count).worst_cost());
    if (!is_worth_it()) {
      return std::nullopt;
    }
  }
  job::Monitor monitor(options.control);
  std::vector<Number> counts;
  for (engine::CountJob& each : jobs) {
    std::optional<engine::Outcome> outcome = each.run(monitor);
    if (!outcome) {
      return std::nullopt;
    }
    counts.push_back(std::move(outcome->answer.value));
  }
  return counts;
}

}  // namespace pathcount::explaining
