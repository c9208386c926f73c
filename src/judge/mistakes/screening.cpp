#include "judge/mistakes/screening.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

#include "judge/mistakes/evidence.hpp"
#include "judge/mistakes/growth.hpp"
#include "judge/mistakes/reduction.hpp"
#include "judge/run/deadline.hpp"

namespace pathcount::judge {

std::vector<Case> Suspect::earlier_calls() const {
  std::vector<Case> calls;
  std::ranges::transform(earlier, std::back_inserter(calls),
                         [](const Case* call) { return *call; });
  return calls;
}

/// Once the solution is sure to fail, the last of a deadline goes to finding out why.
bool Screening::must_hurry() {
  constexpr double seconds_to_explain = 10;
  const Deadline* deadline = runner_.deadline();
  is_hurried = deadline != nullptr && deadline->proof() && !runner_.can_spare(seconds_to_explain);
  return is_hurried;
}

/// A failure in a batch is no proof for a deadline until a fresh process repeats it. Some never
/// are, so only the 1st, 2nd, 4th, 8th... suspects are tried.
void Screening::seek_proof(const Suspect& suspect) {
  const Deadline* deadline = runner_.deadline();
  if (deadline == nullptr || deadline->proof() || suspect.outcome.over_a_limit() ||
      !std::has_single_bit(suspects.size())) {
    return;
  }
  if (runner_.alone(*suspect.test, runner_.full()).passed() && how_.calls_share_process) {
    runner_.after(suspect.earlier_calls(), *suspect.test, runner_.full());
  }
}

/// Decides whether the first test to pass a limit is a failure, waiting out the full time limit
/// only once if it is. Gives the test's outcome.
Outcome Screening::settle_first_excess(const NamedCase& test, Outcome outcome) {
  constexpr Index tiny = 100;
  if (outcome.timed_out() && !std::exchange(has_timed_out_, true)) {
    // A saved test is judged for itself, whatever larger inputs would show.
    if (how_.replaying && !runner_.alone(test, runner_.full()).over_a_limit()) {
      return runner_.alone(test, runner_.full());
    }
    const bool may_grow = outcome.turn.ending != Ending::asleep &&
                          std::max(test.input.rows, test.input.cols) > first_timed_side;
    if (auto failure = may_grow ? find_exponential(runner_) : std::nullopt) {
      exponential_cells = failure->cells();
      findings_.failures.push_back(std::move(*failure));
      return outcome;
    }
    if (test.input.cells() <= tiny) {
      const auto always = [](const auto&... /*run*/) { return true; };
      Failure smaller = reduce(runner_, {test, outcome}, always, always);
      if (smaller.test->input != test.input) {
        suspects.push_back({&*shrunk_timeout.emplace(smaller).test, smaller.outcome});
        return outcome;
      }
    }
  }
  return runner_.alone(test, runner_.full());
}

bool Screening::run(std::span<const NamedCase> tests) {
  // Once one such failure is certain, more of them say little and cost much.
  constexpr int most_over_a_limit = 5;
  int over_a_limit = 0;
  bool patient = how_.replaying;
  std::vector<const Case*> earlier;
  runner_.end_batch();
  for (const NamedCase& test : tests) {
    how_.progress(static_cast<double>(&test - tests.data()) / static_cast<double>(tests.size()));
    std::optional<Verdict>& verdict = findings_.results.emplace_back(Result{test.name}).verdict;
    if (!how_.replaying &&
        (over_a_limit == most_over_a_limit || exponential_cells || sleeps || must_hurry())) {
      continue;
    }
    earlier.resize(runner_.batch_length());
    // After other calls the limit may be waited out twice, for which no deadline has room.
    const bool may_wait = earlier.empty() || runner_.deadline() == nullptr;
    const bool waits = how_.replaying || (patient && over_a_limit == 0 && may_wait);
    Outcome outcome = runner_.batched(test, waits ? runner_.full() : runner_.brief());
    if (outcome.over_a_limit() && over_a_limit == 0) {
      outcome = settle_first_excess(test, std::move(outcome));
      patient = true;
      sleeps = outcome.turn.ending == Ending::asleep;
      runner_.end_batch();
    }
    if (outcome.is_unjudged) {
      ++findings_.unjudged;
      runner_.end_batch();
      continue;
    }
    over_a_limit += static_cast<int>(outcome.over_a_limit());
    verdict = outcome.verdict;
    if (outcome.got) {
      answers.insert(*outcome.got);
    }
    if (outcome.passed()) {
      passed.push_back(&test);
    } else {
      const bool judged = is_judged(runner_.spec(), test.input, outcome);
      suspects.push_back(
          {&test, std::move(outcome), earlier, findings_.results.size() - 1, judged});
      seek_proof(suspects.back());
    }
    earlier.push_back(&test.input);
  }
  std::ranges::stable_sort(suspects, {},
                           [](const Suspect& each) { return rank_of(*each.test, each.judged); });
  return std::ranges::none_of(suspects, &Suspect::judged);
}

}  // namespace pathcount::judge
