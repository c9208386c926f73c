// What a draft makes of a sample, and what becomes of a reference that is at fault.
#include "judge/reference/draft.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <map>

#include "pathcount/error.hpp"
#include "problems/describe.hpp"
#include "problems/read.hpp"
#include "scripted_host.hpp"

namespace pathcount::judge::scripted {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using ::testing::ThrowsMessage;

const Spec& drafted(const std::string& sample) {
  return problems::define_spec(draft_problem(sample, nullptr, {}), "draft");
}

std::string described(const Spec& spec) {
  std::string text = describe_form(spec).text();
  for (const Phrase& limit : problems::describe_limits(spec)) {
    text += "; " + limit.text();
  }
  return text;
}

const std::vector<std::pair<std::string, std::string>> samples_and_forms{
    {"2 3\n1 2 3\n4 5 9\n",
     "N M, then a table of N x M numbers; 2 <= N, M <= 100; cells hold 1 to 9"},
    {"3 2\r\n\r\n1 2 3 \r\n4 5 9", "N M, then a table of M x N numbers"},
    {"2\n1 2\n3 -4\n", "N, then a table of N x N numbers; 2 <= N <= 100; cells hold -4 to 3"},
    {"2\n1 2 3\n4 5 6\n", "a table of N x 3 numbers"},
    {"3\n1\n2 3\n4 5 6\n", "N, then a triangle of numbers"},
    {"2\n2\n1 2\n3 4\n3\n1 2 3\n4 5 6\n7 8 9\n", "T cases, each of them N, then a table of N x N"},
    {"2 3 17\n1 2 3\n4 5 9\n", "1 <= K <= 100"},
    {"2 3\n1 2 3\n4 5 9\n0 2\n",
     "numbers, then K A; 2 <= N, M <= 100; K is a row, counted from 0; A is a column"},
    {"2 4\n.S#.\n#.E.\n",
     "characters from '.#SE'; 2 <= N, M <= 100; exactly one cell holds S; exactly one cell holds "
     "E"},
    {"2 4\n1011\n1101\n",
     "characters from '10'; 2 <= N, M <= 100; the first and the last cell hold only 1"},
    {"4 5\n2 2\n3 4\n#####\n#...#\n##..#\n#####\n",
     "the cells that are named hold only .; the border holds only #"},
    {"5 7 2\n1 7\n4 2\n", "N M K, then a list of cells in a grid of N x M, counted from 1"},
    {"6 6\n2\n0 0 0 1\n6 6 5 6\n", "a list of roads in a grid of N x M, counted from 0"},
    {"3 7\n", "N M, for a grid of N x M"},
    {"Sample Input 1\n2 2\n1 2\n3 4\nSample Output 1\n7\n", "a table of N x M numbers"},
    {"4, 3, [[4,2]]", "solution(n, m, grid), with a list of cells in a grid of n x m"},
    {"Input: grid = [[1,0,0,0],[0,0,0,0],[0,0,2,-1]]\nOutput: 2\nExplanation: two",
     "cells hold 0 to 0; exactly one cell holds -1; exactly one cell holds 1"},
    {"[[1,3,1],[1,5,1],[4,2,1]]\n3\n",
     "solution(grid, n), with a table of rows x columns numbers; 2 <= rows, columns <= 100; 1 <= n "
     "<= 100; cells hold 1 to 5"},
    {"['SO#', '#OE']", "characters from '#OSE'"},
    {"m = 2, n = 2, moves = 2, r = 0, c = 0", "1 <= moves <= 100; r is a row, counted from 0"},
    {"n = 3, k = 2, row = 0, column = 0", "a grid of n x n"}};

TEST(Draft, ExplainsEachKindOfSample) {
  for (const auto& [sample, form] : samples_and_forms) {
    SCOPED_TRACE(sample);
    EXPECT_THAT(described(drafted(sample)), HasSubstr(form));
  }
}

TEST(Draft, APasteGivesTheSameAsACleanSample) {
  const std::string table = "2 2\n1 3\n1 5\nOutput\n7\n";
  const std::string call = "grid = [[1,3],[1,5]]\nOutput: 7\n";
  for (const auto& [pasted, clean] : std::vector<std::pair<std::string, std::string>>{
           {"예제 입력 1 복사\n2 2\n1 3\n1 5\n예제 출력 1 복사\n7\n예제 입력 2 복사\n1 1\n5\n",
            table},
           {"Sample Input 1\r\n2 2\r\n1 3\r\n1 5\r\nSample Output 1\r\n7\r\nSample Input 2\r\n",
            table},
           {"2\u00A02\n1\u00A03\n1 5\u00A0\nOutput\n7", table},
           {"Example 1:\nInput:\u00A0grid = [[1,3],[1,5]]\nOutput: 7\nExample 2:\nInput: 1", call},
           {"Input: grid = [[1,3],[1,5]] Output: 7 Explanation: down first", call}}) {
    EXPECT_EQ(draft_problem(pasted, nullptr, {}), draft_problem(clean, nullptr, {})) << pasted;
    EXPECT_EQ(drafted(pasted).about.samples.at(0).answer, "7") << pasted;
  }
}

TEST(Draft, GivesManyTestsThatAreAllValid) {
  for (const auto& [sample, form] : samples_and_forms) {
    SCOPED_TRACE(sample);
    const Spec& spec = drafted(sample);
    const std::vector<NamedCase> tests = cases::generate_tests(vary(spec, {.max_side = 9}), 1);
    EXPECT_GT(tests.size(), 30U);
    for (const NamedCase& test : tests) {
      const std::string text = to_input(spec, test.input);
      EXPECT_EQ(read_case(spec, Input::bytes(text)), test.input) << text;
      EXPECT_TRUE(validate(spec.about, Input::bytes(text)).empty()) << text;
    }
  }
}

TEST(Draft, WhatItAssumesIsValidated) {
  for (const auto& [sample, input, words] : std::vector<std::array<std::string, 3>>{
           {"2 4\n.S#.\n#.E.\n", "2 2\nSS\n.E\n", "2 cells hold S"},
           {"2 4\n1011\n1101\n", "2 2\n11\n10\n", "the cell (1, 1) cannot hold 0"},
           {"2 3\n1 2 3\n4 5 9\n0 2\n", "2 2\n1 1\n1 1\n0 2\n", "A is 2"}}) {
    const std::vector<Breach> breaches = validate(drafted(sample).about, Input::bytes(input));
    ASSERT_EQ(breaches.size(), 1U) << input;
    EXPECT_THAT(breaches.front().details.text(), HasSubstr(words));
  }
}

TEST(Draft, SaysWhatToWriteForASampleThatItCannotExplain) {
  for (const char* sample : {"", "hello world\n", "3\n1 2\n5 6 7 8\n9\n", "[[1.5]]", "[[1]], [[2]]",
                             "[[1,2],[3", "[\"\", \"\"]", "= ,", "0 0\n"}) {
    EXPECT_THAT([&] { drafted(sample); }, ThrowsMessage<InputError>(HasSubstr("by hand")))
        << sample;
  }
}

const Spec& moving() { return problem("boj-11048", 12); }

/// A built-in problem that asks for the greatest sum, with that left to a reference.
const Spec& without_rules(const char* name = "boj-11048") {
  static std::map<std::string, Spec> known;
  const std::string file =
      replaced(problems::find_spec(name).about.definition, "\"max\"", "\"reference\"");
  return known.try_emplace(name, vary(problems::define_spec(file, "own.toml"), {.max_side = 12}))
      .first->second;
}

Turn best_sum(const Call& call) {
  return answers(
      cases::answer_of(call.spec.call ? problem("programmers-43105") : moving(), call.input));
}

Report check_against(const Spec& spec, const Behaviour& reference, const Behaviour& mine) {
  const Script both{
      [&](const Call& call) { return (contains(call.source, "right") ? reference : mine)(call); }};
  const Solution right = solution_of({.file = "right.py", .source = "def solution(right): pass\n"});
  const CheckOptions options = options_for(both);
  return check(spec, solution_of(both), make_tests(spec, 1, {}, options, &right), options);
}

TEST(Reference, FindsAndShrinksWhatTheRulesDo) {
  const auto drops_large_values = [](const Call& call) {
    const bool fails = std::ranges::any_of(
        call.input.marks, [](problems::Mark mark) { return mark.at.row > 0 && mark.value > 40; });
    return fails ? answers("-1") : best_sum(call);
  };
  for (const Spec* spec : {&moving(), &without_rules()}) {
    EXPECT_EQ(check_against(*spec, best_sum, best_sum).verdict(), Verdict::ac);
    const Report report = check_against(*spec, best_sum, drops_large_values);
    ASSERT_EQ(report.verdict(), Verdict::wa);
    EXPECT_EQ(to_input(*spec, report.findings.failures.front().test->input), "2 1\n0\n41\n");
    EXPECT_EQ(report.findings.failures.front().test->answer, "41");
    EXPECT_THAT(text_of(report),
                StartsWith(spec->has_rules() ? "s.py passes" : "Assumed input: N M"));
  }
}

TEST(Reference, ThatFailsIsNamedAndIsNoVerdict) {
  for (const auto& [turn, words] : std::vector<std::pair<Turn, std::string>>{
           {throws("ValueError: no"), "it crashes on the input 3 4 / "},
           {answers("1", 100), "it does not end in time"},
           {answers(" "), "it gives no answer"},
           {ends(Ending::out_of_memory), "it takes too much memory"}}) {
    const auto fails = [&turn = turn](const Call&) { return turn; };
    const auto passes_only_samples = [&](const Call& call) {
      return std::ranges::count(call.spec.about.samples, to_input(call.spec, call.input),
                                &ProblemSample::input) > 0
                 ? best_sum(call)
                 : fails(call);
    };
    for (const Spec* spec : {&moving(), &without_rules()}) {
      EXPECT_THAT(
          [&] { check_against(*spec, fails, best_sum); },
          ThrowsMessage<InputError>(HasSubstr("the reference right.py is at fault: " + words)));
      EXPECT_THAT([&] { check_against(*spec, passes_only_samples, best_sum); },
                  ThrowsMessage<InputError>(HasSubstr("right.py is at fault")));
    }
  }
}

TEST(Reference, MustAgreeWithTheRulesAndWithItself) {
  const auto fails_on_a_line = [](const Call& call) {
    return call.input.cols == 1 ? answers("-1") : best_sum(call);
  };
  EXPECT_THAT([&] { check_against(moving(), fails_on_a_line, best_sum); },
              ThrowsMessage<InputError>(HasSubstr("it answers -1, not")));
  int runs = 0;
  const auto counts_its_runs = [&](const Call&) { return answers(std::to_string(++runs)); };
  EXPECT_THAT([&] { check_against(without_rules(), counts_its_runs, best_sum); },
              ThrowsMessage<InputError>(HasSubstr("varies from run to run")));
}

TEST(Reference, AnInputOnWhichItFailsIsDropped) {
  const auto needs_two_rows = [](const Call& call) {
    return call.input.rows == 1 ? throws("IndexError") : best_sum(call);
  };
  const auto wrong_on_one_row = [](const Call& call) {
    return call.input.rows == 1 ? answers("-1") : best_sum(call);
  };
  const Report report = check_against(without_rules(), needs_two_rows, wrong_on_one_row);
  EXPECT_EQ(report.verdict(), Verdict::ac);
  EXPECT_THAT(text_of(report), HasSubstr("which were left out"));
  const Report wrong =
      check_against(without_rules(), needs_two_rows, [](const Call&) { return answers("-1"); });
  EXPECT_EQ(wrong.findings.failures.front().test->input.rows, 2);
}

TEST(Reference, MayKeepStateBetweenCalls) {
  const auto stale = [](const Call& call) {
    return call.calls_before > 0 ? answers("7") : best_sum(call);
  };
  EXPECT_EQ(check_against(without_rules("programmers-43105"), stale, best_sum).verdict(),
            Verdict::ac);
}

TEST(Answer, HasItsPrefixAndTolerance) {
  const Spec& spec =
      problems::define_spec(replaced(problems::find_spec("boj-9465").about.definition, "[output]",
                                     "[output]\nprefix = '#{case} '\ntolerance = 1e-3"),
                            "own.toml");
  const std::string input = "2\n1\n3\n4\n1\n9000\n5\n";
  EXPECT_EQ(solve(spec.about, Input::bytes(input)), "#1 4\n#2 9000\n");
  const std::string answer = cases::answer_of(spec, read_case(spec, Input::bytes(input)));
  EXPECT_TRUE(is_same_answer(spec, "#1 4.0009\n#2 9008", answer));
  for (const char* wrong :
       {"#1 4.005\n#2 9000", "4\n9000", "#1 4\n#1 9000", "#1 nan\n#2 9000", "#1 4x\n#2 9000"}) {
    EXPECT_FALSE(is_same_answer(spec, wrong, answer)) << wrong;
  }
}

}  // namespace
}  // namespace pathcount::judge::scripted
