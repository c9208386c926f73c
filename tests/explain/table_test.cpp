#include "pathcount/table.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "pathcount/draw.hpp"
#include "pathcount/error.hpp"
#include "support/enumeration.hpp"
#include "support/random_grid.hpp"

namespace pathcount::testing {
namespace {

constexpr std::array all_counts{Counts::to, Counts::from, Counts::through};

struct Expected {
  long total = 0;
  std::map<Step, long> by_heading;
  std::map<Position, long> by_neighbour;
};

/// Walks the paths that a cell of a table counts, and splits them by their move at that cell.
Expected enumerate_cell(Grid grid, Counts counts, Position cell) {
  if (counts != Counts::through) {
    grid.clear_via();
  }
  if (counts == Counts::to) {
    grid.set_goal(cell);
  } else if (counts == Counts::from) {
    grid.set_start(cell);
  }
  Expected expected;
  for (const Walk& walk : enumerate_paths(grid)) {
    const std::size_t stop = static_cast<std::size_t>(
        std::find(walk.stops.begin(), walk.stops.end(), cell) - walk.stops.begin());
    if (stop == walk.stops.size()) {
      continue;
    }
    ++expected.total;
    if (!walk.steps.empty()) {
      ++expected.by_neighbour[walk.stops[stop == 0 ? 1 : stop - 1]];
    }
    if (counts == Counts::from ? !walk.steps.empty() : stop > 0) {
      ++expected.by_heading[walk.steps[stop == 0 ? 0 : stop - 1]];
    }
  }
  return expected;
}

bool matches(const Number& actual, long expected, Numbers numbers) {
  if (numbers == Numbers::approximate()) {
    return actual.approximation().to_double() == static_cast<double>(expected);
  }
  const auto modulus = static_cast<long>(numbers.modulus());
  return actual.integer() == (modulus == 0 ? expected : expected % modulus);
}

Numbers any_numbers(Random& random) {
  return random.pick(std::array{Numbers::exact(), Numbers::approximate(), Numbers::modulo(1),
                                Numbers::modulo(6), Numbers::modulo((1ULL << 63U) - 1)});
}

Position any_cell(Random& random, const Grid& grid, Position least = {}) {
  return {random.between(least.row, grid.rows() - 1), random.between(least.col, grid.cols() - 1)};
}

std::vector<Position> cells_of(Window window) {
  std::vector<Position> cells;
  for (Index row = window.first.row; row <= window.last.row; ++row) {
    for (Index col = window.first.col; col <= window.last.col; ++col) {
      cells.push_back({row, col});
    }
  }
  return cells;
}

TEST(Table, AgreesWithEnumeration) {
  Random random(1);
  for (int round = 0; round < 2400; ++round) {
    const Grid grid = random.question(5);
    TableOptions options{.counts = random.pick(all_counts),
                         .numbers = any_numbers(random),
                         .by_heading = random.chance(0.5)};
    if (random.chance(0.5)) {
      const Position first = any_cell(random, grid);
      options.window = {first, any_cell(random, grid, first)};
    }
    SCOPED_TRACE(std::string(to_string(options.counts)) + " " + describe(grid));
    const Table actual = table(grid, options);
    for (const Position cell : cells_of(actual.window)) {
      Expected expected = enumerate_cell(grid, options.counts, cell);
      ASSERT_TRUE(matches(actual.at(cell), expected.total, options.numbers)) << to_string(cell);
      for (std::size_t heading = 0; options.by_heading && heading < grid.steps().size();
           ++heading) {
        ASSERT_TRUE(matches(actual.at(cell, heading), expected.by_heading[grid.steps()[heading]],
                            options.numbers))
            << to_string(cell) << " heading " << heading;
      }
    }
  }
}

TEST(Table, ThroughAStraightCellIsNotToTimesFrom) {
  const Grid grid = make_grid({"...", ".+.", "..."});
  EXPECT_EQ(table(grid, {.counts = Counts::to}).at({1, 1}).integer(), 2);
  EXPECT_EQ(table(grid, {.counts = Counts::from}).at({1, 1}).integer(), 2);
  EXPECT_EQ(table(grid, {.counts = Counts::through}).at({1, 1}).integer(), 2);
}

TEST(Table, ApproximationsKeepTheirBoundBeyondTheRangeOfADouble) {
  const Position cell{10, 880};
  const Number actual = table(Grid(900, 901), {.counts = Counts::through,
                                               .numbers = Numbers::approximate(),
                                               .window = Window{cell, cell}})
                            .at(cell);
  mpz_class before;
  mpz_class after;
  mpz_bin_uiui(before.get_mpz_t(), 890, 10);
  mpz_bin_uiui(after.get_mpz_t(), 909, 20);
  EXPECT_NEAR(actual.approximation().to_double() / mpz_class(before * after).get_d(), 1, 1e-12);

  mpz_bin_uiui(before.get_mpz_t(), 1799, 900);
  const Approximation exact = Number(before).approximation();
  const Approximation most = shade(Grid(900, 901), {.longest_side = 10}).most;
  EXPECT_EQ(most.exponent, exact.exponent);
  EXPECT_NEAR(most.mantissa, exact.mantissa, 1e-12);
}

TEST(Table, AWindowOfAHugeGridCostsOnlyWhatFeedsIt) {
  const Grid grid(max_side, max_side);
  EXPECT_EQ(table(grid, {.window = Window{{2, 2}, {3, 3}}}).at({3, 3}).integer(), 20);
  const Position near_goal{max_side - 3, max_side - 3};
  EXPECT_EQ(explain(grid, near_goal, {.counts = Counts::from}).total.integer(), 6);
  EXPECT_THROW(table(grid), LimitError);
  EXPECT_THROW(explain(grid, near_goal), LimitError);
  EXPECT_THROW(shade(grid), LimitError);
}

TEST(Table, AWindowByShortcutsEqualsItsPartOfTheWhole) {
  Random random(5);
  for (int round = 0; round < 30; ++round) {
    Grid grid = random.cells(300, 400, round % 2 == 0 ? "#" : "#+>v2", 0.03);
    if (round % 3 == 0) {
      grid.add_via({150, 200});
    }
    TableOptions options{.counts = random.pick(all_counts), .numbers = Numbers::modulo(998244353)};
    const Table whole = table(grid, options);
    const Position first{random.between(280, 290), random.between(380, 390)};
    const Index more = random.pick(std::array{0, 0, 9});
    options.window = {first, {first.row + more, first.col + more}};
    const Table part = table(grid, options);
    for (const Position cell : cells_of(part.window)) {
      ASSERT_EQ(part.at(cell), whole.at(cell)) << round;
    }
  }
  // Out of any sweep's reach, this is C(2e6, 1e6), which is 192151600 modulo 1e9+7.
  const Position far{1'000'000, 1'000'000};
  EXPECT_EQ(table(Grid(max_side, max_side),
                  {.numbers = Numbers::modulo(1'000'000'007), .window = Window{far, far}})
                .at(far)
                .integer(),
            192151600);
}

TEST(Table, LongJumpsLand) {
  Grid grid(301, 301);
  grid.set({0, 0}, Cell::jump_of(300));
  for (const Counts counts : all_counts) {
    const Position end = counts == Counts::from ? grid.start() : grid.goal();
    EXPECT_EQ(table(grid, {.counts = counts, .window = Window{end, end}}).at(end).integer(), 2);
  }
}

TEST(Table, RefusesBadWindowsAndCanBeStopped) {
  const Grid grid(3, 3);
  EXPECT_THROW(table(grid, {.window = Window{{0, 0}, {3, 0}}}), InputError);
  EXPECT_THROW(table(grid, {.window = Window{{2, 0}, {1, 2}}}), InputError);
  EXPECT_THROW(static_cast<void>(table(grid).at({3, 0})), InputError);
  EXPECT_THROW(static_cast<void>(table(grid).at({0, 0}, 0)), InputError);
  std::stop_source source;
  source.request_stop();
  EXPECT_THROW(table(grid, {.control = {.stop = source.get_token()}}), Cancelled);
  EXPECT_THROW(shade(grid, {.control = {.stop = source.get_token()}}), Cancelled);
}

TEST(Explanation, AgreesWithEnumeration) {
  Random random(2);
  for (int round = 0; round < 6000; ++round) {
    const Grid grid = random.question(5);
    const TableOptions options{.counts = random.pick(all_counts), .numbers = any_numbers(random)};
    const Position cell = any_cell(random, grid);
    SCOPED_TRACE(std::string(to_string(options.counts)) + to_string(cell) + " " + describe(grid));
    const Explanation actual = explain(grid, cell, options);
    Expected expected = enumerate_cell(grid, options.counts, cell);
    ASSERT_TRUE(matches(actual.total, expected.total, options.numbers));
    long explained = actual.empty_path ? 1 : 0;
    for (const Term& term : actual.terms) {
      ASSERT_TRUE(matches(term.paths, expected.by_neighbour[term.cell], options.numbers));
      explained += expected.by_neighbour[term.cell];
    }
    ASSERT_EQ(explained, expected.total);
  }
}

/// The shade that a count other than 0 should have.
double expected_shade(const Shading& shading, Counts counts, double paths) {
  const double value =
      std::log10(counts == Counts::through ? paths / shading.most.to_double() : paths);
  const double range = shading.highest - shading.lowest;
  return range < 1e-6 ? 255 : 2 + (253 * std::max(0.0, value - shading.lowest) / range);
}

TEST(Shading, FollowsTheTableAtEveryScale) {
  Random random(3);
  for (int round = 0; round < 600; ++round) {
    const Grid grid = random.question(round % 2 == 0 ? 6 : 30);
    const Counts counts = random.pick(all_counts);
    SCOPED_TRACE(std::string(to_string(counts)) + " " + describe(grid));
    const Shading shading = shade(grid, {.counts = counts, .longest_side = random.between(2, 30)});
    const Table exact = table(grid, {.counts = counts});
    std::vector<double> largest(shading.shades.size());
    std::vector<int> blocked_lead(shading.shades.size());
    for (const Position cell : cells_of(exact.window)) {
      const auto index = static_cast<std::size_t>((cell.row / shading.scale * shading.cols) +
                                                  (cell.col / shading.scale));
      largest.at(index) = std::max(largest.at(index), exact.at(cell).integer().get_d());
      blocked_lead[index] += grid.cell(cell).rule == Rule::blocked ? 1 : -1;
    }
    const double most = *std::max_element(largest.begin(), largest.end());
    ASSERT_NEAR(shading.most.to_double(), most, most * 1e-12);
    for (std::size_t index = 0; index < largest.size(); ++index) {
      const double wanted =
          largest[index] == 0 ? 1 : expected_shade(shading, counts, largest[index]);
      ASSERT_NEAR(shading.shades[index], blocked_lead[index] > 0 && wanted < 2.5 ? 0 : wanted,
                  0.51);
    }
  }
}

TEST(Shading, IsTheSameFromCheckpoints) {
  Random random(4);
  const Grid grid = random.cells(200, 60, "#++>v12", 0.1);
  const Shading whole = shade(grid);
  ASSERT_NE(whole.most.mantissa, 0);
  EXPECT_EQ(shade(grid, {.control = {.max_memory = 200'000}}).shades, whole.shades);
}

TEST(Shading, OfAModularTableFollowsTheTrueCounts) {
  const Grid grid = make_grid({"....", ".#..", "...."});
  const std::vector<std::uint8_t> shades =
      table(grid, {.numbers = Numbers::modulo(2), .shaded = true}).shades;
  EXPECT_EQ(shades, (std::vector<std::uint8_t>{2, 2, 2, 2, 2, 0, 2, 129, 2, 2, 129, 255}));
}

TEST(Shading, OfATableDoesNotDependOnTheUnit) {
  for (const double unit : {1e-9, 1.0, 1e50}) {
    Grid grid(1, 3);
    grid.apply({.weights = Weights::of_reals({{unit, 3 * unit, unit}}),
                .conditions = {.keep = Keep::max}});
    // The sums are 1, 4 and 5 units.
    EXPECT_EQ(table(grid, {.shaded = true, .sums = true}).shades,
              (std::vector<std::uint8_t>{2, 192, 255}));
  }
  Grid grid(9, 9);
  const TableOptions through{.counts = Counts::through, .shaded = true};
  const std::vector<std::uint8_t> plain = table(grid, through).shades;
  grid.set_conditions({.factor = {{"all", mpq_class(1, 4)}}});
  const std::vector<std::uint8_t> scaled = table(grid, through).shades;
  for (std::size_t cell = 0; cell < plain.size(); ++cell) {
    EXPECT_NEAR(scaled[cell], plain[cell], 1);
  }
}

TEST(Amount, BecomesTheNearestDouble) {
  EXPECT_EQ(Amount(1, 1).to_double(), 0.1);
  EXPECT_EQ(Amount(-11, 1).to_double(), -1.1);
}

}  // namespace
}  // namespace pathcount::testing
