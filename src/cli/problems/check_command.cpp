#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <system_error>

#include "cli/commands.hpp"
#include "cli/problems/confinement_options.hpp"
#include "cli/problems/problem_options.hpp"
#include "cli/problems/solutions.hpp"
#include "cli/terminal.hpp"
#include "judge/check.hpp"
#include "judge/class_run.hpp"
#include "judge/languages/judge_rules.hpp"
#include "judge/report/remarks.hpp"
#include "pathcount/parse.hpp"
#include "platform/interruptions.hpp"
#include "platform/whole_file.hpp"

namespace pathcount::cli {
namespace {

struct CheckCommand final : Command {
  CheckCommand()
      : Command("check", "Judge your own solution, shrink what fails and find the line to change",
                {"pathcount check --problem school solution.py",
                 "pathcount check --problem school --csv submissions/",
                 "pathcount check examples/dungeon_mine.py --reference examples/dungeon_right.js "
                 "--sample examples/dungeon.txt",
                 "pathcount check --problem jump --save failed -- ./a.out"}) {
    after_dashes = &command;
  }

  const Option& files =
      add_list("FILE", "FILE",
               "Solutions, or folders of them, in C++, Python, Java, JavaScript, Kotlin, C, Go or "
               "Rust; or, after --, a command that reads standard input");
  Texts command;
  ProblemOptions problem{*this};
  const Option& reference = add_value("--reference", "FILE", reference_help);
  const Option& sample =
      add_value("--sample", "FILE", "In place of --problem: an input from which to draft it");
  const Option& strict = add_flag("--strict", "Fail a flaw that the judge would not punish");
  const Option& fixed =
      add_value("--fixed", "FILE", "Write the repaired copy, if a repair is found");
  const Option& reports =
      add_value("--reports", "DIR", "Write each file's report and repaired copy, and grades.csv");
  const Option& no_repair = add_flag("--no-repair", "Do not search for a repair");
  const Option& seed = add_value("--seed", "S", "Make other random tests");
  const Option& save =
      add_value("--save", "DIR", "Write each failing case as NAME.in and NAME.out");
  const Option& replay =
      add_value("--replay", "DIR", "Run the tests in DIR instead of generated ones");
  const Option& time_limit = add_value("--time-limit", "SECONDS",
                                       "CPU time for one test (default: by problem and language)");
  const Option& memory_limit =
      add_value("--memory-limit", "SIZE", "Resident memory (default: by problem and language)");
  const Option& encoding =
      add_value("--encoding", "NAME", "The source's encoding, such as cp949 (default: UTF-8)");
  const Option& lang = add_language();
  const Option& json = add_flag("--json", "Print the report as one JSON object");
  const Option& csv = add_flag("--csv", "Print a row for each file as CSV");
  ConfinementOptions confinement{*this};
  JobOptions job{*this};

  /// Whether the report is a row for each file.
  [[nodiscard]] bool has_several_files() const {
    std::error_code ignored;
    return files.given.size() > 1 || (files && std::filesystem::is_directory(*files, ignored));
  }
  void require_sensible() const;
  [[nodiscard]] int run(const Wording& wording) const override;
};

double parse_seconds(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  const bool in_range = seconds >= 0.01 && seconds <= 3600;
  if (!in_range || (*end != '\0' && std::string_view(end) != "s")) {
    throw InputError("bad-seconds", {"'{}' is not a number of seconds from 0.01 to 3600", text});
  }
  return seconds;
}

void CheckCommand::require_sensible() const {
  const Rival as_command{"-- COMMAND", !command.empty()};
  require_at_most_one({files, as_command});
  require_at_most_one({reports, as_command});
  require_at_most_one({json, csv});
  require_at_most_one({fixed, no_repair});
  require_at_most_one({problem.name, sample});
  if (sample && !reference) {
    throw InputError("no-reference", "--sample needs a right solution", "add --reference FILE");
  }
  if (reference && !sample && !problem.name) {
    throw InputError("no-problem", "no problem was given",
                     "add --sample FILE, with a sample of the input, or --problem P");
  }
  if (!files && command.empty()) {
    throw InputError("no-solution", "no solution was given",
                     "name a source file, or a command after --");
  }
  if (fixed && (!files || has_several_files())) {
    throw InputError("fixed-needs-one-file", "--fixed needs one source file");
  }
  if (reports.names_same_file(files.given)) {
    throw InputError("reports-among-solutions", "--reports names the folder of the solutions",
                     "give another name");
  }
  if (fixed.names_same_file(files.given) || fixed.names_same_file(reference.given)) {
    throw InputError("fixed-is-the-solution", "--fixed names the solution, which is never changed",
                     "give another name");
  }
}

judge::CheckOptions check_options_of(const CheckCommand& given, const Wording& wording) {
  judge::CheckOptions options{.strict = bool(given.strict),
                              .repair = !given.no_repair,
                              .is_interrupted = platform::DeferredInterruptions::is_pending,
                              .control = given.job.control(Phrase("checking").text(wording))};
  options.seconds = given.time_limit.parse(parse_seconds);
  options.memory_bytes = given.memory_limit.parse(parse_bytes);
  if (options.memory_bytes && *options.memory_bytes < 1U << 20U) {
    throw InputError("memory-limit-too-small", "--memory-limit: no program runs in under 1 MiB",
                     "give a unit, as in 256M");
  }
  options.make_host = given.confinement.host_maker(wording);
  return options;
}

problems::Spec spec_for(const CheckCommand& given, const judge::CheckOptions& options) {
  return vary(given.sample ? problems::define_spec(
                                 draft_from(*given.sample, given.reference, options), *given.sample)
                           : problems::spec_of(given.problem.find()),
              given.problem.variant());
}

class CheckRun {
  /// From when the first program is built, Ctrl-C waits until its files have been removed.
  template <class Use>
  auto with_tests(const Use& use) const {
    const std::optional<judge::Solution> reference = read_reference(given_.reference);
    std::optional<platform::DeferredInterruptions> deferred;
    if (reference) {
      deferred.emplace();
    }
    const judge::TestSet tests =
        judge::make_tests(spec_, test_seed(given_.seed), given_.replay.text(), options_,
                          reference ? &*reference : nullptr);
    if (!deferred) {
      deferred.emplace();
    }
    return use(tests);
  }

 public:
  CheckRun(const CheckCommand& given, const Wording& wording)
      : given_(given),
        options_(check_options_of(given, wording)),
        spec_(spec_for(given, options_)),
        style_{wording, use_colour(),
               static_cast<std::size_t>(
                   std::clamp(terminal_size().value_or(TerminalSize{0, 100}).cols, 40, 100))} {
    note_an_unknown_judge();
    if (wording.translate && !given.reports && platform::pipe_garbles_text()) {
      note("if this report is garbled, add --reports DIR, which writes it to a file");
    }
  }

  int check_one() {
    const judge::Solution solution =
        given_.files ? read_solution(*given_.files, spec_, given_.encoding.value_or(""))
                     : judge::Solution{judge::joined(given_.command, " "), given_.command};
    judge::CheckOptions options = options_;
    const bool is_text = !given_.json && !given_.csv;
    options.on_findings = [&](const judge::Report& report) {
      print(is_text ? format_findings(report, style_) : "");
      flush();
    };
    const judge::Report report = with_tests(
        [&](const judge::TestSet& tests) { return judge::check(spec_, solution, tests, options); });
    const judge::Grade grade =
        judge::grade_of(given_.files.value_or(solution.name), report, style_.wording);
    print(is_text       ? format_repair(report, style_)
          : given_.json ? format_json(report, style_.wording)
                        : judge::format_csv({&grade, 1}));
    flush();
    save({&grade, 1});
    if (given_.fixed && report.repair) {
      platform::write_whole_file(*given_.fixed, report.repair->text);
      note({"saved {}", *given_.fixed});
    } else if (given_.fixed) {
      note({"there is no repair, so {} was not written", *given_.fixed});
    }
    return report.verdict() == judge::Verdict::ac ? 0 : 1;
  }

  int check_several() {
    const std::vector<Submission> files =
        submissions_in(given_.files.given, {given_.reports.value_or(""), given_.save.value_or("")});
    Texts names;
    for (const Submission& file : files) {
      names.push_back(file.path.string());
    }
    const std::vector<judge::Grade> grades = with_tests([&](const judge::TestSet& tests) {
      const auto check = [&](std::size_t index, const judge::CheckOptions& options) {
        const Submission& file = files[index];
        if (file.refusal) {
          throw InputError(*file.refusal);
        }
        return judge::check(spec_, read_solution(file.path, spec_, given_.encoding.value_or("")),
                            tests, options);
      };
      for (const Phrase& assumption : tests.assumed) {
        note(assumption);
      }
      return judge::grade_files(names, check, options_, style_.wording);
    });
    print(given_.json  ? judge::format_json(grades)
          : given_.csv ? judge::format_csv(grades)
                       : judge::format_rows(grades, style_));
    flush();
    save(grades);
    int status = 0;
    for (std::size_t at = 0; at < files.size(); ++at) {
      if (files[at].is_expected && !grades[at].is_accepted()) {
        status = std::max(status, grades[at].is_error() ? 2 : 1);
      }
    }
    return status;
  }

 private:
  /// It is no error, since a stored problem may name any judge.
  void note_an_unknown_judge() const {
    if (judge::rules_of(spec_.about.judge).name == spec_.about.judge) {
      return;
    }
    Texts known;
    for (const judge::JudgeRules& rules : judge::all_judges().subspan(1)) {
      known.emplace_back(rules.name);
    }
    note({"warning: the judge {} is not one of {}, so its imports and limits are not copied",
          judge::printable(spec_.about.judge, 60), judge::joined(known, ", ")});
  }

  void note(const Phrase& phrase) const { given_.job.note(phrase.text(style_.wording)); }

  void save(std::span<const judge::Grade> grades) const {
    if (given_.reports) {
      judge::write_reports(grades, *given_.reports);
      note({"saved {}", (std::filesystem::path(*given_.reports) / "grades.csv").string()});
    }
    for (const judge::Grade& grade : grades) {
      for (const std::string& path :
           given_.save ? judge::save_cases(grade.failures, *given_.save) : Texts{}) {
        note({"saved {}", path});
      }
    }
  }

  const CheckCommand& given_;
  const judge::CheckOptions options_;
  const problems::Spec spec_;
  const judge::ReportStyle style_;
};

int CheckCommand::run(const Wording& wording) const {
  require_sensible();
  CheckRun checking(*this, wording);
  return has_several_files() ? checking.check_several() : checking.check_one();
}

}  // namespace

CommandPointer check_command() { return std::make_shared<CheckCommand>(); }

}  // namespace pathcount::cli
