#include "judge/mistakes/growth.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

#include "cases/shapes.hpp"
#include "judge/mistakes/probes.hpp"

namespace pathcount::judge {
namespace {

// The slowest growth in any problem is that of the Fibonacci numbers, which reach 10^10 at 48.
constexpr double least_growth = 1.55;
constexpr Index hopeless_side = 48;

/// By how much the last step multiplied the time. It is 0 unless that is more than a polynomial
/// does at these sizes, from times long enough to measure, which a loop that never ends lacks.
double growth_of(const std::vector<double>& times, double patience) {
  if (times.size() < 3) {
    return 0;
  }
  const double startup = std::ranges::min(times);
  const double last = times.back() - startup;
  const double before = times[times.size() - 2] - startup;
  const bool grows = last >= patience / 12 && last >= least_growth * before && before >= last / 20;
  return grows ? last / before : 0;
}

std::optional<Failure> climb(Runner& runner, const Family& family, std::span<const Case> inputs) {
  const double patience = std::max(0.6, runner.full() / 12);
  std::vector<double> times;
  for (const Case& input : inputs) {
    // Times that grow by least_growth add up to less, so a deadline never costs the name.
    if (std::reduce(times.begin(), times.end()) > 3 * patience && !runner.can_spare(0)) {
      break;
    }
    const Outcome outcome = runner.alone(runner.test_of(input), patience);
    if (outcome.over_a_limit()) {
      break;
    }
    times.push_back(outcome.turn.seconds);
    if (times.back() * growth_of(times, patience) > patience) {
      break;  // The next side would only be waited out.
    }
  }
  const double growth = std::min(growth_of(times, patience), 3.5);
  if (growth == 0) {
    return std::nullopt;
  }
  // Aim at twice the limit, so that the case fails on the user's next run too.
  const double measured = times.back() - std::ranges::min(times);
  const double steps = std::max(0.0, std::log(2 * runner.full() / measured) / std::log(growth));
  const std::size_t aim = times.size() - 1 + static_cast<std::size_t>(std::ceil(steps));
  for (const Case& input : inputs.subspan(std::min(aim, inputs.size() - 1))) {
    NamedCase test = runner.test_of(input);
    if (Outcome outcome = runner.alone(test, runner.full()); outcome.over_a_limit()) {
      return Failure{std::move(test), std::move(outcome), family.mistake};
    }
  }
  return std::nullopt;
}

}  // namespace

/// A memo that takes 0 for "not computed" is slow only where the right values are 0.
std::vector<Family> families_of(const Spec& spec) {
  const auto sealed = [&spec](Sealed where) {
    return [&spec, where](Index side) { return plain_case(spec, side, side, where); };
  };
  if (spec.values != problems::Values::weights) {
    return {{sealed(Sealed::nothing), Mistake::exponential},
            {sealed(Sealed::goal), Mistake::memo_of_zero},
            {sealed(Sealed::start), Mistake::memo_of_zero}};
  }
  // Every step right or down falls, or rises, unless it is onto a goal that is out of reach.
  const auto slope = [&spec](Index rise, bool reaches_goal) {
    return [&spec, rise, reaches_goal](Index side) {
      const Case size = cases::fitted(spec, side, side);
      const Index top = rise < 0 ? size.rows + size.cols : std::abs(rise);
      return cases::filled(spec, size, [&](Position at) {
        const bool is_goal = at == Position{size.rows - 1, size.cols - 1};
        return top + (is_goal && !reaches_goal ? 0 : rise * (at.row + at.col));
      });
    };
  };
  return {{slope(1, true), Mistake::exponential},
          {slope(-1, true), Mistake::exponential},
          {slope(-1, false), Mistake::memo_of_zero},
          {slope(0, true), Mistake::memo_of_zero}};
}

std::optional<Failure> find_exponential(Runner& runner) {
  Index quick_cells = 0;
  for (const Family& family : families_of(runner.spec())) {
    std::vector<Case> inputs;
    for (Index side = first_timed_side; side <= hopeless_side; ++side) {
      cases::Random random(1);
      Case input = cases::conformed(runner.spec(), family.of_side(side), random, true);
      if ((inputs.empty() || input != inputs.back()) && cases::is_legal(runner.spec(), input)) {
        inputs.push_back(std::move(input));
      }
    }
    if (inputs.empty()) {
      continue;
    }
    if (runner.batched(runner.test_of(inputs.back()), runner.brief()).over_a_limit()) {
      // A memo is blamed only if as large an input without the zeros is quick. Under a bound on the
      // answer there may be none, and without rules it is not known where the zeros are.
      std::optional<Failure> failure = climb(runner, family, inputs);
      if (failure && (failure->cells() > quick_cells || !runner.spec().has_rules())) {
        failure->mistake = Mistake::exponential;
      }
      return failure;
    }
    if (family.mistake == Mistake::exponential) {
      quick_cells = std::max(quick_cells, inputs.back().cells());
    }
  }
  return std::nullopt;
}

}  // namespace pathcount::judge
