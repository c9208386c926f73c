// Every attempt that the planner could choose gives the reference's answer.
#include <gtest/gtest.h>

#include <map>

#include "engine/every_attempt.hpp"
#include "grid/rules.hpp"
#include "support/enumeration.hpp"
#include "support/instruction_sets.hpp"

namespace pathcount::testing {
namespace {

const std::array<Index, 24> edge_sizes{1,  2,  7,  8,  9,  11, 12, 13,  15,  16,  17,  31,
                                       32, 33, 63, 64, 65, 66, 73, 127, 128, 129, 130, 193};

std::array<Numbers, 4> all_numbers(Random& random) {
  return {Numbers::exact(), Numbers::modulo(random.pick(edge_moduli)), telling_modulus(random),
          Numbers::approximate()};
}

TEST(Methods, AgreeWithEnumerationOnAnyMixOfOptions) {
  Random random(2);
  int with_paths = 0;
  for (int trial = 0; trial < 2500; ++trial) {
    const Grid grid = random.question(6);
    const mpz_class paths = enumerate_paths(grid).size();
    with_paths += paths > 0 ? 1 : 0;
    std::vector<std::optional<Method>> methods{std::nullopt, Method::sweep, Method::band};
    if (grid.has_default_steps() && !grid.has_region()) {
      methods.emplace_back(Method::sparse);
    }
    for (const Numbers numbers : all_numbers(random)) {
      for (const auto method : methods) {
        const Count result = count(grid, {.numbers = numbers, .method = method});
        ASSERT_TRUE(is_right(result.value, paths, numbers)) << describe(grid);
        if (method) {
          ASSERT_EQ(result.method, *method);
        }
      }
    }
  }
  EXPECT_GT(with_paths, 1250);
}

TEST(Sweep, AgreesWithTheReferenceAroundLaneAndWordEdgesOnEveryInstructionSet) {
  Random random(3);
  std::map<std::string, int> vector_runs;
  for (int trial = 0; trial < 150; ++trial) {
    const auto glyphs = std::to_array<std::string_view>({"#", "#+", "#+>v0"})[trial % 3];
    const Index cols = trial % 10 == 0 ? random.between(470, 560) : random.pick(edge_sizes);
    Grid grid = random.cells(random.pick(edge_sizes) + random.between(0, 2), cols, glyphs, 0.08);
    if (trial % 4 == 0) {
      grid.set_start({grid.rows() / 9, grid.cols() / 7});
    }
    carve_path(grid, random);
    if (grid.start() == grid.goal()) {
      continue;
    }
    const mpz_class paths = reference_count(grid);
    ASSERT_GT(paths, 0);
    for_each_instruction_set([&](const std::string& name) {
      for (const Numbers numbers : all_numbers(random)) {
        const Count result = count(grid, {.numbers = numbers, .method = Method::sweep});
        ASSERT_TRUE(is_right(result.value, paths, numbers)) << describe(grid);
        vector_runs[name] += result.instruction_set == name ? 1 : 0;
      }
    });
    expect_every_attempt(grid, paths, Method::sweep, Numbers::exact());
  }
  for (const auto& [name, runs] : vector_runs) {
    EXPECT_GT(runs, 150) << name;
  }
}

TEST(Sweep, AgreesWithTheReferenceWhenRowsDoNotFillAStrip) {
  Random random(21);
  for (Index rows = 1; rows <= 72; ++rows) {
    const auto glyphs = random.pick(std::to_array<std::string_view>({"#", "#", "#+", "#>v0"}));
    Grid grid = random.cells(rows, random.between(256, 530), glyphs, 0.05);
    carve_path(grid, random);
    const mpz_class paths = reference_count(grid);
    ASSERT_GT(paths, 0);
    for_each_instruction_set([&](const std::string& name) {
      for (const Numbers numbers :
           {Numbers::modulo(1'000'000'007), Numbers::modulo(1ULL << 62U), Numbers::approximate()}) {
        const Count result = count(grid, {.numbers = numbers, .method = Method::sweep});
        ASSERT_TRUE(is_right(result.value, paths, numbers)) << describe(grid);
        if (rows >= 6) {
          EXPECT_EQ(result.instruction_set, name) << rows;
        }
      }
    });
  }
}

TEST(Sweep, AgreesWithTheReferenceOnBoardsOfDigits) {
  Random random(4);
  std::map<std::string, int> vector_runs;
  int with_paths = 0;
  for (int trial = 0; trial < 120; ++trial) {
    const auto glyphs =
        random.pick(std::to_array<std::string_view>({"112", "1111234567890", "1129+#>v"}));
    const double density = random.pick(std::array{1.0, 0.5, 0.001});
    Grid grid = random.cells(random.pick(edge_sizes) + 1, random.pick(edge_sizes), glyphs, density);
    for (Index jumps = trial % 2 * random.between(1, 6); jumps > 0; --jumps) {
      grid.set(
          {random.between(0, grid.rows() / 3), random.between(0, grid.cols() / 3)},
          Cell::jump_of(random.pick(std::to_array<Index>({9, 10, 18, 19, 64, 255, max_side}))));
    }
    grid.set(grid.start(), {});
    grid.set(grid.goal(), {Rule::dead_end});
    const mpz_class paths = reference_count(grid);
    with_paths += paths > 0 ? 1 : 0;
    for (const Numbers numbers : all_numbers(random)) {
      expect_every_attempt(grid, paths, Method::sweep, numbers);
    }
    for_each_instruction_set([&](const std::string& name) {
      const Numbers numbers = telling_modulus(random);
      const Count result = count(grid, {.numbers = numbers, .method = Method::sweep});
      ASSERT_TRUE(is_right(result.value, paths, numbers)) << describe(grid);
      vector_runs[name] += density == 1 && result.instruction_set == name ? 1 : 0;
    });
  }
  for (const auto& [name, runs] : vector_runs) {
    EXPECT_GT(runs, 5) << name;
  }
  EXPECT_GT(with_paths, 60);
}

TEST(Band, AgreesWithTheReferenceAcrossGroupsOfRows) {
  Random random(5);
  int with_paths = 0;
  for (int trial = 0; trial < 90; ++trial) {
    const auto glyphs = random.pick(std::to_array<std::string_view>({"#", "+>v", "+#29"}));
    Grid grid = random.cells(random.between(60, 300), random.between(40, 300), glyphs, 0.01);
    const Index reach = random.between(6, 50) * std::max(grid.rows(), grid.cols());
    if (trial % 3 == 0) {
      random.add_region(grid);
    } else {
      grid.add_within({grid.cols(), -grid.rows(), reach});
      grid.add_within({-grid.cols(), grid.rows(), reach});
    }
    if (trial % 5 == 0) {
      random.change_steps(grid);
    }
    if (trial % 4 == 0) {
      const Position middle{grid.rows() / 2, grid.cols() / 2};
      grid.set({5, 5}, Cell::jump_of(70));
      grid.set(middle, {Rule::straight});
      grid.add_via(middle);
    }
    if (!grid::stops_are_feasible(grid)) {
      continue;
    }
    const mpz_class paths = reference_count(grid);
    with_paths += paths > 0 ? 1 : 0;
    for (const Numbers numbers : all_numbers(random)) {
      expect_every_attempt(grid, paths, Method::band, numbers);
    }
    expect_every_attempt(grid, paths, Method::sweep, Numbers::modulo(1'000'000'007));
  }
  EXPECT_GT(with_paths, 50);
}

TEST(Band, LetsAJumpCrossRowsThatAreOutsideTheRegion) {
  Grid grid(200, 3);
  std::vector<Span> spans(200);
  spans[0] = spans[199] = {0, 2};
  grid.set_row_spans(spans);
  grid.set({0, 1}, Cell::jump_of(199));
  for (const Numbers numbers : {Numbers::exact(), Numbers::modulo(7), Numbers::approximate()}) {
    expect_every_attempt(grid, 1, Method::band, numbers);
  }
}

TEST(Sparse, AgreesWithTheReferenceForEveryRuleAndModulus) {
  Random random(6);
  int with_paths = 0;
  for (int trial = 0; trial < 60; ++trial) {
    Grid grid = random.cells(random.between(2, 90), random.between(2, 90), "#+>v0123", 0.004);
    for (Index cells = trial % 10 == 0 ? 0 : random.between(1, 6); cells > 0; --cells) {
      grid.set({random.between(0, grid.rows() - 1), random.between(0, grid.cols() - 1)},
               Cell::jump_of(random.between(0, 30)));
    }
    if (trial % 3 == 0 && grid.rows() > 4) {
      const Position via{grid.rows() / 2, grid.cols() / 2};
      grid.set(via, {Rule::straight});
      grid.add_via(via);
    }
    if (!grid::stops_are_feasible(grid)) {
      continue;
    }
    const mpz_class paths = reference_count(grid);
    with_paths += paths > 0 ? 1 : 0;
    for (const std::uint64_t modulus : edge_moduli) {
      expect_every_attempt(grid, paths, Method::sparse, Numbers::modulo(modulus));
    }
    expect_every_attempt(grid, paths, Method::sparse, Numbers::exact());
    expect_every_attempt(grid, paths, Method::sparse, Numbers::approximate());
  }
  EXPECT_GT(with_paths, 45);
}

TEST(Sparse, GivesTheBinomialOfAnOpenGridAcrossTableSegments) {
  for (const auto& [down, right] :
       {std::pair<Index, Index>{70000, 90001}, {5000, 150000}, {31, 9999}}) {
    const Grid grid(down + 1, right + 1);
    const mpz_class paths = binomial(down + right, down);
    for (const std::uint64_t modulus : edge_moduli) {
      expect_every_attempt(grid, paths, Method::sparse, Numbers::modulo(modulus));
    }
    // 139109 divides 20170805, and 65537 is a prime smaller than the grid.
    expect_every_attempt(grid, paths, Method::sparse, Numbers::modulo(65537));
    expect_every_attempt(grid, paths, Method::sparse, Numbers::approximate());
  }
}

TEST(Sparse, KeepsTheErrorBoundWhenNearlyAllPathsCancel) {
  // A wall down the second-last column leaves the top row and the last column: one path.
  Grid grid(120, 120);
  for (Index row = 1; row < 120; ++row) {
    grid.set({row, 118}, {Rule::blocked});
  }
  const CountOptions options{.numbers = Numbers::approximate(), .method = Method::sparse};
  EXPECT_TRUE(is_near(count(grid, options).value, 1));
  grid.set({0, 118}, {Rule::blocked});
  EXPECT_TRUE(count(grid, options).value.is_zero());
}

TEST(Sparse, ServesTheLongestSides) {
  const Grid thin(3, max_side);
  const mpz_class paths = binomial(max_side + 1, 2);
  for (const Numbers numbers :
       {Numbers::exact(), Numbers::modulo(1ULL << 32), Numbers::approximate()}) {
    EXPECT_TRUE(is_right(count(thin, {.numbers = numbers}).value, paths, numbers));
  }
  // C(2n, n) = 4^n / sqrt(pi n) * (1 - 1 / (8 n) + ...).
  const auto n = static_cast<double>(max_side - 1);
  const Approximation square =
      count(Grid(max_side, max_side), {.numbers = Numbers::approximate()}).value.approximation();
  const double scaled =
      std::ldexp(square.mantissa, static_cast<int>(square.exponent - (2 * (max_side - 1))));
  EXPECT_NEAR(scaled * std::sqrt(M_PI * n), 1 - (1 / (8 * n)), 1e-9);
}

TEST(Approximation, FindsTheOnePathBesideAstronomicallyMany) {
  constexpr std::size_t side = 3000;
  std::vector<std::string> rows(side, std::string(side - 2, '.') + "#.");
  rows[0] = std::string(side, '.');
  const Grid grid = make_grid(rows);
  for_each_instruction_set([&](const std::string& name) {
    const Count result = count(grid, {.numbers = Numbers::approximate(), .method = Method::sweep});
    EXPECT_EQ(result.value.to_string(), "1.000000000000e+00");
    EXPECT_EQ(result.instruction_set, name);
  });
}

TEST(Approximation, KeepsItsBoundFarBeyondADoublesRange) {
  for_each_instruction_set([&](const std::string& name) {
    const Count result =
        count(Grid(1201, 1501), {.numbers = Numbers::approximate(), .method = Method::sweep});
    EXPECT_TRUE(is_near(result.value, binomial(2700, 1200)));
    EXPECT_EQ(result.instruction_set, name);
  });
}

TEST(KnownAnswers, PublishedSequences) {
  const auto paths = [](Index n, bool diagonal_steps, bool below_diagonal) {
    Grid grid(n + 1, n + 1);
    if (diagonal_steps) {
      grid.set_steps({{0, 1}, {1, 0}, {1, 1}});
    }
    if (below_diagonal) {
      grid.add_within({-1, 1, 0});
    }
    return count(grid).value.integer();
  };
  const std::array catalan{1, 1, 2, 5, 14, 42};        // OEIS A000108
  const std::array delannoy{1, 3, 13, 63, 321, 1683};  // OEIS A001850
  const std::array schroeder{1, 2, 6, 22, 90, 394};    // OEIS A006318
  for (std::size_t n = 0; n < 6; ++n) {
    EXPECT_EQ(paths(static_cast<Index>(n), false, true), catalan[n]);
    EXPECT_EQ(paths(static_cast<Index>(n), true, false), delannoy[n]);
    EXPECT_EQ(paths(static_cast<Index>(n), true, true), schroeder[n]);
  }
  EXPECT_EQ(paths(20, false, false), 137846528820);  // OEIS A000984
  EXPECT_EQ(paths(30, false, true), 3814986502092304);
  EXPECT_EQ(paths(20, true, false), 260543813797441);
  EXPECT_EQ(paths(20, true, true), 17518619320890);
  EXPECT_EQ(paths(1500, false, true), binomial(3000, 1500) / 1501);
}

}  // namespace
}  // namespace pathcount::testing
