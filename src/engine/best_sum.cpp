#include "engine/best_sum.hpp"

#include "engine/planner.hpp"
#include "grid/moves.hpp"

namespace pathcount::engine {

std::optional<mpz_class> best_units(const Grid& grid, const Control& control) {
  if (!grid::stops_are_feasible(grid)) {
    return std::nullopt;
  }
  const Question question = whole_question(grid, {.control = control}, 0);
  return run_cheapest(attempts_at(Wanted::best_sum, question), "finding the best sum", control)
      .best_sum;
}

std::optional<Answer> shortcut_to_best_path(const Grid& grid, const Control& control) {
  if (!grid::stops_are_feasible(grid)) {
    return std::nullopt;
  }
  const Question question = whole_question(grid, {.control = control}, 0);
  Attempts attempts = attempts_at(Wanted::best_path, question);
  return try_cheapest(attempts, control);
}

std::optional<Amount> best_sum(const Grid& grid, const Control& control) {
  const grid::Moves moves(grid, {.counts_paths = false});
  const std::optional<mpz_class> units = best_units(grid, control);
  return units ? std::optional(moves.sums().amount(*units)) : std::nullopt;
}

}  // namespace pathcount::engine
