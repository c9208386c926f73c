#include "judge/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "cases/saved_tests.hpp"
#include "job/monitor.hpp"
#include "pathcount/error.hpp"

namespace pathcount::judge {
namespace {

namespace fs = std::filesystem;
using problems::Spec;

const Language& require_language(const fs::path& file) {
  if (const Language* language = language_of(file)) {
    return *language;
  }
  std::string known;
  for (const Language& language : all_languages()) {
    known += fmt::format("{}{}", known.empty() ? "" : ", ", language.extensions.front());
  }
  throw InputError(
      fmt::format("cannot tell the language of {}: the name must end in one of {}; any other "
                  "program that reads standard input can be given as a command after --",
                  file.string(), known));
}

Limits limits_for(const Spec& spec, const Allowance& allowance, bool driven,
                  const CheckOptions& options) {
  // What a function prints is not its answer, and whole tables are common.
  return {.seconds = options.seconds.value_or(spec.about.seconds * allowance.time_factor +
                                              allowance.extra_seconds),
          .memory_bytes = options.memory_bytes.value_or(
              spec.about.memory_bytes * allowance.memory_factor + allowance.extra_bytes),
          .output_bytes = std::uint64_t{driven ? 256U : 1U} << 20};
}

/// Everything that a built solution's runs share.
struct Bench {
  const Program& program;
  const Scratch& scratch;
  const Tick& tick;
  const Outline* outline;
  std::span<const NamedCase> tests;
  bool replaying;
  std::function<void(std::optional<double>)> progress;

  [[nodiscard]] Runner runner(const Report& report, bool nested_empty) const {
    return {report.spec, program, report.limits, scratch, tick, nested_empty};
  }
};

bool has_empty_list_forms(const Spec& spec) {
  return spec.call && spec.has_list() && spec.items.low == 0;
}

/// Which of `[]` and `[[]]` the judge sends is not known, so the solution gets the one it prefers.
bool prefers_nested_empty(const Bench& bench, const Report& report) {
  const problems::Case open{2, 2};
  if (!has_empty_list_forms(report.spec) || !is_legal(report.spec, open)) {
    return false;
  }
  const auto score = [&](bool nested_empty) {
    Runner runner = bench.runner(report, nested_empty);
    const Outcome outcome = runner.alone(runner.test_of(open), runner.brief());
    return static_cast<int>(outcome.passed()) + static_cast<int>(outcome.got.has_value());
  };
  const int flat = score(false);
  return flat < 2 && score(true) > flat;
}

/// Recognises, from the first run, a file that holds no solution or that opens its own input.
/// Gives whether the report is then complete.
bool stops_at_first_run(const Bench& bench, Runner& runner, Report& report) {
  const bool driven = bench.program.driven;
  Failure failure;
  if (driven) {
    failure.outcome = runner.load();
  } else {
    failure.test = bench.tests.front();
    failure.outcome = runner.alone(*failure.test, runner.brief());
  }
  const Outcome& outcome = failure.outcome;
  if (outcome.passed()) {
    return false;
  }
  const Outline none;
  const Outline& outline = bench.outline != nullptr ? *bench.outline : none;
  // Opening /dev/stdin does not move the position in descriptor 0.
  const bool ignores_input = bench.outline != nullptr && !driven && !outcome.turn.read_input &&
                             std::ranges::count(outline.quoted, "/dev/stdin") == 0;
  const bool misses_file = outcome.mentions("FileNotFound") || outcome.mentions("NoSuchFile") ||
                           outcome.mentions("ENOENT");
  if (outcome.found_no_solution() || (driven && !outline.has(report.spec.call->function))) {
    report.no_solution = true;
  } else if (misses_file || (ignores_input && !outline.data_file().empty())) {
    if (!driven) {
      failure.outcome = runner.alone(*failure.test, runner.full());
    }
    if (failure.outcome.passed()) {
      return false;
    }
    report.own_file = outline.data_file();
  } else {
    report.no_solution = ignores_input && outcome.got == "";
  }
  if (!report.no_solution && (driven || report.own_file)) {
    report.findings.failures.push_back(std::move(failure));
  }
  return report.verdict() != Verdict::ac;
}

void run(const Bench& bench, Report& report) {
  {
    Runner runner = bench.runner(report, false);
    if (stops_at_first_run(bench, runner, report)) {
      return;
    }
  }
  report.nested_empty = prefers_nested_empty(bench, report);
  Runner runner = bench.runner(report, report.nested_empty);
  report.findings = examine(runner, bench.tests, bench.replaying, bench.progress);

  // Passing with either form is passing, even if the forms differ only on some grids.
  const std::vector<Failure>& failures = report.findings.failures;
  Runner other = bench.runner(report, !report.nested_empty);
  const auto is_cured = [&](const Failure& failure) {
    return failure.test->input.marks.empty() && failure.earlier.empty() &&
           other.alone(*failure.test, other.brief()).passed();
  };
  if (has_empty_list_forms(report.spec) && !failures.empty() &&
      std::ranges::all_of(failures, is_cured)) {
    Findings findings = examine(other, bench.tests, bench.replaying, bench.progress);
    if (findings.failures.empty()) {
      report.findings = std::move(findings);
      report.nested_empty = !report.nested_empty;
    }
  }
}

}  // namespace

Verdict Report::verdict() const {
  if (compile_error || no_solution) {
    return Verdict::ce;
  }
  return findings.failures.empty() ? Verdict::ac : findings.failures.front().verdict();
}

Report check(const Spec& spec, const Solution& solution, const CheckOptions& options) {
  cases::require_generator(spec, options.control);
  job::Monitor monitor(options.control);
  std::optional<double> share_done;
  const Tick tick = [&] { monitor.report(share_done); };
  Control preparing = options.control;
  preparing.progress = [&](std::optional<double> /*share*/) { tick(); };
  const std::vector<NamedCase> saved =
      options.replay ? cases::read_saved_tests(spec, *options.replay, preparing)
                     : std::vector<NamedCase>{};

  const Scratch scratch;
  Report report{.spec = spec};
  std::optional<Outline> outlined;
  Built built;
  if (const auto* file = std::get_if<fs::path>(&solution)) {
    const std::string source = read_source(*file);
    const Language& language = require_language(*file);
    report.solution = file->filename();
    report.language = language.name;
    report.limits = limits_for(spec, language.allowance, spec.call.has_value(), options);
    outlined = outline(source, language.hash_comments);
    built = language.build({spec, scratch, tick, source, *outlined, report.limits.memory_bytes});
  } else {
    for (const std::string& word : std::get<Words>(solution)) {
      report.solution += (report.solution.empty() ? "" : " ") + word;
    }
    report.limits = limits_for(spec, largest_allowance, false, options);
    built = program_of_command(std::get<Words>(solution), report.limits.memory_bytes);
  }

  if (const auto* program = std::get_if<Program>(&built)) {
    const std::vector<NamedCase> generated =
        options.replay ? std::vector<NamedCase>{}
                       : cases::generate_tests(spec, options.seed, preparing);
    const std::vector<NamedCase>& tests = options.replay ? saved : generated;
    report.tests = tests.size();
    report.copy = program->copy;
    run({*program, scratch, tick, outlined ? &*outlined : nullptr, tests,
         options.replay.has_value(), [&](std::optional<double> share) { share_done = share; }},
        report);
  } else if (const auto* error = std::get_if<CompileError>(&built)) {
    report.compile_error = *error;
    report.copy = error->copy;
  } else {
    report.no_solution = true;
  }
  return report;
}

}  // namespace pathcount::judge
