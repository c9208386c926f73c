#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <memory>

#include "cli/commands.hpp"
#include "cli/job_arguments.hpp"
#include "cli/problem_arguments.hpp"
#include "cli/terminal.hpp"
#include "judge/check.hpp"
#include "judge/report.hpp"
#include "judge/saved_tests.hpp"
#include "pathcount/parse.hpp"

namespace pathcount::cli {
namespace {

struct CheckArguments {
  ProblemArguments problem;
  Text source;
  Texts command;
  Text seed;
  Text save;
  Text replay;
  Text time_limit;
  Text memory_limit;
  Text lang;
  bool json = false;
  JobArguments job;
};

volatile std::sig_atomic_t deferred_signal = 0;

/// Holds back the signals that end the process until the check has removed its temporary folder.
class DeferredSignals {
 public:
  DeferredSignals() {
    for (std::size_t at = 0; at < signals.size(); ++at) {
      before_[at] = std::signal(signals[at], [](int signal) { deferred_signal = signal; });
      if (before_[at] == SIG_IGN) {
        std::signal(signals[at], SIG_IGN);
      }
    }
  }
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals() {
    for (std::size_t at = 0; at < signals.size(); ++at) {
      std::signal(signals[at], before_[at]);
    }
    if (deferred_signal != 0) {
      std::raise(deferred_signal);
    }
  }

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
  std::array<void (*)(int), signals.size()> before_{};
};

double parse_seconds(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  const bool in_range = seconds >= 0.01 && seconds <= 3600;
  if (!in_range || (*end != '\0' && std::string_view(end) != "s")) {
    throw InputError("'" + text + "' is not a number of seconds from 0.01 to 3600");
  }
  return seconds;
}

judge::Tongue parse_tongue(const std::string& text) {
  if (text != "en" && text != "ko") {
    throw InputError("'" + text + "' is not a language of the report; choose en or ko");
  }
  return text == "ko" ? judge::Tongue::korean : judge::Tongue::english;
}

judge::Solution solution_of(const CheckArguments& given) {
  require_at_most_one(
      {{"a source file", given.source.has_value()}, {"a command", !given.command.empty()}});
  if (given.source) {
    return std::filesystem::path(*given.source);
  }
  if (given.command.empty()) {
    throw InputError("no solution was given; name a source file, or a command after --");
  }
  return given.command;
}

judge::CheckOptions options_of(const CheckArguments& given) {
  judge::CheckOptions options{.seed = test_seed(given.seed),
                              .replay = given.replay,
                              .control = given.job.control("checking")};
  if (given.time_limit) {
    options.seconds = parse_option("--time-limit", *given.time_limit, parse_seconds);
  }
  if (given.memory_limit) {
    options.memory_bytes = parse_option("--memory-limit", *given.memory_limit, parse_bytes);
    if (*options.memory_bytes < 1U << 20U) {
      throw InputError("--memory-limit: no program runs in under 1 MiB; give a unit, as in 256M");
    }
  }
  options.control.progress = [bar = options.control.progress](std::optional<double> share) {
    if (deferred_signal != 0) {
      throw Cancelled();
    }
    if (bar) {
      bar(share);
    }
  };
  return options;
}

int run_check(const CheckArguments& given) {
  const problems::Spec spec =
      problems::vary(problems::find_spec(given.problem.find().name), given.problem.variant());
  const judge::Solution solution = solution_of(given);
  const judge::Tongue tongue = parse_option("--lang", given.lang.value_or("en"), parse_tongue);
  const judge::CheckOptions options = options_of(given);
  const judge::Report report = [&] {
    const DeferredSignals deferred;
    return judge::check(spec, solution, options);
  }();
  const int columns = terminal_size().value_or(TerminalSize{0, 100}).cols;
  print(given.json
            ? format_report_json(report, tongue)
            : format_report(report, {tongue, use_colour(),
                                     static_cast<std::size_t>(std::clamp(columns, 40, 100))}));
  flush();
  if (given.save) {
    for (const std::string& path : save_failures(report, *given.save)) {
      given.job.note("saved " + path);
    }
  }
  return report.verdict() == judge::Verdict::ac ? 0 : 1;
}

}  // namespace

Command check_command() {
  const auto given = std::make_shared<CheckArguments>();
  Command command{
      .name = "check",
      .summary = "Judge your own solution, shrink what fails and name the mistake",
      .examples = {"pathcount check --problem school solution.py",
                   "pathcount check --problem jump --save failed -- ./a.out"},
      .options = {{"FILE", "FILE",
                   "A solution in C++, Python, Java, JavaScript or Kotlin; or, after --, a command "
                   "that reads standard input",
                   &given->source}},
      .run = [given] { return run_check(*given); },
      .after_dashes = &given->command};
  given->problem.add_to(command.options);
  command.options.insert(
      command.options.end(),
      {{"--seed", "S", "Make other random tests", &given->seed},
       {"--save", "DIR", "Write each failing case as NAME.in and NAME.out", &given->save},
       {"--replay", "DIR", "Run the tests in DIR instead of generated ones", &given->replay},
       {"--time-limit", "SECONDS", "CPU time for one test (default: by problem and language)",
        &given->time_limit},
       {"--memory-limit", "SIZE", "Resident memory (default: by problem and language)",
        &given->memory_limit},
       {"--lang", "en|ko", "The language of the report", &given->lang, {"en", "ko"}},
       {"--json", "", "Print the report as one JSON object", &given->json}});
  given->job.add_to(command.options);
  return command;
}

}  // namespace pathcount::cli
