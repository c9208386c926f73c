#include "judge/saved_tests.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <sstream>
#include <system_error>
#include <utility>

#include "pathcount/error.hpp"
#include "platform/whole_file.hpp"
#include "problems/read.hpp"

namespace pathcount::judge {
namespace {

namespace fs = std::filesystem;

std::string content_of(const fs::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

/// The end of each file's name, and its content.
std::vector<std::pair<std::string, std::string>> files_of(const Report& report,
                                                          const Failure& failure) {
  std::vector<problems::Case> calls = failure.earlier;
  calls.push_back(failure.test->input);
  std::vector<std::pair<std::string, std::string>> files;
  for (std::size_t at = 0; at < calls.size(); ++at) {
    const std::size_t digits = std::to_string(calls.size()).size();
    const std::string part = calls.size() == 1 ? "" : fmt::format("-call-{:0{}}", at + 1, digits);
    files.emplace_back(part + ".in", input_text(report.spec, calls[at], report.nested_empty));
    files.emplace_back(part + ".out", answer_of(report.spec, calls[at]) + "\n");
  }
  return files;
}

std::string name_of(const Failure& failure) {
  std::string name(failure.mistake ? text_of(*failure.mistake).id : to_string(failure.verdict()));
  std::ranges::transform(name, name.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return name;
}

}  // namespace

std::vector<std::string> save_failures(const Report& report, const fs::path& folder) {
  std::vector<std::string> inputs;
  for (const Failure& failure : report.findings.failures) {
    if (!failure.test) {
      continue;
    }
    std::error_code error;
    if (fs::create_directories(folder, error); error) {
      throw OutputError(fmt::format("cannot create {}: {}", folder.string(), error.message()));
    }
    const auto files = files_of(report, failure);
    const std::string first_choice = folder / name_of(failure);
    std::string stem = first_choice;
    const auto is_taken = [&](const auto& file) {
      return fs::exists(stem + file.first) && content_of(stem + file.first) != file.second;
    };
    for (int number = 2; std::ranges::any_of(files, is_taken); ++number) {
      stem = fmt::format("{}-{}", first_choice, number);
    }
    for (const auto& [ending, content] : files) {
      platform::write_whole_file(stem + ending, content);
      if (ending.ends_with(".in")) {
        inputs.push_back(stem + ending);
      }
    }
  }
  return inputs;
}

}  // namespace pathcount::judge
