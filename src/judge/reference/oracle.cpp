#include "judge/reference/oracle.hpp"

#include <algorithm>
#include <utility>

#include "judge/languages/judge_rules.hpp"
#include "judge/mistakes/evidence.hpp"
#include "judge/report/remarks.hpp"
#include "pathcount/error.hpp"

namespace pathcount::judge {
namespace {

constexpr const char* no_solution = "it holds no solution that takes this input";

std::string on_one_line(std::string_view text) {
  return printable(replaced(std::string(trimmed(text)), "\n", " / "), 200);
}

}  // namespace

std::optional<std::string> answer_in(const Outcome& outcome) {
  const std::string answer(trimmed(outcome.got.value_or("")));
  return answer.empty() || is_one_of(answer, "None undefined null") ? std::nullopt
                                                                    : std::optional(answer);
}

bool answers_well(const Spec& spec, const NamedCase& test, const Outcome& outcome) {
  return answer_in(outcome) &&
         (test.answer.empty() || is_same_answer(spec, test.answer, *outcome.got, true));
}

Oracle::Oracle(const Spec& spec, Solution reference, const CheckOptions& options)
    : spec_(spec),
      solution_(std::move(reference)),
      limits_(limits_of(spec, solution_.language())),
      tick_([is_interrupted = options.is_interrupted] {
        if (is_interrupted()) {
          throw Cancelled();
        }
      }),
      host_(options.make_host(spec, limits_.memory_bytes, tick_)) {
  // A limit that is given for the solution binds the reference only where it is the longer.
  limits_.seconds = std::max(limits_.seconds, options.seconds.value_or(0));
  const bool can_serve =
      !spec.call || solution_.source() == nullptr || solution_.language()->is_callable();
  Built built = can_serve ? solution_.build(*host_) : NoSolution{};
  if (const auto* error = std::get_if<CompileError>(&built)) {
    fail("it does not compile", error->text, error->copy);
  }
  if (std::holds_alternative<NoSolution>(built)) {
    fail(no_solution);
  }
  program_ = std::move(std::get<std::unique_ptr<Program>>(built));
  runner_.emplace(runner(spec));
}

Runner Oracle::runner(const Spec& form) const {
  return {form, *host_, *program_, limits_, tick_, false};
}

double Oracle::seconds_spent() const {
  const std::lock_guard lock(mutex_);
  return host_->seconds_spent();
}

/// The advice is the line of `errors` that names an error, if there is one.
void Oracle::fail(const Phrase& fault, std::string_view errors, const std::string& copy) const {
  require_judges_libraries(spec_, errors);
  const Words lines = words_of(errors, "\n");
  const auto complaint = std::ranges::find_if(lines, [](const std::string& line) {
    return contains(line, "Error") || contains(line, "error") || contains(line, "Exception");
  });
  throw InputError(
      "reference-at-fault", {"the reference {} is at fault: {}", solution_.name, fault},
      complaint == lines.end()
          ? Phrase("correct it, or give another")
          : Phrase("it says: {}", on_one_line(replaced(*complaint, copy, solution_.name))));
}

void Oracle::blame(const NamedCase& test, const Outcome& outcome) const {
  const std::string input = on_one_line(to_input(spec_, test.input));
  Phrase fault{outcome.timed_out() ? "it does not end in time on the input {}"
               : outcome.over_a_limit()
                   ? "it takes too much memory or prints too much on the input {}"
               : outcome.got ? "it gives no answer on the input {}"
                             : "it crashes on the input {}",
               input};
  if (outcome.found_no_solution()) {
    fault = no_solution;
  } else if (const auto got = answer_in(outcome)) {
    fault = {"it answers {}, not {}, on the input {}", on_one_line(*got), on_one_line(test.answer),
             input};
  }
  fail(fault, outcome.turn.errors, program_->copy);
}

std::vector<Outcome> Oracle::run_all(const std::vector<NamedCase>& tests) {
  // Each of these is waited out, and the tests after them are larger still.
  constexpr int most_timeouts = 2;
  int timeouts = 0;
  std::vector<Outcome> outcomes;
  for (const NamedCase& test : tests) {
    Outcome& outcome =
        outcomes.emplace_back(Outcome{Verdict::tle, {}, {.ending = Ending::out_of_time}});
    if (timeouts < most_timeouts) {
      outcome = runner_->batched(test, runner_->full());
    }
    const bool must_pass = test.name.starts_with("sample-") ||
                           (!test.answer.empty() && is_judged(spec_, test.input, outcome));
    if (must_pass && !answers_well(spec_, test, outcome) && !outcome.timed_out()) {
      outcome = runner_->alone(test, runner_->full());
    }
    if (must_pass && !answers_well(spec_, test, outcome)) {
      blame(test, outcome);
    }
    timeouts += static_cast<int>(outcome.timed_out());
  }
  return outcomes;
}

/// A right function may keep a table between calls, where its judge gives each call a process.
bool Oracle::is_alike_alone(const std::vector<NamedCase>& tests,
                            const std::vector<Outcome>& outcomes) {
  constexpr std::size_t compared = 6;
  for (std::size_t at = 1; program_->driven && at < tests.size();
       at += 1 + (tests.size() / compared)) {
    if (!outcomes[at].timed_out() &&
        runner_->alone(tests[at], runner_->full()).got != outcomes[at].got) {
      return false;
    }
  }
  return true;
}

void Oracle::complete(std::vector<NamedCase>& tests) {
  const std::lock_guard lock(mutex_);
  std::vector<Outcome> outcomes = run_all(tests);
  if (!spec_.has_rules() && !is_alike_alone(tests, outcomes)) {
    runner_->stop_batching();
    outcomes = run_all(tests);
  }
  runner_->end_batch();
  if (spec_.has_rules()) {
    return;
  }
  // A guarantee that the form cannot state, such as that there is a path, may rule out most inputs.
  constexpr std::size_t one_answer_in = 5;
  const auto answered = static_cast<std::size_t>(std::ranges::count_if(
      outcomes, [](const Outcome& each) { return answer_in(each).has_value(); }));
  for (std::size_t at = 0; at < tests.size(); ++at) {
    tests[at].answer = answer_in(outcomes[at]).value_or("");
    if (tests[at].answer.empty() && answered * one_answer_in < tests.size()) {
      blame(tests[at], outcomes[at]);
    }
  }
  dropped_ += std::erase_if(tests, [](const NamedCase& test) { return test.answer.empty(); });
}

std::optional<std::string> Oracle::answer(const Case& input) {
  constexpr std::size_t most_marks_remembered = 1000;
  if (spec_.has_rules()) {
    return cases::answer_of(spec_, input);
  }
  const std::lock_guard lock(mutex_);
  if (const auto known = remembered_.find(input); known != remembered_.end()) {
    return known->second;
  }
  std::optional<std::string> answer = answer_in(
      runner_->batched({.input = input}, std::max(runner_->brief(), runner_->full() / 4)));
  if (input.marks.size() <= most_marks_remembered) {
    remembered_.emplace(input, answer);
  }
  return answer;
}

void Oracle::confirm(const NamedCase& test) {
  const std::lock_guard lock(mutex_);
  if (!spec_.has_rules() && !runner_->after({}, test, runner_->full()).passed()) {
    fail({"its answer varies from run to run on the input {}",
          on_one_line(to_input(spec_, test.input))});
  }
}

}  // namespace pathcount::judge
