#include <gtest/gtest.h>

#include "pathcount/count.hpp"
#include "support/enumeration.hpp"
#include "support/random_grid.hpp"

namespace pathcount::testing {
namespace {

TEST(Reference, AgreesWithEnumerationOnAnyMixOfRules) {
  Random random(1);
  int with_paths = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const Grid grid = random.question(6);
    const std::size_t paths = enumerate_paths(grid).size();
    const auto by_reference = [&](Numbers numbers) {
      return count(grid, {.numbers = numbers, .method = Method::reference}).value;
    };
    ASSERT_EQ(by_reference(Numbers::exact()).integer(), paths) << describe(grid);
    ASSERT_EQ(by_reference(Numbers::modulo(6)).integer(), paths % 6) << describe(grid);
    ASSERT_EQ(by_reference(Numbers::approximate()).approximation().to_double(), paths);
    with_paths += paths > 0 ? 1 : 0;
  }
  EXPECT_GT(with_paths, 1500);
}

}  // namespace
}  // namespace pathcount::testing
