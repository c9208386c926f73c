#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/job_arguments.hpp"
#include "cli/problem_arguments.hpp"
#include "cli/terminal.hpp"
#include "judge/generate.hpp"
#include "platform/whole_file.hpp"

namespace pathcount::cli {
namespace {

namespace fs = std::filesystem;

struct GenArguments {
  Text out;
  Text seed;
  bool json = false;
  ProblemArguments problem;
  JobArguments job;
};

struct TestFile {
  fs::path path;
  std::string content;
};

bool would_replace_other_content(const TestFile& file) {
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
void write_files(const fs::path& folder, const std::vector<TestFile>& files, bool force) {
  for (const TestFile& file : files) {
    if (!force && would_replace_other_content(file)) {
      throw OutputError(fmt::format(
          "{} exists and holds something else; choose another folder, or replace it with --force",
          file.path.string()));
    }
  }
  if (std::error_code error; !fs::create_directories(folder, error) && error) {
    throw OutputError(
        fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
  }
  for (const TestFile& file : files) {
    platform::write_whole_file(file.path, file.content);
  }
}

int run_gen(const GenArguments& given) {
  const problems::Spec spec = given.problem.spec();
  if (!given.out || given.out->empty()) {
    throw InputError("no folder was given; add --out DIR, such as --out test");
  }
  const fs::path folder = *given.out;
  const std::uint64_t seed = test_seed(given.seed);
  Texts names;
  std::vector<TestFile> files;
  for (const judge::NamedCase& test :
       judge::generate_tests(spec, seed, given.job.control("generating"))) {
    // The number makes tools that sort by name run the small tests first.
    const std::string& name =
        names.emplace_back(fmt::format("{:03}-{}", names.size() + 1, test.name));
    files.push_back({folder / (name + ".in"), to_input(spec, test.input)});
    files.push_back({folder / (name + ".out"), test.answer + "\n"});
  }
  write_files(folder, files, given.job.force);
  if (given.json) {
    using Json = nlohmann::ordered_json;
    const Json report{{"problem", spec.about.name},
                      {"seed", std::to_string(seed)},
                      {"folder", *given.out},
                      {"tests", names}};
    print(report.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
  } else {
    given.job.note(fmt::format("wrote {} tests to {}", names.size(), folder.string()));
  }
  return 0;
}

}  // namespace

Command gen_command() {
  const auto given = std::make_shared<GenArguments>();
  Command command{
      .name = "gen",
      .summary = "Write a problem's tests and their answers into a folder",
      .examples = {"pathcount gen --problem jump --out test",
                   "pathcount gen --problem school --mod 998244353 --max-side 1000 --out test"},
      .options = {{"-o,--out", "DIR", "The folder for NAME.in and NAME.out", &given->out},
                  {"--seed", "S", "The same seed gives the same tests (default: 1)", &given->seed},
                  {"--json", "", "Print one JSON object", &given->json}},
      .run = [given] { return run_gen(*given); }};
  given->problem.add_to(command.options);
  given->job.add_to(command.options);
  return command;
}

}  // namespace pathcount::cli
