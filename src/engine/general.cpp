// The general sweep as a method. The shortcuts are tested against it.
#include "engine/offers.hpp"
#include "sweep/estimate.hpp"
#include "sweep/total.hpp"

namespace pathcount::engine {

void offer_general_sweep(const Question& question, Offers& offers) {
  // This sweep keeps no cells, so it has nothing of its own to hold to the limits.
  static const Control unchecked{.force = true};
  const bool counts = offers.wanted != Wanted::best_sum;
  const auto numbers = counts ? std::optional(question.numbers) : std::nullopt;
  if (numbers == Numbers::approximate() && !question.sweep_keeps_tolerance<long double>()) {
    return;
  }
  const grid::Moves moves(
      question.grid,
      {.counts_paths = counts, .by = question.by, .most_moves = question.most_moves});
  const auto run = [&question, moves, numbers](job::Monitor& monitor) {
    const sweep::Scope scope(moves, question.area(), unchecked);
    if (question.by) {
      return Answer{.by_value = sweep::sweep_by_value(scope, question.numbers, monitor)};
    }
    sweep::Total total = sweep::sweep_total(scope, numbers, monitor);
    return Answer{.value = std::move(total.count), .best_sum = std::move(total.sum)};
  };
  const sweep::Scope scope(moves, question.area(), unchecked);
  offers.add(sweep::forward_cost(scope, sweep::value_cost(scope, numbers)), run);
}

}  // namespace pathcount::engine
