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
#include "pathcount/parse.hpp"
#include "platform/whole_file.hpp"

namespace pathcount::cli {
namespace {

namespace fs = std::filesystem;

struct GenArguments {
  Text out;
  Text seed;
  Text format;
  Text tests;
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
void write_files(const std::vector<TestFile>& files, bool force) {
  for (const TestFile& file : files) {
    if (!force && would_replace_other_content(file)) {
      throw OutputError("file-exists", {"{} exists and holds something else", file.path.string()},
                        "choose another folder, or replace it with --force");
    }
  }
  for (const TestFile& file : files) {
    const fs::path folder = file.path.parent_path();
    if (std::error_code error; !fs::create_directories(folder, error) && error) {
      throw OutputError("no-folder",
                        {"cannot make the folder {}: {}", folder.string(), error.message()});
    }
    platform::write_whole_file(file.path, file.content);
  }
}

/// A JSON string is a YAML string too. This version of the format has no key for the time limit.
std::string kattis_description(const Problem& problem) {
  return fmt::format("name: {}\nlimits:\n  memory: {}\n# Time limit: {} s\n",
                     nlohmann::ordered_json(problem.title).dump(), problem.memory_bytes >> 20,
                     problem.seconds);
}

int run_gen(const GenArguments& given) {
  const Problem& problem = given.problem.find();
  if (!given.out || given.out->empty()) {
    throw InputError("no-output", "no folder was given", "add --out DIR, such as --out test");
  }
  const fs::path folder = *given.out;
  const std::uint64_t seed = test_seed(given.seed);
  GenerateOptions options{
      .variant = given.problem.variant(), .seed = seed, .control = given.job.control("generating")};
  if (given.tests) {
    options.count = parse_option("--tests", *given.tests, parse_number);
  }
  std::vector<ProblemTest> tests = generate_tests(problem, options);
  const bool kattis = given.format == "kattis";
  Texts names;
  std::vector<TestFile> files;
  if (kattis) {
    files.push_back({folder / "problem.yaml", kattis_description(problem)});
  }
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(tests.size()).size());
  for (ProblemTest& test : tests) {
    // The number makes tools that sort by name run the small tests first.
    const std::string& name =
        names.emplace_back(fmt::format("{:0{}}-{}", names.size() + 1, digits, test.name));
    const fs::path place =
        kattis ? folder / "data" / (test.is_sample ? "sample" : "secret") : folder;
    files.push_back({place / (name + ".in"), std::move(test.input)});
    files.push_back({place / (name + (kattis ? ".ans" : ".out")), std::move(test.output)});
  }
  write_files(files, given.job.force);
  if (given.json) {
    using Json = nlohmann::ordered_json;
    const Json report{{"problem", problem.name},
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
                   "pathcount gen --problem school --mod 998244353 --max-side 1000 --out test",
                   "pathcount gen --problem examples/delivery.toml --format kattis --out delivery"},
      .options = {{"-o,--out", "DIR", "The folder for the tests", &given->out},
                  {"--format", "oj|kattis", "One folder of tests (default), or a problem package",
                   &given->format, Choices::only({"oj", "kattis"})},
                  {"--tests", "N", "About how many (default: every kind)", &given->tests},
                  {"--seed", "S", "The same seed gives the same tests (default: 1)", &given->seed},
                  {"--json", "", "Print one JSON object", &given->json}},
      .run = [given] { return run_gen(*given); }};
  given->problem.add_to(command.options);
  given->job.add_to(command.options);
  return command;
}

}  // namespace pathcount::cli
