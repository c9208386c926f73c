#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <tuple>
#include <utility>

#include "cli/commands.hpp"
#include "cli/problems/confinement_options.hpp"
#include "cli/problems/problem_options.hpp"
#include "cli/problems/solutions.hpp"
#include "cli/terminal.hpp"
#include "cli/wording.hpp"
#include "judge/kattis.hpp"
#include "pathcount/parse.hpp"
#include "platform/interruptions.hpp"
#include "platform/whole_file.hpp"

namespace pathcount::cli {
namespace {

namespace fs = std::filesystem;
using judge::PackageFile;

struct GenCommand final : Command {
  GenCommand()
      : Command("gen", "Write a problem's tests and their answers into a folder",
                {"pathcount gen --problem jump --out test",
                 "pathcount gen --problem school --mod 998244353 --max-side 1000 --out test",
                 "pathcount gen --problem examples/delivery.toml --format kattis --out delivery"}) {
  }

  const Option& out = add_value("-o,--out", "DIR", "The folder for the tests");
  const Option& format =
      add_choice("--format", "oj|kattis", "One folder of tests (default), or a problem package");
  const Option& tests = add_value("--tests", "N", "About how many (default: every kind)");
  const Option& seed = add_value("--seed", "S", "The same seed gives the same tests (default: 1)");
  const Option& reference =
      add_value("--reference", "FILE",
                "A right solution: it gives or confirms the answers, and goes into a package");
  const Option& kill = add_list("--kill", "FILE", "Add a small test that this wrong program fails");
  const Option& more_to_kill = add_list("FILE", "FILE", "After --kill, more wrong programs");
  const Option& json = add_flag("--json", "Print one JSON object");
  ProblemOptions problem{*this};
  ConfinementOptions confinement{*this};
  JobOptions job{*this};

  [[nodiscard]] int run(const Wording& wording) const override;
};

bool would_replace_other_content(const PackageFile& file) {
  std::error_code error;
  if (!fs::exists(file.path, error)) {
    return false;
  }
  if (fs::file_size(file.path, error) != file.content.size()) {
    return true;
  }
  std::ifstream stream(file.path, std::ios::binary);
  return std::string(std::istreambuf_iterator(stream), {}) != file.content;
}

/// Nothing is written if any of it would replace a different file, unless that is forced.
void write_files(const std::vector<PackageFile>& files, bool force) {
  for (const PackageFile& file : files) {
    if (!force && would_replace_other_content(file)) {
      throw OutputError("file-exists", {"{} exists and holds something else", file.path.string()},
                        "choose another folder, or replace it with --force");
    }
  }
  for (const PackageFile& file : files) {
    platform::make_folders(file.path.parent_path());
    platform::write_whole_file(file.path, file.content);
  }
}

class GenRun {
 public:
  explicit GenRun(const GenCommand& given)
      : given_(given),
        spec_(vary(problems::spec_of(given.problem.find()), given.problem.variant())),
        seed_(test_seed(given.seed)),
        is_kattis_(given.format.text() == "kattis"),
        options_{.repair = false,
                 .is_interrupted = platform::DeferredInterruptions::is_pending,
                 .control = given.job.control("generating")},
        reference_(read_reference(given.reference, spec_)) {
    for (const Option* files : {&given.kill, &given.more_to_kill}) {
      for (const std::string& file : files->given) {
        wrong_.push_back(read_solution(file, spec_));
        wrong_.back().name = file;
      }
    }
    if (reference_ || !wrong_.empty()) {
      options_.make_host = given.confinement.host_maker(flag_wording());
    }
  }

  void run() {
    std::vector<PackageFile> files;
    if (is_kattis_) {
      files = judge::kattis_files(
          spec_, reference_ ? &std::get<judge::Source>(reference_->program) : nullptr);
    }
    make_tests();
    for (std::size_t at = 0; at < tests_.size(); ++at) {
      ProblemTest& test = tests_[at];
      const fs::path place = !is_kattis_ ? "" : test.is_sample ? "data/sample" : "data/secret";
      files.push_back({place / (name_of(at) + ".in"), std::move(test.input)});
      files.push_back(
          {place / (name_of(at) + (is_kattis_ ? ".ans" : ".out")), std::move(test.output)});
    }
    for (PackageFile& file : files) {
      file.path = *given_.out / file.path;
    }
    write_files(files, bool(given_.job.force));
    given_.json ? print_json(summary()) : print_notes();
  }

 private:
  void make_tests() {
    GenerateOptions options{
        .variant = given_.problem.variant(), .seed = seed_, .control = options_.control};
    options.count = given_.tests.parse(parse_number);
    if (!options_.make_host) {
      tests_ = generate_tests(given_.problem.find(), options);
      return;
    }
    const platform::DeferredInterruptions deferred;
    const judge::Solution* reference = reference_ ? &*reference_ : nullptr;
    judge::TestSet all = judge::make_tests(spec_, seed_, {}, options_, reference, options.count);
    for (const judge::NamedCase& test : all.tests) {
      tests_.push_back({test.name, to_input(spec_, test.input), test.answer + "\n",
                        test.name.starts_with("sample-")});
    }
    if (options.count && !wrong_.empty()) {
      all = judge::make_tests(spec_, seed_, {}, options_, reference);
    }
    for (const judge::Solution& solution : wrong_) {
      killers_.push_back(add_killer(judge::check(spec_, solution, all, options_)));
    }
  }

  /// Gives the index of the smallest test that fails the program alone, which is added if it is
  /// new.
  std::optional<std::size_t> add_killer(const judge::Report& report) {
    if (report.verdict() == judge::Verdict::ce) {
      throw InputError("cannot-kill",
                       {"{} does not compile, or holds no solution", report.solution},
                       "check it to see why");
    }
    const auto failure = std::ranges::find_if(
        report.findings.failures,
        [](const judge::Failure& each) { return each.test && each.earlier.empty(); });
    if (failure == report.findings.failures.end()) {
      return report.verdict() == judge::Verdict::ac || report.findings.failures.front().test
                 ? std::nullopt
                 : std::optional<std::size_t>(0);  // It fails before it reads any test.
    }
    const std::string input = judge::input_text(spec_, failure->test->input, false);
    const auto index = static_cast<std::size_t>(
        std::ranges::find(tests_, input, &ProblemTest::input) - tests_.begin());
    if (index == tests_.size()) {
      // A package's file names are ASCII.
      std::string name = "kills-" + fs::path(report.solution).stem().string().substr(0, 40);
      std::ranges::replace_if(
          name,
          [](char byte) {
            return (byte & 0x80) != 0 || (!text::is_letter(byte) && !text::is_digit(byte));
          },
          '-');
      tests_.push_back({name, input, failure->test->answer + "\n"});
    }
    return index;
  }

  /// The number makes tools that sort by name run the small tests first.
  [[nodiscard]] std::string name_of(std::size_t test) const {
    const std::size_t digits = std::max<std::size_t>(3, std::to_string(tests_.size()).size());
    return fmt::format("{:0{}}-{}", test + 1, digits, tests_[test].name);
  }

  void print_notes() const {
    given_.job.note(fmt::format("wrote {} tests to {}", tests_.size(), *given_.out));
    for (std::size_t at = 0; at < wrong_.size(); ++at) {
      if (killers_[at]) {
        given_.job.note(fmt::format("{} fails {}", wrong_[at].name, name_of(*killers_[at])));
      } else {
        print_note(fmt::format("{} survives: no test that was tried fails it", wrong_[at].name));
      }
    }
  }

  [[nodiscard]] Json summary() const {
    Json report{{"problem", spec_.about.name},
                {"seed", std::to_string(seed_)},
                {"folder", *given_.out},
                {"tests", Json::array()}};
    for (std::size_t at = 0; at < tests_.size(); ++at) {
      report["tests"].push_back(name_of(at));
    }
    for (std::size_t at = 0; at < wrong_.size(); ++at) {
      report["kills"][wrong_[at].name] = killers_[at] ? Json(name_of(*killers_[at])) : Json();
    }
    return report;
  }

  const GenCommand& given_;
  const problems::Spec spec_;
  const std::uint64_t seed_;
  const bool is_kattis_;
  judge::CheckOptions options_;
  std::optional<judge::Solution> reference_;
  std::vector<judge::Solution> wrong_;
  std::vector<ProblemTest> tests_;
  /// For each of `wrong_`, the index of a test that it fails.
  std::vector<std::optional<std::size_t>> killers_;
};

int GenCommand::run(const Wording& /*wording*/) const {
  std::ignore = problem.find();
  if (out.value_or("").empty()) {
    throw InputError("no-output", "no folder was given", "add --out DIR, such as --out test");
  }
  if (more_to_kill && !kill) {
    throw InputError("stray-file", {"{} follows no option", *more_to_kill},
                     "put --kill before wrong programs, or --reference before a right one");
  }
  GenRun(*this).run();
  return 0;
}

}  // namespace

CommandPointer gen_command() { return std::make_shared<GenCommand>(); }

}  // namespace pathcount::cli
