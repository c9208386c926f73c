#include "engine/by_value.hpp"

#include <algorithm>

#include "arith/integers.hpp"
#include "engine/planner.hpp"
#include "sweep/estimate.hpp"
#include "sweep/total.hpp"

namespace pathcount::engine {
namespace {

/// A bound on the moves of the paths that count. Throws InputError if they are endless, which a
/// sweep that left out the longer ones would not notice.
Index bound_moves(const sweep::Scope& scope, job::Monitor& monitor) {
  job::Budget(*scope.control)
      .require(sweep::forward_cost(scope, sweep::value_cost(scope, std::nullopt)),
               "counting by value", "use a smaller grid");
  const sweep::Total total = sweep::sweep_total(scope, std::nullopt, monitor);
  const grid::Moves& moves = *scope.moves;
  const double most =
      total.sum ? moves.most_moves(moves.sum_of(arith::to_wide(*total.sum))) : moves.most_moves();
  return total.count.is_zero() ? 0 : static_cast<Index>(std::min(most, scope.nodes()));
}

}  // namespace

std::vector<CountOfValue> count_by_value(const Grid& grid, By by, const CountOptions& options) {
  const grid::Moves moves(grid);
  if (!grid::stops_are_feasible(grid)) {
    return {};
  }
  Question question = whole_question(grid, options, arith::approximation_budget);
  if (by == By::sum) {
    question.grid = grid;  // Its weights are not idle.
  }
  question.by = by;
  if (moves.can_return() && !grid.conditions().moves && !grid::avoids_itself(grid)) {
    job::Monitor monitor(options.control);
    question.most_moves = bound_moves(*sweep::whole_scope(moves, options.control), monitor);
  }
  Attempts attempts = attempts_at(Wanted::by_value, question, options.method);
  if (attempts.empty() && options.method) {
    throw InputError("method-cannot-serve",
                     {"the {} method cannot count by value", to_string(*options.method)},
                     {"leave out {}", Setting{"method"}});
  }
  if (attempts.empty()) {
    throw LimitError(
        "error-bound",
        "no method within the limits can keep the relative error under 1e-9 on this grid");
  }
  return run_cheapest(std::move(attempts), "counting by value", options.control).by_value;
}

}  // namespace pathcount::engine
