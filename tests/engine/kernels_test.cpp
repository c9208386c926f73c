// The kernels for jumps, other steps, best sums and routes, against the general sweep.
#include <gtest/gtest.h>

#include "engine/count_job.hpp"
#include "engine/offers.hpp"
#include "engine/oracle.hpp"
#include "support/instruction_sets.hpp"
#include "support/random_mix.hpp"
#include "sweep/total.hpp"

namespace pathcount::testing {
namespace {

/// Around the lengths of a vector, a word, a band and the kernels' pieces.
constexpr auto kernel_widths = std::to_array<Index>(
    {2, 3, 15, 16, 17, 63, 65, 127, 128, 129, 137, 257, 511, 513, 530, 1024, 1025, 1050});

engine::Answer run_shortcut(engine::Offer* offer, const Grid& grid, Numbers numbers,
                            int threads = 1, engine::Wanted wanted = engine::Wanted::count) {
  const Control control{.threads = threads};
  const engine::Question question = engine::whole_question(
      grid, {.numbers = numbers, .control = control}, arith::approximation_budget);
  engine::Offers offers{wanted, Method::band};
  offer(question, offers);
  job::Monitor monitor(control);
  return offers.attempts.at(0).run(monitor).value();
}

/// Opens both corners, so that a count is seldom 0 for want of a first or a last move.
void open_corners(Grid& grid) {
  for (Index row = 0; row < std::min<Index>(grid.rows(), 4); ++row) {
    for (Index col = 0; col < std::min<Index>(grid.cols(), 4); ++col) {
      grid.set({row, col}, {});
      grid.set({grid.rows() - 1 - row, grid.cols() - 1 - col}, {});
    }
  }
}

void add_band(Grid& grid, Index half_width) {
  const Index reach = half_width * std::max(grid.rows(), grid.cols());
  grid.add_within({grid.cols(), -grid.rows(), reach});
  grid.add_within({-grid.cols(), grid.rows(), reach});
}

TEST(JumpKernels, AgreeWithTheGeneralSweepOnEveryInstructionSet) {
  Random random(31);
  int with_paths = 0;
  for (std::size_t trial = 0; trial < 2 * kernel_widths.size(); ++trial) {
    const Index cols = kernel_widths[trial / 2];
    const auto glyphs =
        std::to_array<std::string_view>({"123456789", "11112233459#0", "1"})[trial % 3];
    Grid grid = random.cells(cols < 64 ? 600 : random.between(130, 200), cols,
                             cols < 16 ? "1112" : glyphs, trial % 2 == 0 ? 1 : 0.8);
    open_corners(grid);
    if (trial % 4 == 1) {
      add_band(grid, 40);
    }
    const mpz_class paths = reference_count(grid);
    with_paths += paths > 0 ? 1 : 0;
    for_each_instruction_set([&](const std::string& name) {
      const engine::Answer exact = run_shortcut(engine::offer_digit_sweep, grid, Numbers::exact());
      ASSERT_EQ(exact.value.integer(), paths) << trial;
      EXPECT_EQ(exact.instruction_set, name);
      for (const std::uint64_t modulus : edge_moduli) {
        const Numbers numbers = Numbers::modulo(modulus);
        const engine::Answer residue = run_shortcut(engine::offer_strip_sweep, grid, numbers);
        ASSERT_TRUE(is_right(residue.value, paths, numbers)) << trial;
        EXPECT_EQ(residue.instruction_set, name);
      }
    });
  }
  EXPECT_GT(with_paths, 25);
}

TEST(DigitKernel, AgreesWithTheGeneralSweepOnOtherSteps) {
  Random random(32);
  const std::vector<std::vector<Step>> step_sets{
      {{0, 1}, {1, 0}, {1, 1}},
      {{0, 1}, {1, 0}, {1, 1}, {2, 1}, {1, 2}, {3, 0}, {2, 16}},
      {{0, 2}, {1, 1}, {1, 0}}};
  for (std::size_t trial = 0; trial < 12; ++trial) {
    Grid grid = random.cells(random.between(200, 300), random.between(120, 300), "#02", 0.03);
    open_corners(grid);
    grid.set_start({static_cast<Index>(trial % 2), static_cast<Index>(trial % 3)});
    grid.set_steps(step_sets[trial % 3]);
    const mpz_class paths = reference_count(grid);
    ASSERT_GT(paths, 0);
    for_each_instruction_set([&](const std::string& /*name*/) {
      ASSERT_EQ(run_shortcut(engine::offer_digit_sweep, grid, Numbers::exact()).value.integer(),
                paths)
          << trial;
    });
  }
}

TEST(DigitKernel, FollowsARegionOutOfABandOfColumns) {
  // Paths on one side of the diagonal are counted by the large Schroeder numbers, OEIS A006318.
  constexpr Index n = 300;
  mpz_class schroeder;
  for (Index k = 0; k <= n; ++k) {
    schroeder += binomial(n + k, 2 * k) * binomial(2 * k, k) / (k + 1);
  }
  for (const Inequality side : {Inequality{1, -1, 0}, {-1, 1, 0}}) {
    Grid grid(n + 1, n + 1);
    grid.apply({.steps = {{{0, 1}, {1, 0}, {1, 1}}}, .within = {side}});
    EXPECT_EQ(run_shortcut(engine::offer_digit_sweep, grid, {}).value.integer(), schroeder);
    const Numbers numbers = Numbers::modulo(1'000'000'007);
    EXPECT_TRUE(
        is_right(run_shortcut(engine::offer_row_sweep, grid, numbers).value, schroeder, numbers));
  }
}

TEST(Kernels, FollowRegionsWhoseEdgesLeap) {
  Random random(39);
  int with_paths = 0;
  for (int trial = 0; trial < 60; ++trial) {
    Grid grid = random.cells(random.between(130, 260), 520, trial % 2 == 0 ? "11123" : "#",
                             trial % 2 == 0 ? 1 : 0.01);
    open_corners(grid);
    // Each group of 64 rows moves the left edge to just before, on or after a multiple of 128.
    std::vector<Span> spans;
    for (Index first = 0; std::ssize(spans) < grid.rows();
         first = (2 * std::ssize(spans)) + random.between(-3, 3)) {
      first = std::min<Index>(first, 386);
      spans.resize(spans.size() + 64,
                   {first, std::ssize(spans) + 64 < grid.rows()
                               ? std::min<Index>(first + random.between(130, 160), 519)
                               : 519});
    }
    spans.resize(static_cast<std::size_t>(grid.rows()));
    grid.set_row_spans(spans);
    if (trial % 3 != 0) {
      grid.set_steps({{0, 1}, {1, 0}, {random.between(1, 3), random.between(1, 9)}});
    }
    const mpz_class paths = reference_count(grid);
    with_paths += paths > 0 ? 1 : 0;
    ASSERT_EQ(run_shortcut(engine::offer_digit_sweep, grid, {}).value.integer(), paths) << trial;
    const Numbers numbers = telling_modulus(random);
    engine::Offer* const shortcut =
        trial % 3 == 0 ? engine::offer_strip_sweep : engine::offer_row_sweep;
    ASSERT_TRUE(is_right(run_shortcut(shortcut, grid, numbers).value, paths, numbers)) << trial;
  }
  EXPECT_GT(with_paths, 45);
}

TEST(Threads, GiveTheSameJumpsAndRowsForAnyNumber) {
  Random random(33);
  Grid board = random.cells(400, 6200, "123456789", 1);
  Grid map = random.cells(1500, 6200, "#", 0.001);
  open_corners(board);
  open_corners(map);
  map.set_steps({{0, 1}, {1, 0}, {1, -16}, {2, 16}});
  const Numbers numbers = Numbers::modulo(1'000'000'007);
  for (const auto& [shortcut, grid, kind] : {std::tuple{&engine::offer_strip_sweep, board, numbers},
                                             {engine::offer_digit_sweep, board, Numbers::exact()},
                                             {engine::offer_row_sweep, map, numbers}}) {
    const Number alone = run_shortcut(shortcut, grid, kind).value;
    ASSERT_FALSE(alone.is_zero());
    for (const int threads : {2, 3}) {
      const engine::Answer answer = run_shortcut(*shortcut, grid, kind, threads);
      EXPECT_EQ(answer.value, alone);
      EXPECT_EQ(answer.threads, threads);
    }
  }
}

TEST(RowKernel, CountsAsTheGeneralSweepDoesOnEveryInstructionSet) {
  Random random(34);
  const std::vector<std::vector<Step>> step_sets{
      {{0, 1}, {1, 0}, {1, 1}},
      {{0, 1}, {1, 0}, {8, 16}, {2, 1}},
      {{1, 0}, {1, 1}, {1, 16}, {1, 5}, {1, 11}, {1, 2}}};
  int with_paths = 0;
  for (std::size_t trial = 0; trial < 3 * kernel_widths.size(); ++trial) {
    Grid grid = random.cells(random.between(100, 140), kernel_widths[trial / 3],
                             trial % 7 == 6 ? "#+>v03" : "#", 0.02);
    open_corners(grid);
    grid.set_steps(step_sets[trial % 3]);
    if (trial % 4 == 1) {
      add_band(grid, 30);
    }
    const mpz_class paths = reference_count(grid);
    with_paths += paths > 0 ? 1 : 0;
    for_each_instruction_set([&](const std::string& name) {
      for (const Numbers numbers : {telling_modulus(random), Numbers::modulo(1ULL << 31),
                                    Numbers::modulo((1ULL << 63) - 1)}) {
        const engine::Answer answer = run_shortcut(engine::offer_row_sweep, grid, numbers);
        ASSERT_TRUE(is_right(answer.value, paths, numbers)) << trial;
        if (trial % 7 != 6) {
          EXPECT_EQ(answer.instruction_set, name);
        }
      }
    });
  }
  EXPECT_GT(with_paths, 45);
}

TEST(StripKernel, GivesThePathsThatEnterARow) {
  Random random(38);
  for (int trial = 0; trial < 30; ++trial) {
    Grid grid = random.cells(random.between(6, 90), random.between(6, 30), "#+>v0", 0.1);
    open_corners(grid);
    grid.set_start({trial % 2, trial % 3});
    const Index row = random.between(2, grid.rows() - 1);
    const Numbers numbers = telling_modulus(random);
    grid.set_goal({row - 1, grid.cols() - 2});
    const auto entering =
        run_shortcut(engine::offer_strip_sweep, grid, numbers, 1, engine::Wanted::last_row)
            .last_row;
    ASSERT_EQ(std::ssize(entering), grid.cols() - 1 - grid.start().col);
    for (Index col = grid.start().col; const std::uint64_t residue : entering) {
      // With the cell on its left blocked, all that reaches a cell comes from above.
      grid.set({row, std::max<Index>(col - 1, 0)}, {Rule::blocked});
      grid.set({row, col}, {});
      grid.set_goal({row, col++});
      EXPECT_TRUE(is_right(Number(mpz_class(residue)), reference_count(grid), numbers)) << trial;
    }
  }
}

struct Truth {
  mpz_class paths;
  std::optional<mpz_class> sum;
};

Truth by_general_sweep(const Grid& grid) {
  const Control control;
  const grid::Moves moves(grid);
  const std::optional<sweep::Scope> scope = sweep::whole_scope(moves, control);
  job::Monitor monitor(control);
  const sweep::Total total =
      scope ? sweep::sweep_total(*scope, Numbers::exact(), monitor) : sweep::Total{};
  return {total.count.integer(), total.sum};
}

Weights random_weights(Random& random, const Grid& grid, Span range, Index factor) {
  std::vector<std::vector<std::int64_t>> rows(
      static_cast<std::size_t>(grid.rows()),
      std::vector<std::int64_t>(static_cast<std::size_t>(grid.cols())));
  for (auto& row : rows) {
    std::generate(row.begin(), row.end(),
                  [&] { return random.between(range.first, range.last) * factor; });
  }
  return Weights(rows);
}

void scatter_ends(Grid& grid, Random& random) {
  const auto any_cell = [&] {
    return Position{random.between(0, grid.rows() - 1), random.between(0, grid.cols() - 1)};
  };
  grid.set_starts({random.pick(std::array{Side::top, Side::top, Side::left, Side::any}), any_cell(),
                   Side::top});
  grid.set_goals(
      {random.pick(std::array{Side::bottom, Side::bottom, Side::right, Side::any}), any_cell()});
}

TEST(RowKernel, FindsTheGeneralSweepsBestSumsAndTheirCounts) {
  Random random(35);
  const std::vector<std::vector<Step>> step_sets{{{0, 1}, {1, 0}},
                                                 {{1, -1}, {1, 0}, {1, 1}},
                                                 {{0, 1}, {1, -16}, {2, 16}, {1, 0}},
                                                 {{0, 1}, {1, 0}, {1, 1}}};
  // The sums fit floats, outgrow them in the second block, need doubles, and need 128 bits.
  constexpr auto factors = std::to_array<Index>({1, 1, 3101, 1'000'000'001, (Index{1} << 61) - 1});
  int with_ties = 0;
  for (std::size_t trial = 0; trial < 3 * kernel_widths.size(); ++trial) {
    const Index cols = kernel_widths[trial / 3];
    Grid grid = random.cells(random.between(66, 80), cols, trial % 11 == 10 ? "#+>v03" : "#", 0.03);
    open_corners(grid);
    grid.set_steps(step_sets[trial % 4]);
    if (trial % 4 == 1 || trial % 3 == 0) {
      scatter_ends(grid, random);
    }
    if (trial % 7 == 3) {
      add_band(grid, 30);
    }
    if (trial % 13 != 12) {
      grid.set_weights(random_weights(random, grid, {-1, 3}, factors[trial % 5]));
    }
    grid.set_conditions({.keep = random.pick(std::array{Keep::min, Keep::max})});
    const Truth truth = by_general_sweep(grid);
    with_ties += truth.paths > 1 ? 1 : 0;
    for_each_instruction_set([&](const std::string& /*name*/) {
      ASSERT_EQ(run_shortcut(engine::offer_row_sweep, grid, {}).best_sum, truth.sum) << trial;
      const Numbers numbers = telling_modulus(random);
      const engine::Answer answer = run_shortcut(engine::offer_row_sweep, grid, numbers);
      ASSERT_EQ(answer.best_sum, truth.sum) << trial;
      ASSERT_TRUE(is_right(answer.value, truth.paths, numbers)) << trial;
    });
  }
  EXPECT_GT(with_ties, 35);
}

TEST(ByteSumsKernel, FindsTheGeneralSweepsBestSumsOnEveryInstructionSet) {
  Random random(40);
  for (const Index cols : {32, 33, 1021, 4100, 8200}) {
    // The blocks between the first and the last have no end in them.
    Grid grid((2 * grid::RowBlock::full_height(cols)) + random.between(1, 9), cols);
    grid.set_start({0, cols % 2});
    grid.set_weights(random_weights(random, grid, {cols == 33 ? 0 : -128, 127}, 1));
    grid.set_conditions({.keep = cols % 4 == 0 ? Keep::min : Keep::max});
    const Control control;
    job::Monitor monitor(control);
    const grid::Moves moves(grid);
    const auto sum = sweep::sweep_total(*sweep::whole_scope(moves, control), {}, monitor).sum;
    for_each_instruction_set([&](const std::string& /*name*/) {
      for (const int threads : {1, 3}) {
        ASSERT_EQ(run_shortcut(engine::offer_row_sweep, grid, {}, threads).best_sum, sum) << cols;
      }
    });
  }
}

TEST(RowKernel, TakesMasksOfEndsAsItDoesTheirCells) {
  Random random(41);
  for (const Index cols : kernel_widths) {
    Grid masked = random.cells(70, cols, cols % 5 == 0 ? "#+3" : "#", 0.05);
    masked.set_steps({{0, 1}, {1, 0}, {1, -2}});
    const Grid starts = random.cells(70, cols, "#", 0.3);
    const Grid goals = random.cells(70, cols, "#", 0.1);
    Grid listed = masked;
    masked.apply({.start_mask = Mask(starts), .goal_mask = Mask(goals)});
    Overrides cells;
    for (Index cell = 0; cell < 70 * cols; ++cell) {
      const Position at{cell / cols, cell % cols};
      cells.starts.insert(cells.starts.end(), starts.cell(at) == Cell{} ? 0 : 1, at);
      cells.goals.insert(cells.goals.end(), goals.cell(at) == Cell{} ? 0 : 1, at);
    }
    listed.apply(cells);
    ASSERT_EQ(masked.starts(), cells.starts);
    const mpz_class paths = reference_count(listed);
    ASSERT_EQ(reference_count(masked), paths);
    for_each_instruction_set([&](const std::string& /*name*/) {
      const Numbers numbers = telling_modulus(random);
      ASSERT_TRUE(
          is_right(run_shortcut(engine::offer_row_sweep, masked, numbers).value, paths, numbers));
    });
  }
}

TEST(RouteSearch, AgreesWithTheGeneralSweep) {
  Random random(36);
  int with_ties = 0;
  for (int trial = 0; trial < 200; ++trial) {
    Grid grid = random.cells(random.between(1, 70), random.between(1, 70), "#", 0.2);
    open_corners(grid);
    grid.set_steps(random.pick(
        std::array{four_steps(), eight_steps(),
                   std::vector<Step>{{1, 2}, {2, 1}, {-1, 2}, {2, -1}, {-2, -1}, {0, -3}}}));
    if (trial % 5 == 0) {
      scatter_ends(grid, random);
    } else if (trial % 5 == 1) {
      grid.apply({.starts = {grid.goal()}, .goals = {grid.start()}});
    } else if (trial % 5 == 2) {
      add_band(grid, 9);
    }
    grid.set_conditions(
        {.keep = Keep::min, .clear_corners = grid.steps().size() == 8 && trial % 2 == 0});
    const Truth truth = by_general_sweep(grid);
    with_ties += truth.paths > 1 ? 1 : 0;
    for (const Numbers numbers :
         {Numbers::exact(), telling_modulus(random), Numbers::approximate()}) {
      const engine::Answer answer = run_shortcut(engine::offer_route_search, grid, numbers);
      ASSERT_EQ(answer.best_sum, truth.sum) << trial;
      ASSERT_TRUE(is_right(answer.value, truth.paths, numbers)) << trial;
    }
  }
  EXPECT_GT(with_ties, 120);
}

TEST(Shortcuts, AgreeWithTheGeneralSweepOnEveryMixThatTheyAccept) {
  Random random(37);
  const Control control;
  job::Monitor monitor(control);
  int compared = 0;
  for (int trial = 0; trial < 6000; ++trial) {
    Grid grid = random_mix(random);
    if (trial % 2 == 0 && grid.steps().back() > Step{}) {
      grid.set_conditions({.keep = grid.conditions().keep});
    }
    if (engine::has_legs(engine::whole_question(grid, {}, 0).grid) ||
        !grid::stops_are_feasible(grid)) {
      continue;
    }
    const Truth truth = by_general_sweep(grid);
    for (const Numbers numbers :
         {Numbers::exact(), telling_modulus(random), Numbers::approximate()}) {
      const engine::Question question =
          engine::whole_question(grid, {.numbers = numbers}, arith::approximation_budget);
      const engine::Attempts attempts = engine::attempts_at(engine::Wanted::count, question);
      compared += static_cast<int>(attempts.size()) - 1;
      for (const engine::Attempt& attempt : attempts) {
        if (const std::optional<engine::Answer> answer = attempt.run(monitor)) {
          ASSERT_TRUE(is_right(answer->value, truth.paths, numbers)) << describe(grid);
        }
      }
    }
  }
  EXPECT_GT(compared, 700);
}

}  // namespace
}  // namespace pathcount::testing
