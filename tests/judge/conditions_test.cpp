// A wrong solution gets a report, and no false trace, whatever the problem's paths and answers are.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>

#include "judge/trace/right_tables.hpp"
#include "scripted_host.hpp"

namespace pathcount::judge::scripted {
namespace {

using ::testing::HasSubstr;

/// `answer` is that for 2 x 2 cells that all hold 0.
const Spec& problem_with(const std::string& paths, const std::string& output,
                         const std::string& answer) {
  const bool has_weights = contains(output, "print") || contains(paths, "keep");
  constexpr const char* form = R"(title = "t"
input = {{layout = "numbers", header = "N M", rows = "N", columns = "M", cells = {}}}
paths = {{{}}}
limits = {{N = [2, 3], M = [2, 3], {}}}
output = {{{}}}
samples = [{{input = "2 2\n0 0\n0 0\n", output = "{}"}}]
)";
  return problems::define_spec(
      fmt::format(fmt::runtime(form), has_weights ? R"("weights")" : R"(["open", "blocked"])",
                  paths, has_weights ? "values = [0, 9]" : R"(open = ["start", "goal"])", output,
                  answer),
      "t.toml");
}

Turn always_seven(const Call& /*call*/) { return answers("7"); }

TEST(Conditions, PathsThatHaveNoTableStillGetAReport) {
  for (const Spec* spec :
       {&problem("leetcode-980", 3),
        &problem_with(R"(steps = "four", simple = true)", R"(print = "max")", "0")}) {
    EXPECT_THAT(text_of(check_script(*spec, {always_seven})), HasSubstr("Got:       7"));
  }
}

TEST(Conditions, AnswersThatAreNoNumbersStillGetAReport) {
  const Behaviour zero_for_words = [](const Call& call) {
    return answers(replaced(call.right(), "NO", "0"));
  };
  EXPECT_THAT(text_of(check_script(problem_with("", R"(no_path = "NO")", "2"), {zero_for_words})),
              HasSubstr("Expected:  NO\nGot:       0"));
  EXPECT_THAT(text_of(check_script(problem_with("", R"(prefix = "Case{case}:")", "Case1:2"),
                                   {always_seven})),
              HasSubstr("Expected:  Case1:2\nGot:       7"));
}

TEST(Conditions, NoTableThatIgnoresACostOrAFactorIsTakenForRight) {
  for (const Spec* spec : {&problem("programmers-67259", 3),
                           &problem_with(R"(cost = ["all=5"])", R"(print = "min")", "10"),
                           &problem_with("distance = true", R"(print = "min")", "0"),
                           &problem_with(R"(factor = ["R=2"])", "", "4")}) {
    const Report report = check_script(*spec, {always_seven});
    EXPECT_FALSE(report.traced.trace);
    EXPECT_TRUE(tracing::right_tables(*spec, report.findings.failures.at(0).test->input).empty());
  }
}

TEST(Conditions, ATableCountsOnlyTheBestPathsWhereOnlyThoseAreKept) {
  // Of the two paths, the one by the top right corner is dearer.
  const Case input = problems::from_table({{0, 1}, {0, 0}});
  for (const Spec* spec : {&problem_with("", R"(print = ["count", "min"])", "2 0"),
                           &problem_with(R"(keep = "min")", "", "2")}) {
    EXPECT_EQ(tracing::right_tables(*spec, input).at(0).cells.back().value, 1);
  }
}

}  // namespace
}  // namespace pathcount::judge::scripted
