#include "cases/saved_tests.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <map>

#include "pathcount/error.hpp"

namespace pathcount::cases {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using Files = std::map<std::string, std::string>;

/// Each test's name and answer, from a folder that holds the files.
std::vector<std::string> replay(const Files& files, const std::string& within = "") {
  const fs::path folder = fs::path(::testing::TempDir()) / "pathcount-saved-tests";
  fs::remove_all(folder);
  for (const auto& [name, content] : files) {
    fs::create_directories((folder / name).parent_path());
    std::ofstream(folder / name, std::ios::binary) << content;
  }
  std::vector<std::string> found;
  for (const NamedCase& test :
       read_saved_tests(problems::find_spec("boj-14494"), folder / within, {})) {
    found.push_back(test.name + "=" + test.answer);
  }
  return found;
}

TEST(SavedTests, ComeInThreeLayouts) {
  EXPECT_THAT(replay({{"b.in", "3 2\n"},
                      {"b.out", "5\r\n"},
                      {"._b.in", "\5\26"},
                      {"c.in", "1 1"},
                      {"a.out", "a program"},
                      {"notes.txt", ""},
                      {"old/d.in", "1 1"}}),
              ElementsAre("b=5", "c=1"));
  EXPECT_THAT(replay({{"01", "3 2\n"}, {"01.a", "5\n"}, {"02", "2 2\n"}}),
              ElementsAre("01=5", "02=3"));
  const Files package{{"problem.yaml", ""},
                      {"data/sample/1.in", "3 2\n"},
                      {"data/sample/1.ans", "5\n"},
                      {"data/secret/group/1.in", "2 2\n"}};
  EXPECT_THAT(replay(package), ElementsAre("data/sample/1=5", "data/secret/group/1=3"));
  EXPECT_THAT(replay(package, "data"), ElementsAre("sample/1=5", "secret/group/1=3"));
  EXPECT_THAT(replay(package, "data/secret"), ElementsAre("group/1=3"));
}

TEST(SavedTests, NeverIgnoreAnAnswer) {
  const auto refuses = [](const Files& files, const char* cause) {
    EXPECT_THAT([&] { replay(files); }, ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  for (const char* answer : {"1.out", "1.ans", "1.a", "1.OUT", "1.expected"}) {
    refuses({{"1.in", "3 2\n"}, {answer, "6\n"}}, "does not hold the right answer, 5");
  }
  refuses({{"1.in", "3 2\n"}, {"1.out", "5\n"}, {"1.ans", "5 5\n"}}, "1.ans does not hold");
  refuses({{"1.in", "3 2\n"}, {"2.ans", "5\n"}}, "2.ans is an answer with no input");
  refuses({{"1.in", "3 2000\n"}}, "breaks the limits");
  refuses({{"notes.txt", ""}}, "holds no NAME.in");
}

TEST(Answers, AToleranceIsForFiniteDecimals) {
  problems::Spec spec = problems::find_spec("boj-11048");
  spec.tolerance = 0.01;
  EXPECT_TRUE(cases::is_same_answer(spec, "1.61e1", "16"));
  EXPECT_FALSE(cases::is_same_answer(spec, "0x10", "16"));
  EXPECT_FALSE(cases::is_same_answer(spec, "5", "inf"));
}

}  // namespace
}  // namespace pathcount::cases
