#include <gtest/gtest.h>

#include "pathcount/count.hpp"
#include "support/enumeration.hpp"
#include "support/random_grid.hpp"

namespace pathcount {
namespace {

TEST(TwoSteps, AgreeWithEnumerationAndWithTheSweep) {
  testing::Random random(17);
  int with_paths = 0;
  for (int round = 0; round < 600; ++round) {
    const bool small = round % 2 == 0;
    Grid grid(random.between(1, small ? 9 : 200), random.between(1, small ? 9 : 200));
    const Step first{random.between(1, 3), random.between(0, 2)};
    const Step second{random.between(0, 2), random.between(1, 3)};
    if (first == second) {
      continue;
    }
    grid.set_steps({first, second});
    grid.set_start({random.between(0, grid.rows() / 4), random.between(0, grid.cols() / 4)});
    SCOPED_TRACE(testing::describe(grid));
    const mpz_class right = small ? mpz_class(testing::enumerate_paths(grid).size())
                                  : count(grid, {.method = Method::sweep}).value.integer();
    with_paths += right > 0 ? 1 : 0;
    EXPECT_EQ(count(grid).value.integer(), right);
    EXPECT_EQ(count(grid, {.numbers = Numbers::modulo(100'000)}).value.integer(), right % 100'000);
    EXPECT_NEAR(std::stod(count(grid, {.numbers = Numbers::approximate()}).value.to_string()),
                right.get_d(), right.get_d() * 1e-9);
  }
  EXPECT_GT(with_paths, 100);
}

TEST(TwoSteps, CountAKnightOnAHugeBoard) {
  Grid grid(1'000'000, 1'000'000);
  grid.set_steps({{1, 2}, {2, 1}});
  const CountOptions options{.numbers = Numbers::modulo(1'000'000'007)};
  EXPECT_EQ(count(grid, options).value.integer(), 151'840'682);
  grid.set_goal({999'999, 999'998});
  EXPECT_EQ(count(grid, options).value.integer(), 0);
}

}  // namespace
}  // namespace pathcount
