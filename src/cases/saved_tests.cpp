#include "cases/saved_tests.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <system_error>

#include "formats/text_reader.hpp"
#include "pathcount/error.hpp"
#include "platform/reason.hpp"
#include "problems/read.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::cases {
namespace {

namespace fs = std::filesystem;

/// Beyond the three layouts, the endings that people give to answers by hand.
constexpr auto answer_endings = std::to_array<std::string_view>(
    {".out", ".ans", ".a", ".output", ".answer", ".expected", ".sol", ".res", ".ok"});

struct SavedTest {
  fs::path input;
  std::vector<fs::path> answers;
};

/// By the test's name.
using SavedTests = std::map<std::string, SavedTest>;

/// Only the folders of a package are entered: data, then sample and secret, then their groups.
void find_tests(const fs::path& folder, const std::string& prefix, bool in_group,
                SavedTests& tests) {
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
    const std::string name = entry.path().filename().string();
    const std::string ending = text::lower_case(entry.path().extension().string());
    const std::string test = prefix + entry.path().stem().string();
    if (name.starts_with('.')) {
      continue;
    }
    if (std::error_code ignored; entry.is_directory(ignored)) {
      if (in_group ? !entry.is_symlink(ignored) : name == "sample" || name == "secret") {
        find_tests(entry.path(), prefix + name + "/", true, tests);
      } else if (prefix.empty() && (name == "data" || name == "tests") &&
                 (fs::exists(folder / "problem.yaml", ignored) ||
                  fs::exists(folder / "problem.xml", ignored))) {
        find_tests(entry.path(), name + "/", false, tests);
      }
    } else if (ending == ".in" || text::all_digits(name)) {
      if (const fs::path other = std::exchange(tests[test].input, entry.path()); !other.empty()) {
        throw InputError("saved-test-twice",
                         {"{} is the same test as {}", entry.path().string(), other.string()},
                         "rename one of them");
      }
    } else if (std::ranges::count(answer_endings, ending) > 0 &&
               (name != "a.out" || fs::exists(folder / "a.in", ignored))) {
      // By itself, a.out is a compiler's.
      tests[test].answers.push_back(entry.path());
    }
  }
  if (failure) {
    throw InputError("no-saved-tests",
                     {"cannot replay {}: {}", folder.string(), platform::reason_of(failure)},
                     "give a folder of tests");
  }
}

NamedCase read_test(const Spec& spec, const std::string& name, const SavedTest& files,
                    const Control& control) {
  if (files.input.empty()) {
    throw InputError("answer-without-input",
                     {"{} is an answer with no input", files.answers.front().string()},
                     "put NAME.in beside it, or remove it");
  }
  NamedCase test{name, problems::read_case(spec, Input::file(files.input), control)};
  if (!is_legal(spec, test.input)) {
    throw InputError("illegal-saved-test",
                     {"{} breaks the limits of {}, so no solution can be judged by it",
                      files.input.string(), spec.about.name},
                     "validate it to see which");
  }
  test.answer = spec.has_rules() ? answer_of(spec, test.input, control) : "";
  for (const fs::path& path : files.answers) {
    Input file = Input::file(path);
    const std::string stated = formats::TextReader(file, "", control).rest().content;
    test.answer = test.answer.empty() ? std::string(text::trim(stated, " \n")) : test.answer;
    if (!is_same_answer(spec, stated, test.answer, true)) {
      throw InputError("wrong-saved-answer",
                       {"{} does not hold the right answer, {}", path.string(),
                        test.input.later.empty() ? test.answer : text::quote(test.answer)},
                       {"correct or delete it, or give the {} and {} with which it was made",
                        Setting{"problem"}, Setting{"mod"}});
    }
  }
  return test;
}

}  // namespace

std::vector<NamedCase> read_saved_tests(const Spec& spec, const fs::path& folder,
                                        const Control& control) {
  SavedTests found;
  const fs::path name = (folder / "").parent_path().filename();
  find_tests(folder, "", name == "sample" || name == "secret", found);
  if (found.empty()) {
    throw InputError("no-saved-tests",
                     {"cannot replay {}: it holds no NAME.in file", folder.string()},
                     "give a folder of tests");
  }
  // By the input's whole name, in which "a-2.in" comes before "a.in".
  std::vector<std::pair<std::string, SavedTest>> ordered(found.begin(), found.end());
  std::ranges::stable_sort(ordered, {}, [](const auto& test) { return test.second.input; });
  std::vector<NamedCase> tests;
  tests.reserve(ordered.size());
  for (const auto& [test, files] : ordered) {
    tests.push_back(read_test(spec, test, files, control));
  }
  return tests;
}

}  // namespace pathcount::cases
