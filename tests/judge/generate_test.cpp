// The generator and the shrinker. The command's tests check every generated answer.
#include "judge/generate.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "judge/shrink.hpp"
#include "pathcount/error.hpp"

namespace pathcount::judge {
namespace {

using problems::Case;
using problems::find_spec;
using problems::Mark;
using problems::Spec;

std::vector<Spec> generated_specs() {
  std::vector<Spec> specs = problems::all_specs();
  std::erase_if(specs, [](const Spec& spec) { return spec.about.name == "increasing-sequences"; });
  return specs;
}

/// Shrinks while `fails` holds, and checks what the shrinker promises of its candidates.
Shrunk shrink_by(const Spec& spec, const Case& start, const std::function<bool(const Case&)>& fails,
                 const ShrinkBudget& budget = {}) {
  std::set<Case> passed;
  const auto first_failing = [&](std::span<const Case> batch) -> std::optional<std::size_t> {
    EXPECT_LE(batch.size(), budget.batch);
    for (std::size_t index = 0; index < batch.size(); ++index) {
      EXPECT_TRUE(validate(spec.about, Input::bytes(to_input(spec, batch[index]))).empty());
      if (fails(batch[index])) {
        return index;
      }
      EXPECT_TRUE(passed.insert(batch[index]).second);
    }
    return std::nullopt;
  };
  EXPECT_TRUE(fails(start));
  return shrink(spec, start, first_failing, budget);
}

/// Every case with one mark fewer, one value lowered, or one unmarked row or column fewer.
std::vector<Case> neighbours(const Spec& spec, const Case& test) {
  std::vector<Case> found;
  for (std::size_t index = 0; index < test.marks.size(); ++index) {
    std::erase(found.emplace_back(test).marks, test.marks[index]);
    for (int value = 1; !spec.has_list() && value < test.marks[index].value; ++value) {
      found.emplace_back(test).marks[index].value = value;
    }
  }
  for (const auto& [axis, side] :
       {std::pair(&Position::row, &Case::rows), std::pair(&Position::col, &Case::cols)}) {
    for (Index line = 0; line < test.*side; ++line) {
      Case& smaller = found.emplace_back(test);
      --(smaller.*side);
      std::erase_if(smaller.marks, [&](Mark mark) { return mark.at.*axis == line; });
      for (Mark& mark : smaller.marks) {
        mark.at.*axis -= mark.at.*axis > line ? 1 : 0;
      }
    }
  }
  return found;
}

TEST(RandomCase, IsLegalHasAPathAndDependsOnTheSeed) {
  for (const Spec& spec : generated_specs()) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
      const Wanted wanted{static_cast<Index>(seed * seed / 4), static_cast<Index>(seed * 7 % 45),
                          static_cast<double>(seed % 5) / 4};
      const Case test = random_case(spec, wanted, seed);
      const std::string text = to_input(spec, test);
      SCOPED_TRACE(spec.about.name + ": " + text);
      EXPECT_TRUE(validate(spec.about, Input::bytes(text)).empty());
      EXPECT_NE(answer_of(spec, test), 0);
      EXPECT_EQ(test, random_case(spec, wanted, seed));
    }
    EXPECT_NE(random_case(spec, {9, 9}, 1), random_case(spec, {9, 9}, 2));
  }
}

TEST(Generate, RefusesWhatItCannotMake) {
  EXPECT_THROW(generate_tests(find_spec("increasing-sequences"), 1), InputError);
  EXPECT_THROW(generate_tests(vary(find_spec("pedestrian"), {.max_side = 1'000'000}), 1),
               LimitError);
}

TEST(Shrink, ReachesTheSmallestLegalCaseWhenEverythingFails) {
  const auto smallest = [](const char* name) {
    const Spec& spec = find_spec(name);
    const Case start = random_case(spec, {spec.max_side / 10, spec.max_side / 10, 0.01}, 1);
    return shrink_by(spec, start, [](const Case&) { return true; }).input;
  };
  EXPECT_EQ(smallest("pedestrian"), (Case{1, 1}));
  EXPECT_EQ(smallest("jump"), (Case{4, 4}));
  EXPECT_EQ(smallest("boj-1577"), (Case{2, 2}));
  EXPECT_EQ(smallest("school").cells(), 2);
  EXPECT_EQ(smallest("cses-1078").cells(), 4);
}

TEST(Shrink, EndsWhereNoSingleStepStillFails) {
  for (const Spec& spec : generated_specs()) {
    const auto fails = [&](const Case& test) {
      return test.marks.size() >= 2 && answer_of(spec, test) >= 3;
    };
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      const Shrunk shrunk = shrink_by(spec, random_case(spec, {12, 15}, seed), fails);
      SCOPED_TRACE(spec.about.name + ": " + to_input(spec, shrunk.input));
      EXPECT_TRUE(shrunk.minimal);
      EXPECT_TRUE(fails(shrunk.input));
      EXPECT_LE(shrunk.input.cells(), 36);
      for (const Case& smaller : neighbours(spec, shrunk.input)) {
        EXPECT_FALSE(is_legal(spec, smaller) && fails(smaller)) << to_input(spec, smaller);
      }
    }
  }
}

TEST(Shrink, FindsTheEdgeOfAnOverflowInFewCalls) {
  Spec exact = find_spec("school");
  exact.about.numbers = Numbers::exact();
  const auto fails = [&](const Case& test) { return answer_of(exact, test) >= 1'000'000'007; };
  const Shrunk shrunk = shrink_by(exact, random_case(exact, {100, 100}, 3), fails, {.calls = 20});
  EXPECT_TRUE(shrunk.minimal);
  EXPECT_TRUE(shrunk.input.marks.empty());
  EXPECT_FALSE(fails({shrunk.input.rows - 1, shrunk.input.cols}));
  EXPECT_FALSE(fails({shrunk.input.rows, shrunk.input.cols - 1}));
}

TEST(Shrink, BringsAHugeListDownToItsCulprit) {
  const Spec& spec = find_spec("cses-1078");
  Case start = random_case(spec, {spec.max_side, spec.max_side}, 1);
  start.marks[500].at = {123'456, 123'456};
  const auto on_diagonal = [](Mark mark) { return mark.at.row == mark.at.col; };
  const Shrunk shrunk = shrink_by(
      spec, start, [&](const Case& test) { return std::ranges::any_of(test.marks, on_diagonal); });
  EXPECT_TRUE(shrunk.minimal);
  EXPECT_EQ(shrunk.input, (Case{3, 3, {{{1, 1}}}}));
}

TEST(Shrink, StopsWhenItsBudgetRunsOut) {
  const Spec& spec = find_spec("pedestrian");
  const Case start = random_case(spec, {30, 30}, 1);
  int calls = 0;
  const auto never = [&](std::span<const Case>) {
    ++calls;
    return std::nullopt;
  };
  const Shrunk shrunk = shrink(spec, start, never, {.calls = 3, .batch = 2});
  EXPECT_EQ(calls, 3);
  EXPECT_FALSE(shrunk.minimal);
  EXPECT_EQ(shrunk.input, start);
  EXPECT_FALSE(shrink(spec, start, never, {.exhausted = [] { return true; }}).minimal);
  EXPECT_EQ(calls, 3);
}

}  // namespace
}  // namespace pathcount::judge
