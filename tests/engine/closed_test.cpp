// The closed forms and the staircase method, against the general sweep and published values.
#include <gmock/gmock.h>

#include <set>

#include "engine/closed/move_counts.hpp"
#include "engine/every_attempt.hpp"
#include "grid/directions.hpp"
#include "grid/rules.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"
#include "support/instruction_sets.hpp"

namespace pathcount::testing {
namespace {

using Steps = std::vector<Step>;

const Steps default_steps{{1, 0}, {0, 1}};
const Steps delannoy_steps{{1, 0}, {0, 1}, {1, 1}};
const Steps motzkin_steps{{1, -1}, {1, 0}, {1, 1}};
constexpr std::uint64_t big_prime = 1'000'000'007;

Grid shaped(Index rows, Index cols, const Steps& steps, std::string_view within = "") {
  Grid grid(rows, cols);
  grid.set_steps(steps);
  if (!within.empty()) {
    grid.apply({.within = parse_inequality(within)});
  }
  return grid;
}

Steps random_steps(Random& random, Index count, Index least_part) {
  while (true) {
    std::set<Step> steps;
    while (std::ssize(steps) < count) {
      steps.insert({random.between(least_part, 2), random.between(least_part, 3)});
      steps.erase(Step{});
    }
    if (const Steps list(steps.begin(), steps.end()); grid::order_of(list)) {
      return list;
    }
  }
}

/// The ends are those of a random walk, and the grid's edges are a random way off.
Grid around_a_walk(Random& random, const Steps& steps, Index moves) {
  Position at;
  Window box;
  for (; moves > 0; --moves) {
    at = grid::advance(at, random.pick(steps), 1);
    box = {{std::min(box.first.row, at.row), std::min(box.first.col, at.col)},
           {std::max(box.last.row, at.row), std::max(box.last.col, at.col)}};
  }
  const bool can_turn_back = !grid::goes_down_and_right(steps);
  const auto margin = [&] {
    return can_turn_back && random.chance(0.6) ? 7 : random.between(0, 2);
  };
  const Position start{margin() - box.first.row, margin() - box.first.col};
  Grid grid = shaped(start.row + box.last.row + margin() + 1,
                     start.col + box.last.col + margin() + 1, steps);
  grid.set_start(start);
  grid.set_goal({start.row + at.row, start.col + at.col});
  return grid;
}

/// A wall that faces this way, on or a little beyond the nearer end, in terms that are not lowest.
void add_wall(Random& random, Grid& grid, Step normal) {
  const auto reach = [&](Position at) { return (normal.rows * at.row) + (normal.cols * at.col); };
  const Index bound = std::max(reach(grid.start()), reach(grid.goal())) +
                      (random.chance(0.5) ? 0 : random.between(0, 5));
  const Index factor = random.between(1, 3);
  grid.add_within({factor * normal.rows, factor * normal.cols,
                   (factor * bound) + random.between(0, factor - 1)});
}

void add_special_cells(Random& random, Grid& grid) {
  const Window area = grid::all_cells(grid);
  const std::string_view glyphs = grid.has_default_steps() ? "##+>v023" : "##0123";
  for (Index cells = random.between(1, 6); cells > 0; --cells) {
    // Near the line between the ends, where paths meet them.
    const Index share = random.between(0, 16);
    const auto near = [&](Index Position::* axis) {
      const Index on_line =
          ((grid.start().*axis * (16 - share)) + (grid.goal().*axis * share)) / 16;
      return std::clamp(on_line + random.between(-2, 2), area.first.*axis, area.last.*axis);
    };
    const Position at{near(&Position::row), near(&Position::col)};
    grid.set(at, *grid::cell_of_glyph(random.pick(glyphs)));
    if (cells == 1 && grid.cell(at).rule == Rule::straight && at != grid.start() &&
        at != grid.goal()) {
      grid.add_via(at);
    }
  }
}

/// The matrix of a wide strip is left to the narrow ones to check.
constexpr double quick_seconds = 0.002;

void expect_closed(const Grid& grid, const mpz_class& paths, Numbers numbers) {
  expect_every_attempt(grid, paths, Method::closed, numbers, quick_seconds);
}

/// Counts the questions that have a closed form and more than one path.
struct ClosedForms : ::testing::Test {
  void check(Grid grid, bool with_special_cells) {
    if (with_special_cells) {
      add_special_cells(random, grid);
    }
    if (!grid::stops_are_feasible(grid) || grid.start() == grid.goal()) {
      return;
    }
    const mpz_class paths = reference_count(grid);
    const int answers =
        check_every_attempt(grid, paths, Method::closed, Numbers::exact(), quick_seconds);
    refused += answers == 0 ? 1 : 0;
    if (answers == 0) {
      return;
    }
    served += paths > 1 ? 1 : 0;
    // Every modulus comes round once in a few questions.
    for (int turn = 0; turn < 3; ++turn) {
      expect_closed(grid, paths, Numbers::modulo(edge_moduli[next_modulus++ % edge_moduli.size()]));
    }
    expect_closed(grid, paths, Numbers::modulo(random.between(2, 40)));
    if (!with_special_cells || random.chance(0.2)) {
      expect_closed(grid, paths, Numbers::approximate());
    }
  }

  Random random{20};
  std::size_t next_modulus = 0;
  int served = 0;
  int refused = 0;
};

TEST_F(ClosedForms, ServeEveryOpenGridWithUpToThreeSteps) {
  for (int trial = 0; trial < 120; ++trial) {
    Grid grid =
        around_a_walk(random, random_steps(random, 1 + (trial % 3), 0), random.between(1, 12));
    if (trial % 5 == 0) {
      grid.set_goal({grid.rows() - 1, grid.cols() - 1});
    }
    check(grid, trial % 4 == 0);
  }
  EXPECT_EQ(refused, 0);
  EXPECT_GT(served, 40);
}

TEST_F(ClosedForms, ServeOneOrTwoWallsAboutWhichTheStepsAreSymmetric) {
  const std::vector<std::pair<Steps, Step>> shapes{
      {default_steps, {1, -1}},    {delannoy_steps, {1, -1}},
      {{{1, 2}, {2, 1}}, {1, -1}}, {{{2, 0}, {0, 2}, {3, 3}}, {1, -1}},
      {motzkin_steps, {0, 1}},     {{{1, -1}, {3, 1}, {2, 0}}, {0, 1}}};
  for (int trial = 0; trial < 120; ++trial) {
    const auto [steps, normal] = random.pick(shapes);
    Grid grid = around_a_walk(random, steps, random.between(2, 24));
    if (trial % 3 != 0) {
      add_wall(random, grid, normal);
    }
    if (trial % 3 != 1) {
      add_wall(random, grid, {-normal.rows, -normal.cols});
    }
    check(grid, trial % 4 == 0);
  }
  EXPECT_EQ(refused, 0);
  EXPECT_GT(served, 90);
}

TEST_F(ClosedForms, ServeAWallOfWholeSlope) {
  for (int trial = 0; trial < 120; ++trial) {
    const Index slope = random.between(2, 4);
    const Index sign = trial % 2 == 0 ? 1 : -1;
    const bool steep = random.chance(0.5);
    const Index side = random.between(2, 9);
    // Three steps need an end on the wall, and no special cell.
    const bool three_steps = trial % 3 == 0;
    const Index other_side = (slope * side) + (three_steps ? 0 : random.between(-3, 3));
    Grid grid = shaped(1 + (steep ? other_side : side), 1 + (steep ? side : other_side),
                       three_steps ? delannoy_steps : default_steps);
    const Step normal = steep ? Step{sign, -sign * slope} : Step{sign * slope, -sign};
    if (three_steps) {
      grid.add_within({normal.rows, normal.cols, 0});
    } else {
      add_wall(random, grid, normal);
    }
    check(grid, trial % 3 == 1);
  }
  EXPECT_EQ(refused, 0);
  EXPECT_GT(served, 100);
}

TEST_F(ClosedForms, AreRightOrRefuseWithAnyStepsAndWalls) {
  for (int trial = 0; trial < 400; ++trial) {
    Grid grid =
        around_a_walk(random, random_steps(random, random.between(2, 4), trial % 2 == 0 ? 0 : -1),
                      random.between(2, 7));
    const Step normal{random.between(-2, 2), random.between(-2, 2)};
    for (Index walls = random.between(0, 2); walls > 0; --walls) {
      add_wall(random, grid, walls == 1 ? normal : Step{-normal.rows, -normal.cols});
    }
    check(grid, trial % 5 == 0);
  }
  EXPECT_GT(refused, 50);
  EXPECT_GT(served, 100);
}

TEST_F(ClosedForms, KeepLongSeriesRight) {
  // Several runs of an exact series, terms that an approximation leaves out, and long strides.
  Grid motzkin = shaped(900, 500, motzkin_steps);
  motzkin.set_goal({899, 3});
  for (const Grid& grid :
       {shaped(700, 600, delannoy_steps), shaped(900, 400, default_steps, "2c <= r + 5"),
        shaped(400, 900, default_steps, "c <= 3r"),
        shaped(1200, 1300, default_steps, "-500 < r - c < 40"), motzkin}) {
    const mpz_class paths = count(grid, {.method = Method::band}).value.integer();
    for (const Numbers numbers :
         {Numbers::exact(), Numbers::approximate(), Numbers::modulo(101),
          Numbers::modulo(big_prime), Numbers::modulo(614889782588491410)}) {
      expect_every_attempt(grid, paths, Method::closed, numbers, 10 * quick_seconds);
    }
  }
}

TEST(Planner, GivesNoClosedFormToStepsThatReturn) {
  for (const Grid& grid : {shaped(1, 5, {{0, 1}, {0, -1}}), shaped(5, 5, {{0, 1}, {0, -1}, {1, 0}}),
                           shaped(4, 4, {{0, 1}, {1, 0}, {-1, -1}})}) {
    for (const Numbers numbers : {Numbers::exact(), Numbers::approximate(), Numbers::modulo(7)}) {
      EXPECT_THAT([&] { count(grid, {.numbers = numbers}); },
                  ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("endless")));
    }
  }
  // The first move reaches the goal, and no other stays in the grid.
  EXPECT_EQ(count(shaped(1, 2, {{0, 1}, {0, -1}})).value.integer(), 1);
}

TEST(MoveCounts, SolveForTheLongestSteps) {
  const Steps steps{{max_side - 2, 1}, {5, max_side - 9}, {1, 2}};
  const auto series = engine::MoveCounts::of(steps)->open_paths({max_side, 5}).value();
  ASSERT_EQ(series.terms, 1);
  EXPECT_EQ(arith::sorted_parts(series.factors[0], 0), (std::array<Index, 3>{0, 1, 2}));
}

mpz_class residue(const Grid& grid, std::uint64_t modulus = big_prime) {
  return count(grid, {.numbers = Numbers::modulo(modulus)}).value.integer();
}

TEST(HugeTerms, AreThoseOfTheirRecurrences) {
  for (const auto& [n, catalan, delannoy, motzkin, schroeder] :
       {std::array<Index, 5>{100'000, 945729344, 657803894, 830542002, 657225198},
        {1'000'000, 70646122, 290228117, 730822516, 522743385}}) {
    EXPECT_EQ(residue(shaped(n + 1, n + 1, default_steps, "c <= r")), catalan);
    EXPECT_EQ(residue(shaped(n + 1, n + 1, delannoy_steps)), delannoy);
    EXPECT_EQ(residue(shaped(n + 1, n + 1, delannoy_steps, "c <= r")), schroeder);
    Grid returning = shaped(n + 1, n + 1, motzkin_steps);
    returning.set_goal({n, 0});
    EXPECT_EQ(residue(returning), motzkin);
  }
  EXPECT_EQ(residue(shaped(400'000'001, 400'000'001, default_steps, "c <= r")), 64712004);
  EXPECT_EQ(residue(shaped(1'000'000, 1'000'000, {{1, 2}, {2, 1}})), 151840682);
  EXPECT_EQ(residue(shaped(1'000'000, 999'999, {{1, 2}, {2, 1}})), 0);
}

TEST(HugeTerms, InAStripFourWideAreFibonacciNumbers) {
  // There are F(2n - 1) such paths, and F is periodic modulo 1e9+7 with a period of 2e9+16.
  constexpr Index n = 1'000'000'008 + 20;
  EXPECT_EQ(residue(shaped(n + 1, n + 1, default_steps, "0 <= r - c <= 3")), 63245986);
}

TEST(HugeTerms, AreApproximatedAtTheLongestSides) {
  const auto log2_of = [](const Grid& grid, long double less) {
    const Approximation value =
        count(grid, {.numbers = Numbers::approximate()}).value.approximation();
    return static_cast<double>(value.exponent - less) + std::log2(value.mantissa);
  };
  // Catalan's number is near 4^n / (n sqrt(pi n)), and Delannoy's near
  // (3 + sqrt(8))^n / sqrt(pi (3 sqrt(2) - 4) 4n), both to a share O(1 / n).
  constexpr Index side = 2'000'000'000;
  constexpr double n = side;
  EXPECT_NEAR(log2_of(shaped(side + 1, side + 1, default_steps, "c <= r"), 2 * n),
              -std::log2(n * std::sqrt(M_PI * n)), 3e-9);
  EXPECT_NEAR(log2_of(shaped(10'000'001, 10'000'001, delannoy_steps),
                      1e7L * std::log2(3 + std::sqrt(8.0L))),
              -std::log2(M_PI * ((3 * std::sqrt(2)) - 4) * 4e7) / 2, 1e-7);
}

TEST(HugeTerms, HoldNothingInProportionToTheSide) {
  Grid blocked(1'000'000'000, 1'000'000'000);
  for (Index at = 1; at < 5000; ++at) {
    blocked.set({at * 200'000, at * 100'000}, {Rule::blocked});
  }
  for (const Grid& grid :
       {blocked, shaped(1'000'000'000, 1'000'000'000, delannoy_steps, "c <= r"),
        shaped(1'000'000'000, 1'000'000'000, default_steps, "-99999 < r - c < 99999"),
        shaped(1'000'000'000, 1'000'000'000, default_steps,
               "-99999 < 999999r - 1000000c < 9999999999")}) {
    for (const std::uint64_t modulus : {big_prime, big_prime - 7}) {
      EXPECT_LT(plan(grid, {.numbers = Numbers::modulo(modulus)}).bytes, 1.5e8);
    }
  }
}

TEST(NamedMethods, SayWhyTheyCannotServe) {
  const auto refusal = [](const Grid& grid, Method method, Numbers numbers, const char* words) {
    EXPECT_THAT([&] { count(grid, {.numbers = numbers, .method = method}); },
                ::testing::ThrowsMessage<InputError>(::testing::HasSubstr(words)));
  };
  const Numbers modular = Numbers::modulo(big_prime);
  Grid grid = shaped(31, 21, default_steps, "3c <= 2r");
  refusal(grid, Method::closed, modular, "no closed form");
  refusal(grid, Method::staircase, Numbers::exact(), "needs a modulus");
  refusal(shaped(9, 9, delannoy_steps), Method::staircase, modular, "default steps");
  refusal(Grid(max_side, 9), Method::staircase, modular, "at most 100000000 rows");
  grid.set({9, 1}, {Rule::blocked});
  refusal(grid, Method::staircase, modular, "every cell to be open");
  grid.set_conditions({.turns = Turns{2, 2}});
  refusal(grid, Method::closed, modular, "no condition");
}

/// Two boundaries that wander, leap, turn back and now and then pinch.
Grid random_staircase(Random& random, Index rows, Index cols) {
  Grid grid(rows, cols);
  std::vector<Span> spans;
  Span reach;
  for (Index row = 0; row < rows; ++row) {
    if (row == 0 || random.chance(0.004)) {
      reach = {random.pick(std::to_array<Index>({3, 200, 700, 9999})),
               random.pick(std::to_array<Index>({3, 200, 700, 9999}))};
    }
    spans.push_back(
        {std::max<Index>((row * cols / rows) - reach.first - random.between(0, 3), 0),
         std::min(((row + 1) * cols / rows) + reach.last + random.between(0, 3), cols - 1)});
  }
  grid.set_row_spans(spans);
  return grid;
}

TEST(Staircase, AgreesWithTheReferenceOnSmallRegions) {
  Random random(22);
  int with_paths = 0;
  for (std::size_t trial = 0; trial < 400; ++trial) {
    Grid grid(random.between(1, 9), random.between(1, 9));
    std::vector<Span> spans(static_cast<std::size_t>(grid.rows()), {0, grid.cols() - 1});
    for (Span& span : spans) {
      span = random.chance(0.3)
                 ? Span{random.between(0, grid.cols() / 2), random.between(0, grid.cols() - 1)}
                 : span;
    }
    grid.set_row_spans(spans);
    if (trial % 3 == 0) {
      random.move_ends(grid);
    }
    if (trial % 7 == 0) {
      grid.add_via({grid.rows() / 2, grid.cols() / 2});
    }
    const mpz_class paths = reference_count(grid);
    with_paths += paths > 0 ? 1 : 0;
    const Numbers numbers = Numbers::modulo(edge_moduli[trial % edge_moduli.size()]);
    ASSERT_TRUE(is_right(count(grid, {.numbers = numbers, .method = Method::staircase}).value,
                         paths, numbers))
        << describe(grid);
  }
  EXPECT_GT(with_paths, 100);
  EXPECT_LT(with_paths, 350);
}

TEST(Staircase, AgreesWithTheSweepAtEveryModulusAndInstructionSet) {
  Random random(23);
  int with_paths = 0;
  for (int trial = 0; trial < 10; ++trial) {
    const Index rows = random.between(300, 1500);
    const Index cols = random.between(300, 1500);
    Grid grid = trial % 3 == 0 ? Grid(rows, cols) : random_staircase(random, rows, cols);
    if (trial % 3 == 0) {
      grid.add_within(trial % 2 == 0 ? Inequality{-cols, rows, rows}
                                     : Inequality{cols, -rows, cols});
    }
    // The general sweep checks one modulus, and with it the exact band.
    const mpz_class paths = count(grid, {.method = Method::band}).value.integer();
    with_paths += paths > 0 ? 1 : 0;
    if (trial < 3) {
      expect_every_attempt(grid, paths, Method::reference, Numbers::modulo(big_prime));
    }
    for (const std::uint64_t modulus : edge_moduli) {
      expect_every_attempt(grid, paths, Method::staircase, Numbers::modulo(modulus));
    }
    for_each_instruction_set([&](const std::string&) {
      expect_every_attempt(grid, paths, Method::staircase, Numbers::modulo(998'244'353));
    });
  }
  EXPECT_GT(with_paths, 7);
}

TEST(Staircase, GivesARationalCatalanNumber) {
  // With a and b coprime, C(a + b, a) / (a + b) paths keep to one side of the diagonal.
  constexpr Index a = 30'001;
  constexpr Index b = 20'000;
  const Grid grid = shaped(a + 1, b + 1, default_steps, "30001c <= 20000r");
  for (const std::uint64_t modulus : {998'244'353ULL, 1ULL << 62U}) {
    expect_every_attempt(grid, binomial(a + b, a) / (a + b), Method::staircase,
                         Numbers::modulo(modulus));
  }
}

}  // namespace
}  // namespace pathcount::testing
