#include "engine/simple/tally.hpp"

#include "arith/factors.hpp"

namespace pathcount::engine {

void add_paths(SimpleTally& tally, arith::SignedWide value, const BestPaths& more) {
  const auto [known, is_new] = tally.try_emplace(value, more);
  if (!is_new && more.cost == known->second.cost) {
    known->second.paths += more.paths;
  } else if (more.cost < known->second.cost) {
    known->second = more;
  }
}

Answer answer_of(const SimpleTally& tally, const Question& question) {
  const grid::Moves moves = moves_of(question);
  SimpleTally all;
  for (const auto& [value, best] : tally) {
    add_paths(all, 0, best);
  }
  Answer answer{.value = arith::number_in(question.numbers, all.empty() ? 0 : all[0].paths)};
  for (const auto& [value, best] : tally) {
    if (best.cost == all[0].cost) {
      answer.best_sum = arith::to_integer(moves.sum_of(best.cost));
      const mpz_class units = arith::to_integer(value);
      answer.by_value.push_back(
          {question.by == By::sum ? moves.sums().amount(units) : Amount(units),
           arith::number_in(question.numbers, best.paths)});
    }
  }
  return answer;
}

grid::Moves moves_of(const Question& question) {
  return grid::Moves(question.grid, {.counts_paths = false, .by = question.by});
}

}  // namespace pathcount::engine
