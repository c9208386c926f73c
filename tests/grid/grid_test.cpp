#include "pathcount/grid.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>

#include "grid/rules.hpp"
#include "grid/storage.hpp"
#include "pathcount/error.hpp"
#include "pathcount/number.hpp"
#include "support/instruction_sets.hpp"
#include "support/random_grid.hpp"

namespace pathcount::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Glyphs, EveryByteIsPackedOrRefusedOnEveryInstructionSet) {
  for_each_instruction_set([](const std::string& /*name*/) {
    for (int byte = 0; byte < 256; ++byte) {
      for (const Index col : {0, 31, 32, 63, 64, 69}) {
        std::string row(70, col % 2 == 0 ? '.' : '+');
        row[static_cast<std::size_t>(col)] = static_cast<char>(byte);
        grid::RowBlock block;
        block.reset({}, 70);
        ASSERT_TRUE(block.append_glyphs(std::string(70, '7')).valid);
        const grid::GlyphScan scan = block.append_glyphs(row);
        const std::optional<Cell> cell = grid::cell_of_glyph(static_cast<char>(byte));
        ASSERT_EQ(scan.valid, cell.has_value()) << byte;
        ASSERT_EQ(scan.has_marker, byte == 'S' || byte == 'G');
        if (!cell) {
          block.append_open_rows(1);
        }
        ASSERT_EQ(block.rows(), 2);
        ASSERT_EQ(block.cell(1, col), cell.value_or(Cell{})) << byte;
        ASSERT_EQ(block.cell(1, 5).rule, cell && col % 2 != 0 ? Rule::straight : Rule::open);
      }
    }
  });
}

TEST(Storage, CopiedRowsHoldWhatTheGridSays) {
  Random random(20);
  for (int trial = 0; trial < 100; ++trial) {
    Grid grid = random.cells(random.between(1, 40), random.between(1, 200), "#+>v0129", 0.3);
    for (int edits = 0; edits < 10; ++edits) {
      grid.set({random.between(0, grid.rows() - 1), random.between(0, grid.cols() - 1)},
               random.chance(0.5) ? Cell{} : Cell::jump_of(random.between(250, 260)));
    }
    if (trial % 2 == 0) {
      random.add_region(grid);
    }
    const Position origin{random.between(0, grid.rows() - 1), random.between(0, grid.cols() - 1)};
    grid::RowBlock block;
    GridStorage::copy_rows(grid, origin, grid.rows() - origin.row,
                           random.between(1, grid.cols() - origin.col), block);
    for (Index row = 0; row < block.rows(); ++row) {
      for (Index col = 0; col < block.cols(); ++col) {
        ASSERT_EQ(block.cell(row, col), grid.cell({origin.row + row, origin.col + col}));
      }
    }
  }
}

TEST(Grid, RegionsHoldTheCellsThatSatisfyTheirInequality) {
  Random random(21);
  constexpr Index most = std::numeric_limits<Index>::max();
  for (int trial = 0; trial < 500; ++trial) {
    const Inequality within{random.between(-7, 7), random.between(-7, 7), random.between(-30, 30)};
    Grid grid(9, 9);
    grid.add_within(within);
    for (Index row = 0; row < 9; ++row) {
      for (Index col = 0; col < 9; ++col) {
        ASSERT_EQ(grid.cell({row, col}).rule == Rule::open,
                  (within.row_factor * row) + (within.col_factor * col) <= within.bound);
      }
    }
  }
  Grid huge(max_side, max_side);
  huge.add_within({-most, most, 0});
  EXPECT_EQ(huge.span(max_side - 2), (Span{0, max_side - 2}));
}

TEST(Grid, BuilderKeepsLongJumpsAndMarkersAcrossBlocks) {
  GridBuilder builder(2);
  for (int row = 0; row < 20000; ++row) {
    builder.add_row(row == 17000 ? "S#" : "..");
  }
  EXPECT_THAT([&] { builder.add_row(".S"); }, ThrowsMessage<InputError>(HasSubstr("second 'S'")));
  EXPECT_THAT([&] { builder.add_row("G?"); }, ThrowsMessage<InputError>(HasSubstr("(20000, 1)")));
  builder.add_row(std::vector{Cell::jump_of(1000), Cell{}});
  const Grid grid = std::move(builder).finish();
  EXPECT_EQ(grid.start(), (Position{17000, 0}));
  EXPECT_EQ(grid.goal(), (Position{20000, 1}));
  EXPECT_EQ(grid.cell({17000, 1}).rule, Rule::blocked);
  EXPECT_EQ(grid.cell({20000, 0}).jump, 1000);
}

TEST(Grid, RefusesWhatIsOutOfRangeAndStaysUnchanged) {
  EXPECT_THROW(Grid(0, 1), InputError);
  EXPECT_THROW(Grid(1, max_side + 1), InputError);
  Grid grid(2, 3);
  EXPECT_THROW(grid.set({2, 0}, {}), InputError);
  EXPECT_THROW(grid.set({0, 0}, {Rule::jump, 0}), InputError);
  EXPECT_THROW(grid.set_steps({{0, 0}}), InputError);
  EXPECT_THROW(grid.set_steps({{1, -max_side - 1}}), InputError);
  EXPECT_THROW(grid.set_steps({{1, 1}, {1, 1}}), InputError);
  EXPECT_THROW(grid.set_row_spans({{0, 2}}), InputError);
  EXPECT_THROW(grid.set_row_spans({{0, 2}, {0, 3}}), InputError);
  const Overrides clash{.cells = {{{0, 1}, {Rule::blocked}}, {{0, 1}, {Rule::straight}}}};
  EXPECT_THAT([&] { grid.apply(clash); }, ThrowsMessage<InputError>(HasSubstr("both blocked and")));
  EXPECT_EQ(grid.cell({0, 1}), Cell{});
}

TEST(Number, PrintsApproximationsOfAnySize) {
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), 10, 5000);
  EXPECT_EQ(Number(power).approximation().to_string(), "1.000000000000e+5000");
  EXPECT_EQ(Number(power * 1234567890123).approximation().to_string(), "1.234567890123e+5012");
  EXPECT_EQ((Approximation{0.75, 3}).to_string(), "6.000000000000e+00");
  EXPECT_EQ((Approximation{0.5, -1073}).to_string(), "4.940656458412e-324");
  EXPECT_EQ(Approximation{}.to_string(), "0");
  EXPECT_THROW(Numbers::modulo(0), InputError);
  EXPECT_THROW(Numbers::modulo(std::uint64_t{1} << 63U), InputError);
}

}  // namespace
}  // namespace pathcount::testing
