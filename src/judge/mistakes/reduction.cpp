#include "judge/mistakes/reduction.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "cases/shrink.hpp"
#include "judge/mistakes/evidence.hpp"

namespace pathcount::judge {
namespace {

using cases::Shrunk;

/// The budget counts the solution's time and the cells sent to it, so that a busy machine shrinks
/// as far as an idle one.
Shrunk shrink_while(Runner& runner, Case failing, const std::function<bool(const Case&)>& fails,
                    double most_seconds = 6) {
  constexpr double most_cells = 3e7;
  constexpr Index most_cells_charged = 100'000;  // A vast grid is only a short list.
  constexpr double seconds_left_to_the_trace = 4;
  const double end = runner.spent() + most_seconds;
  double cells = 0;
  return cases::shrink(
      runner.spec(), std::move(failing),
      [&](const Case& candidate) {
        cells += static_cast<double>(std::min(candidate.cells(), most_cells_charged));
        return fails(candidate);
      },
      [&] {
        return runner.spent() > end || cells > most_cells ||
               !runner.can_spare(seconds_left_to_the_trace);
      });
}

}  // namespace

Failure reduce(Runner& runner, Failure failure, const Admits& admits, const Resembles& resembles) {
  // Waiting out the limit on every candidate would take minutes.
  const double seconds = failure.outcome.timed_out() ? runner.brief()
                                                     : std::clamp(3 * failure.outcome.turn.seconds,
                                                                  runner.brief(), runner.full());
  const bool judged = is_judged(runner.spec(), failure.test->input, failure.outcome);
  const auto still_fails = [&](const NamedCase& test, const Outcome& outcome) {
    return !outcome.passed() && outcome.timed_out() == failure.outcome.timed_out() &&
           resembles(test, outcome) && (!judged || is_judged(runner.spec(), test.input, outcome));
  };
  const auto fails = [&](const Case& input) {
    const NamedCase test = runner.test_of(input);
    if (!admits(test)) {
      return false;
    }
    const Outcome outcome = runner.batched(test, seconds);
    return still_fails(test, outcome) &&
           (outcome.timed_out() || still_fails(test, runner.alone(test, seconds)));
  };
  const Shrunk shrunk =
      shrink_while(runner, failure.test->input, fails, failure.outcome.timed_out() ? 1.9 : 6);
  if (shrunk.input == failure.test->input) {
    failure.minimal = shrunk.minimal;
    return failure;
  }
  NamedCase test = runner.test_of(shrunk.input);
  Outcome outcome = runner.alone(test, runner.full());
  if (!still_fails(test, outcome)) {
    return failure;
  }
  return {std::move(test), std::move(outcome), failure.mistake, {}, shrunk.minimal};
}

std::optional<Failure> reduce_stale(Runner& runner, std::vector<Case> earlier, NamedCase test,
                                    const std::function<bool(const Case&)>& may_come_first) {
  const auto fails_after = [&](std::span<const Case> calls, const NamedCase& last) {
    const Verdict verdict = runner.after(calls, last, runner.full()).verdict;
    return verdict == Verdict::wa || verdict == Verdict::re;
  };
  if (earlier.empty() || !fails_after(earlier, test)) {
    return std::nullopt;
  }
  // Keep a half of the earlier calls for as long as one half is enough.
  while (earlier.size() > 1) {
    const std::span<const Case> calls = earlier;
    const std::span<const Case> late = calls.subspan(calls.size() / 2);
    const std::span<const Case> early = calls.first(calls.size() / 2);
    if (fails_after(late, test)) {
      earlier = std::vector(late.begin(), late.end());
    } else if (fails_after(early, test)) {
      earlier.resize(early.size());
    } else {
      break;
    }
  }
  bool minimal = false;
  for (int round = 0; round < 2 && !minimal && earlier.size() == 1; ++round) {
    const Shrunk first = shrink_while(runner, earlier.front(), [&](const Case& input) {
      return may_come_first(input) && fails_after({&input, 1}, test);
    });
    earlier.front() = first.input;
    const Shrunk second = shrink_while(runner, test.input, [&](const Case& input) {
      const NamedCase last = runner.test_of(input);
      return fails_after(earlier, last) && runner.alone(last, runner.full()).passed();
    });
    minimal = first.minimal && second.minimal && second.input == test.input;
    test = runner.test_of(second.input);
  }
  // The name needs the test to fail after the calls, and to pass alone, several times running. One
  // that adds 1 to every tenth answer would otherwise get it, since shrinking stops on a bad run.
  constexpr int repeats = 4;
  Outcome outcome;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    outcome = runner.after(earlier, test, runner.full());
    if (outcome.passed() || !runner.after({}, test, runner.full()).passed()) {
      return std::nullopt;
    }
  }
  // The allocator's complaints mean a write out of range, and not a table that was kept.
  const bool corrupts =
      outcome.mentions("malloc") || outcome.mentions("free()") || outcome.mentions("corrupt");
  return Failure{std::move(test), std::move(outcome),
                 corrupts ? std::nullopt : std::optional(Mistake::stale_state), std::move(earlier),
                 minimal};
}

}  // namespace pathcount::judge
