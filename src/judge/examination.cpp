#include "judge/examination.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "judge/diagnosis.hpp"
#include "judge/growth.hpp"
#include "judge/reduction.hpp"

namespace pathcount::judge {
namespace {

using problems::Case;

/// A test that failed, though perhaps only in a batch or under brief patience.
struct Suspect {
  const NamedCase* test;
  Outcome outcome;
  /// The calls that its process had taken before.
  std::vector<const Case*> earlier{};
};

auto size_of(const NamedCase* test) {
  return std::pair(test->input.cells(), test->input.marks.size());
}

bool any_test(const NamedCase& /*test*/) { return true; }
bool any_outcome(const NamedCase& /*test*/, const Outcome& /*outcome*/) { return true; }

class Examination {
 public:
  Examination(Runner& runner, bool replaying) : runner_(runner), replaying_(replaying) {}

  void run_tests(std::span<const NamedCase> tests,
                 const std::function<void(std::optional<double>)>& progress) {
    // Once one such failure is certain, more of them say little and cost much.
    constexpr int most_over_a_limit = 5;
    int over_a_limit = 0;
    bool patient = false;
    std::vector<const Case*> earlier;
    for (std::size_t at = 0; at < tests.size() && over_a_limit < most_over_a_limit; ++at) {
      progress(static_cast<double>(at) / static_cast<double>(tests.size()));
      const NamedCase& test = tests[at];
      earlier.resize(runner_.batch_length());
      const bool waits = patient && over_a_limit == 0;
      Outcome outcome = runner_.batched(test, waits ? runner_.full() : runner_.brief());
      if (outcome.over_a_limit() && over_a_limit == 0) {
        outcome = settle_first_excess(test, std::move(outcome), !patient);
        patient = true;
        runner_.end_batch();
      }
      ++findings_.run;
      over_a_limit += static_cast<int>(outcome.over_a_limit());
      if (outcome.passed()) {
        ++findings_.passed;
      } else {
        suspects_.push_back({&test, std::move(outcome), earlier});
      }
      earlier.push_back(&test.input);
    }
    std::ranges::stable_sort(suspects_, {}, [](const Suspect& each) { return size_of(each.test); });
  }

  Findings conclude() && {
    if (!suspects_.empty()) {
      // A process that crashes may have been corrupted by any call before.
      const bool crashed = std::ranges::any_of(suspects_, [](const Suspect& each) {
        return each.outcome.turn.ending == Ending::signalled;
      });
      if (crashed) {
        runner_.stop_batching();
      }
      run_diagnosis();
      if (depends_on_earlier_calls()) {
        runner_.stop_batching();
        run_diagnosis();
      }
      for (const Suspect* suspect : pass_alone_) {
        try_stale(*suspect);
      }
      for (const Mistake mistake : diagnosis_.model.mistakes()) {
        show(mistake);
      }
      report_unexplained();
      // Reading out of range also finds what earlier calls left, though nothing was meant to stay.
      if (crashed && std::ranges::any_of(findings_.failures,
                                         [](const Failure& each) { return !each.mistake; })) {
        withdraw(Mistake::stale_state);
      }
    }
    if (findings_.failures.empty()) {
      findings_.unconfirmed = suspects_.size();
    }
    std::ranges::stable_sort(findings_.failures, {}, &Failure::cells);
    return std::move(findings_);
  }

 private:
  /// Decides whether the first test to pass a limit is a failure, waiting out the full time limit
  /// only once if it is. Gives the test's outcome.
  Outcome settle_first_excess(const NamedCase& test, Outcome outcome, bool is_first_time) {
    constexpr Index tiny = 100;
    if (is_first_time && outcome.timed_out()) {
      // A saved test is judged for itself, whatever larger inputs would show.
      if (replaying_ && !runner_.alone(test, runner_.full()).over_a_limit()) {
        return runner_.alone(test, runner_.full());
      }
      if (auto failure = find_exponential(runner_)) {
        exponential_cells_ = failure->cells();
        findings_.failures.push_back(std::move(*failure));
        return outcome;
      }
      if (test.input.cells() <= tiny) {
        Failure smaller = reduce(runner_, {test, outcome}, any_test, any_outcome);
        if (smaller.test->input != test.input) {
          suspects_.push_back({&shrunk_.emplace_back(*smaller.test), smaller.outcome});
          return outcome;
        }
      }
    }
    return runner_.alone(test, runner_.full());
  }

  void run_diagnosis() {
    std::vector<const Case*> failed;
    for (const Suspect& suspect : suspects_) {
      if (!suspect.outcome.over_a_limit()) {
        failed.push_back(&suspect.test->input);
      }
    }
    diagnosis_ = diagnose(runner_, failed);
  }

  [[nodiscard]] Prediction prediction(const Model& model, const NamedCase& test) const {
    return model.ways.empty() ? Prediction{Prediction::Kind::value, mpz_class(test.answer)}
                              : predict(runner_.spec(), model, test.input);
  }

  /// Whether the model's mistakes may make the test fail.
  [[nodiscard]] bool explains(const Model& model, const NamedCase& test) const {
    const Prediction predicted = prediction(model, test);
    return !predicted.is_definite() || predicted.excludes(prediction({}, test));
  }

  /// Runs alone the suspects that the models did not foresee, and notes those that pass.
  bool depends_on_earlier_calls() {
    constexpr int enough_alike = 6;
    constexpr int most_differing = 40;
    int alike = 0;
    int differing = 0;
    for (const Suspect& suspect : suspects_) {
      const auto& [test, outcome, earlier] = suspect;
      if ((differing == 0 && alike == enough_alike) || differing == most_differing ||
          std::ssize(pass_alone_) == stale_attempts_left_) {
        break;
      }
      if (earlier.empty() || outcome.over_a_limit() ||
          (!diagnosis_.model.ways.empty() &&
           prediction(diagnosis_.model, *test).matches(outcome))) {
        continue;
      }
      const Outcome alone = runner_.alone(*test, runner_.brief());
      ++(alone.timed_out() || alone.got == outcome.got ? alike : differing);
      if (alone.passed()) {
        pass_alone_.push_back(&suspect);
      }
    }
    return differing > 0;
  }

  /// The suspect passes alone. Reports it if it fails after other calls.
  void try_stale(const Suspect& suspect) {
    if (stale_attempts_left_ == 0) {
      return;
    }
    // What a write out of range does to later calls is the fault of the mistake behind it.
    const auto stays_in_range = [&](const Case& call) {
      return diagnosis_.model.ways.empty() ||
             predict(runner_.spec(), diagnosis_.model, call).is_definite();
    };
    std::vector<Case> calls;
    for (const Case* call : suspect.earlier) {
      if (stays_in_range(*call)) {
        calls.push_back(*call);
      }
    }
    auto failure = reduce_stale(runner_, std::move(calls), *suspect.test, stays_in_range);
    stale_attempts_left_ = failure ? 0 : stale_attempts_left_ - 1;
    if (failure) {
      findings_.failures.push_back(std::move(*failure));
    }
  }

  /// The suspects and the failed probes, smallest first.
  [[nodiscard]] std::vector<const NamedCase*> failed_tests() const {
    std::vector<const NamedCase*> tests;
    tests.reserve(suspects_.size() + diagnosis_.failed.size());
    for (const Suspect& suspect : suspects_) {
      tests.push_back(suspect.test);
    }
    for (const NamedCase& probe : diagnosis_.failed) {
      tests.push_back(&probe);
    }
    std::ranges::stable_sort(tests, {}, size_of);
    return tests;
  }

  /// Reports the mistake with an input that it alone makes fail or, if the other mistakes leave no
  /// such input, with one whose answer it changes. With neither, the name is withdrawn.
  void show(Mistake mistake) {
    const Model& model = diagnosis_.model;
    const Model others = model.without(mistake);
    const Admits alone_to_blame = [&](const NamedCase& test) {
      // Looping on some other 0 would not show that the goal's is to blame.
      return explains(model, test) && !explains(others, test) &&
             (mistake != Mistake::goal_self_jump || prediction(model, test).is_definite());
    };
    const Admits partly_to_blame = [&](const NamedCase& test) {
      const Prediction with = prediction(model, test);
      const Prediction without = prediction(others, test);
      return explains(model, test) && without.is_definite() &&
             (with.is_definite() ? with.excludes(without) : mistake != Mistake::goal_self_jump);
    };
    const Resembles as_predicted = [&](const NamedCase& test, const Outcome& outcome) {
      return prediction(model, test).matches(outcome) && !prediction(others, test).matches(outcome);
    };
    for (const Admits& admits : {alone_to_blame, partly_to_blame}) {
      for (const NamedCase* test : failed_tests()) {
        if (!admits(*test)) {
          continue;
        }
        const Outcome outcome = runner_.alone(*test, runner_.full());
        if (!outcome.passed() && as_predicted(*test, outcome)) {
          findings_.failures.push_back(
              reduce(runner_, {*test, outcome, mistake}, admits, as_predicted));
          return;
        }
      }
    }
    diagnosis_.model = others;
  }

  [[nodiscard]] bool is_accounted_for(const Suspect& suspect) const {
    // Walking every path can pass the brief patience on a grid half as large.
    if (suspect.outcome.over_a_limit() && exponential_cells_ &&
        3 * suspect.test->input.cells() >= *exponential_cells_) {
      return true;
    }
    const Prediction predicted = prediction(diagnosis_.model, *suspect.test);
    // A wrong value is no reason to be slow.
    return explains(diagnosis_.model, *suspect.test) &&
           (!suspect.outcome.over_a_limit() || predicted.matches(suspect.outcome));
  }

  void report_unexplained() {
    std::set<Verdict> reported;
    for (const Suspect& suspect : suspects_) {
      const bool same_limit = suspect.outcome.over_a_limit() &&
                              (reported.contains(Verdict::tle) || reported.contains(Verdict::ole));
      if (same_limit || reported.contains(suspect.outcome.verdict) || is_accounted_for(suspect)) {
        continue;
      }
      const Outcome outcome = runner_.alone(*suspect.test, runner_.full());
      if (outcome.passed()) {
        if (!suspect.outcome.over_a_limit() && std::ranges::count(pass_alone_, &suspect) == 0) {
          try_stale(suspect);
        }
        continue;
      }
      if (!is_accounted_for({suspect.test, outcome}) && reported.insert(outcome.verdict).second) {
        report_unknown({*suspect.test, outcome});
      }
    }
  }

  void withdraw(Mistake mistake) {
    for (Failure& failure : findings_.failures) {
      if (failure.mistake == mistake) {
        failure.mistake.reset();
      }
    }
  }

  void report_unknown(Failure failure) {
    const Outcome original = failure.outcome;
    // A shape says that nothing else fails in this way, and here something does.
    for (const Mistake shape : {Mistake::single_cell, Mistake::single_line}) {
      const auto named = std::ranges::find(findings_.failures, shape, &Failure::mistake);
      if (named != findings_.failures.end() && named->verdict() == original.verdict) {
        named->mistake.reset();
      }
    }
    findings_.failures.push_back(reduce(
        runner_, std::move(failure),
        [&](const NamedCase& test) {
          return original.over_a_limit() || !explains(diagnosis_.model, test);
        },
        [&](const NamedCase& /*test*/, const Outcome& outcome) {
          return original.timed_out() || outcome.verdict == original.verdict;
        }));
  }

  Runner& runner_;
  bool replaying_;
  std::vector<Suspect> suspects_;
  /// Owns the suspects that are not among the tests.
  std::deque<NamedCase> shrunk_;
  std::vector<const Suspect*> pass_alone_;
  std::optional<Index> exponential_cells_;
  Diagnosis diagnosis_;
  Findings findings_;
  int stale_attempts_left_ = 3;
};

}  // namespace

Findings examine(Runner& runner, std::span<const NamedCase> tests, bool replaying,
                 const std::function<void(std::optional<double>)>& progress) {
  Examination examination(runner, replaying);
  examination.run_tests(tests, progress);
  progress(std::nullopt);
  return std::move(examination).conclude();
}

}  // namespace pathcount::judge
