#include "judge/mistakes/examination.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "judge/mistakes/diagnosis.hpp"
#include "judge/mistakes/evidence.hpp"
#include "judge/mistakes/reduction.hpp"
#include "judge/mistakes/screening.hpp"

namespace pathcount::judge {
namespace {

class Examination {
 public:
  Examination(Runner& runner, const Screening& screened, Findings& findings)
      : runner_(runner), screened_(screened), suspects_(screened.suspects), findings_(findings) {}

  /// There must be a suspect.
  void find_failures() {
    // A process that crashes may have been corrupted by any call before.
    const bool crashed = std::ranges::any_of(
        suspects_, [](const Suspect& each) { return each.outcome.turn.crashed(); });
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
    report_what_varies();
    // Beside a crash and an unnamed failure, stale state is not named: reading dp[y][m] from rows
    // of m entries finds what earlier calls left in the heap, though nothing was meant to stay.
    if (crashed && std::ranges::any_of(findings_.failures,
                                       [](const Failure& each) { return !each.mistake; })) {
      withdraw([](const Failure& each) { return each.mistake == Mistake::stale_state; });
    }
    name_the_rest();
    // That no other shape fails is known only if the tests were run.
    if (screened_.is_hurried) {
      withdraw([](const Failure& each) { return is_shape(each.mistake); });
    }
  }

  /// Gives each test that failed in a batch the verdict of a fresh process.
  void judge_each_alone() {
    for (const Suspect& suspect : suspects_) {
      if (suspect.result && !suspect.outcome.over_a_limit()) {
        findings_.results[*suspect.result].verdict =
            runner_.alone(*suspect.test, runner_.full()).verdict;
      }
    }
  }

  /// Finds Findings::only_answer and Findings::ordinary.
  void add_context() {
    constexpr std::size_t enough_to_judge = 5;
    const std::vector<Failure>& failures = findings_.failures;
    const auto answered = [](const Suspect& suspect) { return suspect.outcome.got.has_value(); };
    if (screened_.answers.size() == 1 && suspects_.size() >= enough_to_judge &&
        std::ranges::all_of(suspects_, answered)) {
      findings_.only_answer = *screened_.answers.begin();
    }
    if (failures.empty() || failures.front().mistake ||
        !is_one_line(failures.front().test->input) || suspects_.size() <= screened_.passed.size()) {
      return;
    }
    for (const Suspect& suspect : suspects_) {
      const Case& input = suspect.test->input;
      if (std::min(input.rows, input.cols) >= 3 && !suspect.outcome.over_a_limit()) {
        if (Outcome outcome = runner_.alone(*suspect.test, runner_.brief());
            outcome.verdict == failures.front().verdict()) {
          findings_.ordinary = Failure{*suspect.test, std::move(outcome)};
        }
        return;
      }
    }
  }

 private:
  void run_diagnosis() {
    std::vector<const Case*> failed;
    for (const Suspect& suspect : suspects_) {
      if (!suspect.outcome.over_a_limit()) {
        failed.push_back(&suspect.test->input);
      }
    }
    // Each probe of a sleeping solution would be waited out, and show nothing.
    diagnosis_ = screened_.sleeps
                     ? Diagnosis{}
                     : diagnose(runner_, failed, screened_.exponential_cells.has_value());
  }

  /// Only for a problem that is diagnosed.
  [[nodiscard]] Prediction prediction(const Model& model, const NamedCase& test) const {
    return model.ways.empty() ? Prediction{Prediction::Kind::value, mpz_class(test.answer)}
                              : predict(runner_.spec(), model, test.input);
  }

  /// Whether the model's mistakes may make the test fail.
  [[nodiscard]] bool explains(const Model& model, const NamedCase& test) const {
    if (model.ways.empty()) {
      return false;
    }
    const Prediction predicted = prediction(model, test);
    return !predicted.is_definite() || predicted.excludes(prediction({}, test));
  }

  /// Whether the first answers the same alone, and the others in one new process, backwards.
  bool are_alike_again(std::span<const Suspect* const> suspects) {
    const double seconds = runner_.brief();
    bool alike = runner_.alone(*suspects[0]->test, seconds).got == suspects[0]->outcome.got;
    runner_.end_batch();
    for (std::size_t at = suspects.size() - 1; alike && at > 0; --at) {
      alike = runner_.batched(*suspects[at]->test, seconds).got == suspects[at]->outcome.got;
    }
    return alike;
  }

  /// Runs alone the suspects that the models did not foresee, and notes those that pass.
  bool depends_on_earlier_calls() {
    constexpr std::size_t enough_alike = 6;
    constexpr int most_differing = 40;
    const auto is_unforeseen = [&](const Suspect& suspect) {
      return !suspect.earlier.empty() && !suspect.outcome.over_a_limit() &&
             (diagnosis_.model.ways.empty() ||
              !prediction(diagnosis_.model, *suspect.test).matches(suspect.outcome));
    };
    std::vector<const Suspect*> first;
    for (const Suspect& suspect : suspects_) {
      if (first.size() < enough_alike && is_unforeseen(suspect)) {
        first.push_back(&suspect);
      }
    }
    if (first.empty() || are_alike_again(first)) {
      return false;
    }
    int alike = 0;
    int differing = 0;
    for (const Suspect& suspect : suspects_) {
      if ((differing == 0 && std::cmp_equal(alike, enough_alike)) || differing == most_differing ||
          std::ssize(pass_alone_) == stale_attempts_left_) {
        break;
      }
      if (!is_unforeseen(suspect)) {
        continue;
      }
      const Outcome alone = runner_.alone(*suspect.test, runner_.brief());
      ++(alone.timed_out() || alone.got == suspect.outcome.got ? alike : differing);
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
    std::vector<Case> calls = suspect.earlier_calls();
    std::erase_if(calls, std::not_fn(stays_in_range));
    auto failure = reduce_stale(runner_, std::move(calls), *suspect.test, stays_in_range);
    stale_attempts_left_ = failure ? 0 : stale_attempts_left_ - 1;
    if (failure) {
      findings_.failures.push_back(std::move(*failure));
    }
  }

  /// The suspects and the failed probes, by rank.
  [[nodiscard]] std::vector<const NamedCase*> failed_tests() const {
    std::vector<const NamedCase*> tests;
    tests.reserve(suspects_.size() + diagnosis_.failed.size());
    for (const Suspect& suspect : suspects_) {
      tests.push_back(suspect.test);
    }
    for (const NamedCase& probe : diagnosis_.failed) {
      tests.push_back(&probe);
    }
    std::ranges::stable_sort(tests, {}, [&](const NamedCase* test) {
      return rank_of(*test, is_judged(runner_.spec(), test->input));
    });
    return tests;
  }

  /// Reports the mistake with an input that it alone makes fail or, if the other mistakes leave no
  /// such input, with one whose answer it changes. With neither, the name is withdrawn.
  void show(Mistake mistake) {
    const Model& model = diagnosis_.model;
    const Model others = model.without(mistake);
    const Admits alone_to_blame = [&](const NamedCase& test) {
      // The goal's jump is shown only on a board whose goal is reached. On a board of zeros the
      // solution loops on the start's 0 instead.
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
    // An exponential solution accounts for every excess on a third of its example's cells or more:
    // one that passes the time limit on 16 x 16 passes the brief patience on 12 x 12.
    if (suspect.outcome.over_a_limit() && screened_.exponential_cells &&
        3 * suspect.test->input.cells() >= *screened_.exponential_cells) {
      return true;
    }
    // A mistake accounts for an excess only if its model never ends. A missing modulus explains a
    // wrong answer on 100 x 100, but not running out of time there.
    return explains(diagnosis_.model, *suspect.test) &&
           (!suspect.outcome.over_a_limit() ||
            prediction(diagnosis_.model, *suspect.test).matches(suspect.outcome));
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

  /// A failure that was seen stands, even if it cannot be repeated.
  void report_what_varies() {
    constexpr int repeats = 2;
    std::vector<Failure>& failures = findings_.failures;
    const auto counts = [&](const Failure& failure) {
      return is_judged(runner_.spec(), failure.test->input, failure.outcome);
    };
    if (const Suspect& first = suspects_.front();
        first.judged && std::ranges::none_of(failures, counts)) {
      failures.push_back({*first.test, first.outcome});
    }
    for (Failure& failure : failures) {
      // A model that has predicted every answer leaves no room for chance, but a shape does.
      const bool is_open = (!failure.mistake || is_shape(failure.mistake)) &&
                           failure.earlier.empty() && !failure.outcome.over_a_limit();
      for (int repeat = 0; is_open && !failure.varies && repeat < repeats; ++repeat) {
        failure.varies = runner_.after({}, *failure.test, runner_.full()).passed();
      }
      if (failure.varies) {
        failure.mistake.reset();
      }
    }
  }

  void withdraw(const std::function<bool(const Failure&)>& is_misnamed) {
    for (Failure& failure : findings_.failures) {
      if (is_misnamed(failure)) {
        failure.mistake.reset();
      }
    }
  }

  void report_unknown(Failure failure) {
    const Outcome original = failure.outcome;
    // A shape loses its name if another input fails with the same verdict. A solution that is wrong
    // on one row and also on 100 x 100 does not fail "only on grids of one row".
    withdraw([&](const Failure& each) {
      return is_shape(each.mistake) && each.verdict() == original.verdict;
    });
    if (screened_.shrunk_timeout && screened_.shrunk_timeout->test->input == failure.test->input) {
      findings_.failures.push_back(*screened_.shrunk_timeout);
      return;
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

  /// Names what the models leave, from evidence that serves every problem.
  void name_the_rest() {
    for (Failure& failure : findings_.failures) {
      if (failure.mistake || failure.varies || !failure.earlier.empty()) {
        continue;
      }
      std::vector<Observation> failed{{&*failure.test, &failure.outcome}};
      for (const Suspect& suspect : suspects_) {
        if (std::ranges::count(pass_alone_, &suspect) == 0) {
          failed.push_back({suspect.test, &suspect.outcome});
        }
      }
      const std::optional<Mistake> named =
          name_from_evidence(runner_.spec(), failed, screened_.passed);
      if (std::ranges::count(findings_.failures, named, &Failure::mistake) == 0) {
        failure.mistake = named;
      }
    }
  }

  Runner& runner_;
  const Screening& screened_;
  const std::vector<Suspect>& suspects_;
  Findings& findings_;
  std::vector<const Suspect*> pass_alone_;
  Diagnosis diagnosis_;
  int stale_attempts_left_ = 3;
};

}  // namespace

std::size_t Findings::run() const {
  return results.size() - static_cast<std::size_t>(std::ranges::count(
                              results, std::optional<Verdict>(), &Result::verdict));
}

std::size_t Findings::passed() const {
  return static_cast<std::size_t>(std::ranges::count(results, Verdict::ac, &Result::verdict));
}

void examine(Runner& runner, const Examining& how, Findings& findings) {
  Screening screened(runner, how, findings);
  if (screened.run(how.tests)) {
    screened.run(how.tiny_tests);
  }
  how.progress(std::nullopt);
  Examination examination(runner, screened, findings);
  if (!screened.suspects.empty()) {
    examination.find_failures();
  }
  // The smallest input comes first, but a slip on one cell that has no name says least of all.
  std::ranges::stable_sort(findings.failures, {}, [](const Failure& each) {
    return std::pair(each.cells() == 1 && !each.mistake, each.cells());
  });
  if (!how.calls_share_process && std::ranges::any_of(findings.failures, &Failure::needs_earlier)) {
    examination.judge_each_alone();
  } else {
    examination.add_context();
  }
  runner.end_batch();
}

}  // namespace pathcount::judge
