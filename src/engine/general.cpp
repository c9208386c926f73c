#include "engine/general.hpp"

#include "sweep/estimate.hpp"
#include "sweep/total.hpp"

namespace pathcount::engine {
namespace {

/// The sweep of a count keeps no cells, so it has nothing of its own to hold to the limits.
const Control unchecked{.force = true};

}  // namespace

void offer_general_sweep(const Question& question, Method method, Attempts& attempts) {
  if (question.is(Numbers::Kind::approximate) && !question.sweep_keeps_tolerance<long double>()) {
    return;
  }
  const grid::Moves moves(question.grid);
  const sweep::Scope scope(moves, question.area(), unchecked);
  attempts.push_back({method,
                      sweep::forward_cost(scope, sweep::value_cost(scope, question.numbers)),
                      [&question, moves](job::Monitor& monitor) {
                        const sweep::Scope whole(moves, question.area(), unchecked);
                        return Answer{sweep::sweep_total(whole, question.numbers, monitor).count};
                      }});
}

}  // namespace pathcount::engine
