#include "judge/check.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <map>
#include <utility>

#include "job/monitor.hpp"
#include "judge/languages/judge_rules.hpp"
#include "judge/mistakes/crash.hpp"
#include "judge/mistakes/evidence.hpp"
#include "judge/ruling.hpp"
#include "judge/trace/tracer.hpp"
#include "pathcount/error.hpp"

namespace pathcount::judge {
namespace {

Limits limits_for(const Spec& spec, const Language* language, const CheckOptions& options) {
  Limits limits = limits_of(spec, language);
  limits.seconds = options.seconds.value_or(limits.seconds);
  limits.memory_bytes = options.memory_bytes.value_or(limits.memory_bytes);
  return limits;
}

class Check {
 public:
  Check(const Spec& spec, const Solution& solution, const TestSet& tests,
        const CheckOptions& options)
      : spec_(spec),
        solution_(solution),
        source_(solution.source()),
        tests_(tests),
        options_(options),
        is_strict_(options.strict || tests.is_replayed),
        calls_share_process_(is_strict_ || judge_shares_process(spec)),
        monitor_(options.control),
        report_{.spec = &spec,
                .solution = solution.name,
                .source = source_ != nullptr ? std::optional(*source_) : std::nullopt,
                .limits = limits_for(spec, solution.language(), options)},
        host_(options.make_host(spec, report_.limits.memory_bytes, tick_)) {
    if (options.patience) {
      deadline_.emplace(*options.patience, [this](const FailedRun& run) {
        const bool proves = is_certain(report_, failure_of(run));
        if (proves && tests_.oracle) {
          tests_.oracle->confirm(run.test);
        }
        return proves;
      });
    }
  }

  Report run() && {
    report_.assumed = tests_.assumed;
    report_.confined = host_->is_confined();
    if (build() && !stops_at_first_run()) {
      examine_in_either_form();
    }
    require_a_fault_of_its_own();
    if (source_ != nullptr) {
      look_at_the_source();
    }
    for (const Failure& failure : report_.findings.failures) {
      if (tests_.oracle && failure.test) {
        tests_.oracle->confirm(*failure.test);
      }
    }
    separate_warnings(report_, is_strict_);
    const bool can_be_looked_into =
        source_ != nullptr && program_ && !report_.own_file && !report_.obstacle;
    report_.stage = Stage::tracing;
    if (can_be_looked_into) {
      trace();
    }
    report_.stage = Stage::repairing;
    if (options_.on_findings) {
      options_.on_findings(report_);
    }
    if (options_.repair && can_be_looked_into &&
        is_worth_searching(*source_, report_.findings.failures)) {
      search();
    }
    report_.stage = Stage::finished;
    return std::move(report_);
  }

 private:
  /// There is one for each form, so that no run that failed is forgotten.
  Runner& runner(bool nested_empty) {
    Runner& made = runners_
                       .try_emplace(nested_empty, spec_, *host_, *program_, report_.limits, tick_,
                                    nested_empty, tests_.oracle.get())
                       .first->second;
    made.heed(deadline_ ? &*deadline_ : nullptr);
    return made;
  }

  bool build() {
    Built built = solution_.build(*host_);
    if (auto* program = std::get_if<std::unique_ptr<Program>>(&built)) {
      program_ = std::move(*program);
      report_.copy = program_->copy;
      report_.tests = tests_.tests.size();
    } else if (const auto* error = std::get_if<CompileError>(&built)) {
      report_.compile_error = *error;
      report_.copy = error->copy;
    } else {
      report_.no_solution = true;
    }
    return program_ != nullptr;
  }

  /// Recognises, from the first run, a file that holds no solution or that opens its own input.
  /// Gives whether no test need be run.
  bool stops_at_first_run() {
    Runner& first = runner(false);
    const bool driven = program_->driven;
    Failure failure{driven ? std::nullopt : std::optional(tests_.tests.front())};
    failure.outcome = driven ? first.load() : first.alone(*failure.test, first.brief());
    const Outcome& outcome = failure.outcome;
    if (outcome.passed()) {
      return false;
    }
    require_judges_libraries(spec_, outcome.turn.errors);
    const std::string data_file = source_ != nullptr ? data_file_in(*source_) : "";
    // Opening /dev/stdin does not move the position in standard input.
    const bool ignores_input = source_ != nullptr && !driven && !outcome.turn.read_input &&
                               !contains(source_->text, "dev/stdin");
    const bool misses_file = outcome.mentions("FileNotFound") || outcome.mentions("NoSuchFile") ||
                             outcome.mentions("ENOENT");
    if (outcome.found_no_solution() || (driven && !source_->tokens().has(spec_.call->function))) {
      report_.no_solution = true;
    } else if (misses_file || (ignores_input && !data_file.empty())) {
      if (!driven) {
        failure.outcome = first.alone(*failure.test, first.full());
      }
      if (failure.outcome.passed()) {
        return false;
      }
      report_.own_file = data_file;
    } else {
      report_.no_solution = ignores_input && outcome.got == "";
    }
    if (!report_.no_solution && (driven || report_.own_file)) {
      report_.findings.failures.push_back(std::move(failure));
    }
    return report_.verdict() != Verdict::ac;
  }

  /// A call costs a fraction of a millisecond, and starting a native program about three.
  [[nodiscard]] std::span<const NamedCase> affordable(std::span<const NamedCase> tiny) const {
    const bool is_native = source_ != nullptr && source_->language->is_native();
    return tiny.first(program_->driven ? tiny.size() : is_native ? tiny.size() / 3 : 0);
  }

  void examine_with(Runner& with, Findings& findings) {
    examine(with,
            {tests_.tests, affordable(tests_.tiny_tests), tests_.is_replayed, calls_share_process_,
             [this](std::optional<double> share) { share_done_ = share; }},
            findings);
  }

  /// Which of `[]` and `[[]]` the judge sends for an empty list is not known, so passing with
  /// either is passing, even if the two differ only on some grids.
  void examine_in_either_form() {
    const Case open{2, 2};
    const auto score = [&](bool nested_empty) {
      Runner& trial = runner(nested_empty);
      const Outcome outcome = trial.alone(trial.test_of(open), trial.brief());
      return outcome.timed_out()
                 ? 2
                 : static_cast<int>(outcome.passed()) + static_cast<int>(outcome.got.has_value());
    };
    // Running out of time is no matter of form, so it too settles the choice.
    const int flat_score = has_forms(spec_) ? score(false) : 2;
    report_.nested_empty = flat_score < 2 && score(true) > flat_score;
    examine_with(runner(report_.nested_empty), report_.findings);

    Runner& other = runner(!report_.nested_empty);
    const auto is_cured = [&](const Failure& failure) {
      return may_rest_on_the_form(spec_, failure) &&
             other.alone(*failure.test, other.brief()).passed();
    };
    const std::vector<Failure>& failures = report_.findings.failures;
    if (!failures.empty() && std::ranges::all_of(failures, is_cured)) {
      Findings findings;
      examine_with(other, findings);
      if (findings.failures.empty()) {
        report_.findings = std::move(findings);
        report_.nested_empty = !report_.nested_empty;
      }
    }
    report_.tests = report_.findings.results.size();
    // Tests may have been left out on the strength of the proof.
    if (deadline_ && deadline_->proof() && !has_punished_failure()) {
      report_.findings.failures.push_back(failure_of(*deadline_->proof()));
    }
  }

  [[nodiscard]] bool has_punished_failure() const {
    return std::ranges::any_of(report_.findings.failures,
                               [&](const Failure& each) { return is_punished(report_, each); });
  }

  /// Throws OutOfTime if the deadline has passed, and the solution is known to fail.
  void keep_the_deadline() const {
    if (!deadline_ || !deadline_->has_passed()) {
      return;
    }
    if (report_.stage == Stage::examining && deadline_->proof()) {
      throw OutOfTime(
          unfinished_report(report_, tests_.tests.size(), failure_of(*deadline_->proof())));
    }
    if (report_.stage != Stage::examining && !report_.findings.failures.empty()) {
      throw OutOfTime(report_);
    }
  }

  /// Throws InputError if every failure is a crash that the judge's computer may not have.
  void require_a_fault_of_its_own() const {
    // A recursion that overflows any stack on so few cells never ends.
    constexpr Index cells_within_any_stack = 100;
    std::optional<Message> excuse;
    for (const Failure& failure : report_.findings.failures) {
      const bool is_large = failure.test && failure.test->input.cells() > cells_within_any_stack;
      if (excuse = program_->excuse(failure.outcome.turn, is_large); !excuse) {
        return;
      }
    }
    if (excuse) {
      throw InputError(*excuse);
    }
  }

  /// Adds lines, and what keeps the file from running.
  void look_at_the_source() {
    if (report_.no_solution) {
      report_.obstacle = why_no_solution(spec_, *source_);
      return;
    }
    if (report_.compile_error) {
      require_judges_libraries(spec_, report_.compile_error->text);
      report_.obstacle = why_no_build(*source_, *report_.compile_error);
      return;
    }
    add_lines_of_crashes(spec_, report_.copy, report_.findings.failures);
    if (source_->language->is_c_or_cpp() && !report_.own_file) {
      run_sanitizers();
    }
  }

  void run_sanitizers() {
    constexpr double seconds_to_look = 3;
    std::vector<Failure>& failures = report_.findings.failures;
    const auto is_over_a_limit = [](const Failure& failure) {
      return failure.outcome.over_a_limit();
    };
    if (failures.empty() ? rules_of(spec_.about.judge).uses_sanitizer
                         : std::ranges::all_of(failures, is_over_a_limit)) {
      return;
    }
    with_sanitizers(*host_, runner(report_.nested_empty), *source_, [&](Runner& sanitized) {
      for (Failure& failure : failures) {
        if (!is_over_a_limit(failure)) {
          locate_with_sanitizers(sanitized, failure);
        }
      }
      if (has_punished_failure() ||
          std::ranges::any_of(failures, [](const Failure& each) { return each.line > 0; })) {
        return;
      }
      if (auto flaw = find_undefined_behaviour(sanitized, tests_.tests, seconds_to_look)) {
        failures.push_back(std::move(*flaw));
      }
    });
  }

  [[nodiscard]] bool must_pass(const NamedCase& test) const {
    return is_strict_ || is_judged(spec_, test.input);
  }

  [[nodiscard]] bool is_failed(Runner& candidate, const NamedCase& test) const {
    // A small test that takes this long will never end.
    const double seconds = test.input.cells() <= 2500 ? candidate.brief() : candidate.full();
    const Outcome outcome = candidate.batched(test, seconds);
    return !outcome.passed() && (calls_share_process_ || outcome.over_a_limit() ||
                                 !candidate.alone(test, seconds).passed());
  }

  std::optional<NamedCase> first_failure(
      Runner& candidate, std::initializer_list<std::span<const NamedCase>> lists) const {
    for (const std::span<const NamedCase> tests : lists) {
      for (const NamedCase& test : tests) {
        if (must_pass(test) && is_failed(candidate, test)) {
          return test;
        }
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<const NamedCase*> small_tests() const {
    constexpr Index most_cells_of_a_small_test = 900;
    std::vector<const NamedCase*> small;
    for (const std::vector<NamedCase>* tests : {&tests_.tiny_tests, &tests_.tests}) {
      for (const NamedCase& test : *tests) {
        if (test.input.cells() <= most_cells_of_a_small_test && must_pass(test)) {
          small.push_back(&test);
        }
      }
    }
    return small;
  }

  void trace() {
    const auto runner_for = [&](const Program& copy, std::size_t kept_error_bytes) {
      Limits limits = report_.limits;
      limits.kept_error_bytes = kept_error_bytes;
      limits.error_bytes = 2 * kept_error_bytes;
      return Runner(spec_, *host_, copy, limits, tick_, report_.nested_empty, tests_.oracle.get());
    };
    std::vector<Failure>& failures = report_.findings.failures;
    const bool keeps_state = std::ranges::any_of(failures, &Failure::needs_earlier) ||
                             std::ranges::any_of(report_.warnings, &Failure::needs_earlier);
    report_.traced =
        trace_solution({*source_, *host_, runner(report_.nested_empty), runner_for, small_tests(),
                        keeps_state, tests_.oracle ? tests_.oracle->reference().source() : nullptr},
                       failures);
  }

  void search() {
    std::optional<TestSet> fresh;
    const auto find_failure = [&](const Source& source, Runner& candidate) {
      std::optional<NamedCase> failed =
          first_failure(candidate, {tests_.tests, affordable(tests_.tiny_tests)});
      if (!failed && !fresh) {
        fresh = fresh_tests(spec_, tests_, quiet_control());
      }
      if (!failed) {
        failed = first_failure(candidate, {affordable(fresh->tiny_tests), fresh->tests});
      }
      if (!failed && source.language->is_c_or_cpp()) {
        with_sanitizers(*host_, candidate, source, [&](Runner& sanitized) {
          const auto flaw = find_undefined_behaviour(sanitized, tests_.tests, HUGE_VAL);
          failed = flaw ? flaw->test : std::nullopt;
        });
      }
      return failed;
    };
    report_.searched = true;
    report_.repair = search_for_repair({*source_, *host_, runner(report_.nested_empty),
                                        report_.findings.failures, small_tests(), find_failure,
                                        report_.traced.trace ? report_.traced.trace->line : 0});
  }

  /// It can be cancelled, but moves no progress bar.
  [[nodiscard]] Control quiet_control() const {
    Control control = options_.control;
    control.progress = [this](std::optional<double> /*share*/) { tick_(); };
    return control;
  }

  const Spec& spec_;
  const Solution& solution_;
  /// Null for a command.
  const Source* source_;
  const TestSet& tests_;
  const CheckOptions& options_;
  bool is_strict_;
  /// Whether a failure that needs an earlier call counts.
  bool calls_share_process_;
  job::Monitor monitor_;
  std::optional<double> share_done_;
  Tick tick_ = [this] {
    if (options_.is_interrupted()) {
      throw Cancelled();
    }
    keep_the_deadline();
    monitor_.report(share_done_);
  };
  std::optional<Deadline> deadline_;
  Report report_;
  std::unique_ptr<Host> host_;
  std::unique_ptr<Program> program_;
  std::map<bool, Runner> runners_;
};

}  // namespace

Report check(const Spec& spec, const Solution& solution, const TestSet& tests,
             const CheckOptions& options) {
  return Check(spec, solution, tests, options).run();
}

}  // namespace pathcount::judge
