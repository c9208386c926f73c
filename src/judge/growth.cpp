#include "judge/growth.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "judge/diagnosis.hpp"
#include "judge/probes.hpp"

namespace pathcount::judge {
namespace {

// A square has nearly four times the paths of the one before, and 10^14 at a side of 26.
constexpr double growth_a_side = 3.5;
constexpr Index first_side = 4;
constexpr Index hopeless_side = 26;

/// Whether the last step at least doubled the time, which a polynomial does not do at these sizes,
/// and did so from times long enough to measure, which a loop that never ends does not.
bool multiplies(const std::vector<double>& times, double patience) {
  if (times.size() < 3) {
    return false;
  }
  const double startup = std::ranges::min(times);
  const double last = times.back() - startup;
  const double before = times[times.size() - 2] - startup;
  return last >= patience / 12 && last >= 2 * before && before >= last / 20;
}

std::optional<Failure> climb(Runner& runner, Sealed sealed, Index last_side) {
  const auto square = [&](Index side) {
    return runner.test_of(plain_case(runner.spec(), side, side, sealed));
  };
  if (!runner.batched(square(last_side), runner.brief()).over_a_limit()) {
    return std::nullopt;
  }
  const double patience = std::max(1.0, runner.full() / 6);
  std::vector<double> times;
  Index side = first_side;
  for (; side <= last_side; ++side) {
    const Outcome outcome = runner.alone(square(side), patience);
    if (outcome.over_a_limit()) {
      break;
    }
    times.push_back(outcome.turn.seconds);
  }
  if (!multiplies(times, patience)) {
    return std::nullopt;
  }
  // Aim at twice the limit, so that the case fails on the user's next run too.
  const double measured = times.back() - std::ranges::min(times);
  const double steps = std::log(2 * runner.full() / measured) / std::log(growth_a_side);
  side = std::clamp(side - 1 + static_cast<Index>(std::ceil(steps)), first_side, last_side);
  for (; side <= last_side; ++side) {
    NamedCase test = square(side);
    if (Outcome outcome = runner.alone(test, runner.full()); outcome.over_a_limit()) {
      return Failure{std::move(test), std::move(outcome), Mistake::exponential};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Failure> find_exponential(Runner& runner) {
  const Index last_side = std::min(hopeless_side, runner.spec().rows.high);
  if (!is_diagnosed(runner.spec()) || last_side < first_side) {
    return std::nullopt;
  }
  // A memo that takes 0 for "not computed" is slow only where counts are 0.
  for (const Sealed sealed : {Sealed::nothing, Sealed::goal, Sealed::start}) {
    if (auto failure = climb(runner, sealed, last_side)) {
      return failure;
    }
  }
  return std::nullopt;
}

}  // namespace pathcount::judge
