#include "engine/best_sum.hpp"

#include "engine/count_job.hpp"
#include "engine/route/route_search.hpp"
#include "engine/row/row_sweep.hpp"
#include "sweep/estimate.hpp"
#include "sweep/total.hpp"

namespace pathcount::engine {

std::optional<mpz_class> best_sum(const Grid& grid, const Control& control) {
  const grid::Moves moves(grid);
  const std::optional<sweep::Scope> scope = sweep::whole_scope(moves, control);
  if (!scope || !grid::stops_are_feasible(grid)) {
    return std::nullopt;
  }
  Attempts attempts{
      {Method::reference, sweep::forward_cost(*scope, sweep::value_cost(*scope, std::nullopt)),
       [&](job::Monitor& monitor) {
         return Answer{.best_sum = sweep::sweep_total(*scope, std::nullopt, monitor).sum};
       }}};
  // A method that always counts does so most cheaply modulo 1.
  const Question question =
      whole_question(grid, {.numbers = Numbers::modulo(1), .control = control}, 0);
  for (const Shortcut* shortcut : {&row_sweep_of_sums, &route_search}) {
    shortcut->offer(question, Method::band, attempts);
  }
  const job::Budget budget(control);
  sort_attempts(attempts, budget);
  budget.require(attempts.front().cost, "finding the best sum", "use a smaller grid");
  job::Monitor monitor(control);
  return attempts.front().run(monitor).value().best_sum;
}

}  // namespace pathcount::engine
