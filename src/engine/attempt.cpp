#include "engine/attempt.hpp"

#include <algorithm>
#include <cmath>

#include "engine/timings.hpp"
#include "job/team.hpp"
#include "platform/machine.hpp"

namespace pathcount::engine {

double Question::count_bits() const {
  const auto down = static_cast<double>(rows());
  const auto right = static_cast<double>(cols());
  const double binomial_bits =
      (down * std::log2(length() / down)) + (right * std::log2(length() / right));
  if (grid.has_default_steps()) {
    return binomial_bits;  // Jumps add no paths: each is a run of single steps.
  }
  const std::vector<Step>& steps = grid.steps();
  const double bits_a_move = std::log2(static_cast<double>(steps.size()));
  double shortest = length();
  int level = 0;
  int plumb = 0;
  for (const Step step : steps) {
    shortest = std::min(shortest, static_cast<double>(step.rows + step.cols));
    level += step.rows == 0 ? 1 : 0;
    plumb += step.cols == 0 ? 1 : 0;
  }
  const double free_choice = 1 + (length() / shortest * bits_a_move);
  // Along a thin grid, a path has a choice at every move only if two steps run its way.
  return (down < right ? level : plumb) > 1
             ? free_choice
             : std::min(free_choice, binomial_bits * bits_a_move + 1);
}

// A sweep only adds non-negative numbers, so each path's share of the total is multiplied by
// (1 + e), |e| <= rounding, once for each addition that it passes through, and nothing cancels.
// A path stops on fewer than rows + cols cells. In each it passes through at most one addition for
// every move that can end there and one for every heading. With the default steps and no jumps, all
// but one of those add to 0, which is exact.
double Question::sweep_roundings() const {
  if (grid.has_default_steps() && !uses(Rule::jump)) {
    return length();
  }
  const Index lengths =
      1 + std::min({contents.longest_jump, contents.special, std::max(rows(), cols())});
  const auto steps = static_cast<double>(grid.steps().size());
  const double additions_in_all = 2 * steps * steps * cells();
  return std::min(length() * steps * (static_cast<double>(lengths) + steps), additions_in_all);
}

int Question::threads_for(double seconds) const {
  const double worthwhile = seconds / timing::worth_a_thread;
  return worthwhile < 2 ? 1
                        : static_cast<int>(
                              std::min<double>(worthwhile, job::threads_of({.threads = threads})));
}

double on_threads(double seconds, int threads) {
  return threads == 1 ? seconds : seconds / std::min(threads, platform::usable_cores());
}

job::Cost scalar_number_cost(const Question& question) {
  if (question.is(Numbers::Kind::exact)) {
    const double bytes = question.count_bits() / 8;
    return {8e-9 + (bytes * 0.4 * 6e-11), 48 + bytes};
  }
  return question.is(Numbers::Kind::modular) ? job::Cost{1.5e-9, 8} : job::Cost{9e-9, 32};
}

}  // namespace pathcount::engine
