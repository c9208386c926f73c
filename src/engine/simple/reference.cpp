// Answers about simple paths from the search that visits each, and numbers them in its order.
#include <algorithm>
#include <functional>
#include <map>

#include "arith/integers.hpp"
#include "engine/offers.hpp"
#include "engine/simple/search.hpp"
#include "engine/simple/tally.hpp"

namespace pathcount::engine {
namespace {

/// The paths count as their factors if `weighs`, and else as 1.
SimpleTally search_all(const grid::Moves& moves, bool weighs, job::Monitor& monitor) {
  const std::optional<By> by = moves.options().by;
  SimpleTally tally;
  BestPaths one;
  for (SimpleSearch search(moves); search.next(monitor);) {
    const grid::Totals& totals = search.path().back().totals;
    one.cost = moves.sum_of(totals.sum);
    one.paths = 1;
    for (std::size_t stop = 1; weighs && !moves.factors().empty() && stop < search.path().size();
         ++stop) {
      one.paths *= moves.factors()[search.path()[stop].step];
    }
    add_paths(tally, by == By::sum ? totals.sum : (by == By::turns ? totals.turns : totals.moves),
              one);
  }
  return tally;
}

/// The search's estimate can be far too low, so it does not compete with a method that has a
/// chance.
bool is_needed(const Question& question, const Attempts& attempts) {
  constexpr double hour = 3600;
  return grid::avoids_itself(question.grid) &&
         std::ranges::none_of(attempts,
                              [](const Attempt& other) { return other.cost.seconds < hour; });
}

job::Cost search_cost(const grid::Moves& moves) {
  const double cells = grid::cell_count(grid::all_cells(moves.grid()));
  // Only a grid of a few rows has few paths at that size, and setting up the search takes too long.
  constexpr double most_cells = 1 << 20;
  return {cells > most_cells ? 1e30 : SimpleSearch(moves).seconds(), 100 * cells};
}

/// Only the paths whose cost is `best` have numbers.
std::vector<std::vector<Position>> searched_paths(const grid::Moves& moves, arith::SignedWide best,
                                                  const std::vector<mpz_class>& numbers,
                                                  job::Monitor& monitor) {
  std::multimap<mpz_class, std::size_t> wanted;
  for (const mpz_class& number : numbers) {
    wanted.emplace(number, wanted.size());
  }
  std::vector<std::vector<Position>> paths(numbers.size());
  mpz_class number = 0;
  for (SimpleSearch search(moves); !wanted.empty() && search.next(monitor);) {
    if (moves.sum_of(search.path().back().totals.sum) == best) {
      for (; !wanted.empty() && wanted.begin()->first == number; wanted.erase(wanted.begin())) {
        paths[wanted.begin()->second] = search.cells();
      }
      ++number;
    }
  }
  return paths;
}

}  // namespace

void offer_simple_search(const Question& question, Offers& offers) {
  if (!is_needed(question, offers.attempts)) {
    return;
  }
  const bool numbers_paths = offers.wanted == Wanted::numbered_paths;
  const grid::Moves moves = moves_of(question);
  const auto run = [&question, moves, numbers_paths](job::Monitor& monitor) {
    Answer answer = answer_of(search_all(moves, !numbers_paths, monitor), question);
    if (numbers_paths) {
      const arith::SignedWide best = moves.sum_of(arith::to_wide(answer.best_sum.value_or(0)));
      answer.paths_at = std::bind_front(searched_paths, moves, best);
    }
    return answer;
  };
  const job::Cost once = search_cost(moves);
  offers.add(numbers_paths ? in_turn(once, once) : once, run);
}

}  // namespace pathcount::engine
