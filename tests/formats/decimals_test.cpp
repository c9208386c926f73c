// Weights that are decimals or reals, cells that have no value, and rasters.
#include <gmock/gmock.h>

#include <array>
#include <string>
#include <vector>

#include "formats/reading.hpp"
#include "pathcount/best.hpp"
#include "pathcount/count.hpp"

namespace pathcount::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::string as_weights(const std::string& text, ReadOptions options = {}) {
  options.legend = "weights";
  return outcome(text, options);
}

Grid weighted_grid(const std::string& text) {
  return read_grid(Input::bytes(text), {.legend = "weights"});
}

TEST(DecimalWeights, InAnySpelling) {
  for (const char* text :
       {"7 -0.25 0\n1200.5 # 11", "7,-.25,0.0\r\n1200.50,NA,+11\r\n", "7;-0,25;0\n1.200,5;nan;11",
        "7 -0,25 0\n1200,5 inf 11", "7,-0.25,0\n\"1,200.5\",#N/A,11",
        "7\t-25e-2\t0\n1.2005E3\tNaN\t11", "2 3\n7 -0.25 0\n1200.5 x 11",
        "NA,EU,AS\n7,-0.25,0\n1200.5,NA,11", "[[7, -0.25, 0], [1200.5, None, 11]]",
        "[[7. -0.25 0.]\n [1200.5 -- 11.]]",
        R"({"weights": [[7, -0.25, 0], ["1200.5", null, 11]]})"}) {
    EXPECT_EQ(as_weights(text), "7 -0.25 0/1200.5 # 11") << text;
  }
  EXPECT_EQ(outcome(R"({"map": ["..", "+."], "weights": [[7, NaN], [1, 0.5]]})"), "7 #/+ 0.5");
  EXPECT_EQ(as_weights("1.5\n2 0.25"), "1.5 #/2 0.25");
  EXPECT_EQ(as_weights("1.5\n20\n3"), "1.5/20/3");
  for (const char* field : {"1.2.3", "1e", "e5", "-", "1e999", "1e-999", "1.5x", "1/2", "+-1"}) {
    EXPECT_THAT(as_weights(std::string("1 4 3\n4 5 6\n4 ") + field + " 6"), HasSubstr("line 3"))
        << field;
  }
}

TEST(DecimalWeights, AreExactWhileOneScaleFits64Bits) {
  for (const auto& [text, is_exact] :
       std::vector<std::pair<std::string, bool>>{{"922337203685477580.7 1", true},
                                                 {"922337203685477580.8 1", false},
                                                 {"0.5 922337203685477580", true},
                                                 {"0.5 922337203685477581", false},
                                                 {"922337203685477581 7\n0.5 7", false},
                                                 {"0 1e-200", true},
                                                 {"1 1e-200", false},
                                                 {"1.500000000000000000000000 1e17", true},
                                                 {"1e30 1", false}}) {
    EXPECT_EQ(weighted_grid(text).weights()->amount(0, 1).is_exact(), is_exact) << text;
  }
  EXPECT_EQ(as_weights("0.1 7\n1e30 -2.5"), "0.1 7/1e+30 -2.5");
  // The true sum is 1, and that of the nearest doubles 0.
  EXPECT_THROW(
      best(weighted_grid("9007199254740993 -9007199254740992 0\n7 1e17 0\n0.0001 7 0"), Keep::min),
      LimitError);
}

TEST(DecimalWeights, AThousandIsSettledByAnyCellOfTheTable) {
  std::string plain;
  std::string even;
  for (int row = 0; row < 5000; ++row) {
    plain += "17 31\n";
    even += "1.700 3.100\n";
  }
  EXPECT_THAT(as_weights("1.250 7\n3 4"), HasSubstr("--decimal"));
  EXPECT_THAT(as_weights("1,250;7,125\n3,500;4,000"), HasSubstr("--decimal"));
  EXPECT_THAT(as_weights("1.250 2.5\n3,5 4"), HasSubstr("--decimal"));
  EXPECT_THAT(as_weights("1,2;\n3,4;"), HasSubstr("--decimal"));
  EXPECT_THAT(as_weights(even + "950 1.200"), HasSubstr("line 1, column 1: the point"));
  EXPECT_THAT(as_weights(plain + "1.250 7"), HasSubstr("line 5001"));
  EXPECT_THAT(as_weights(plain + "1.250 7\n2.5 7"), HasSubstr("/1.25 7/2.5 7"));
  EXPECT_THAT(as_weights(plain + "2,5 7\n1.250 7"), HasSubstr("/2.5 7/1250 7"));
  EXPECT_EQ(as_weights("1.250 7.125\n3.500 NA"), "1.25 7.125/3.5 #");
  EXPECT_EQ(as_weights("1.250 7\n3 4", {.decimal = DecimalMark::comma}), "1250 7/3 4");
  EXPECT_EQ(as_weights("1.250 7\n3 4", {.decimal = DecimalMark::point}), "1.25 7/3 4");
  EXPECT_EQ(as_weights("[[1.250, 7], [3, 4]]"), "1.25 7/3 4");
}

TEST(DecimalWeights, TheHeaderOfPandasIsInDoubt) {
  for (const char* text : {"0\n2.5\n3.5", "0,1\n2.5,3.5\n1.0,4.0", "0,1\n2.5,inf\n1e-05,4.0"}) {
    EXPECT_THAT(as_weights(text), HasSubstr("--header")) << text;
  }
}

TEST(DecimalWeights, WhatOnlyLooksLikeThemIsRefused) {
  EXPECT_THAT(as_weights("1.0e+03 *\n0.5 1.5\n2.5 3.5"), HasSubstr("common factor"));
  EXPECT_THAT(as_weights("a b\n-- --\n1 2"), HasSubstr("is not a weight"));
  EXPECT_THAT(as_weights("1.1\n111\n1.1"), HasSubstr("--decimal point"));
  EXPECT_EQ(as_weights("1.1\n111", {.decimal = DecimalMark::point}), "1.1/111");
  EXPECT_THAT(as_weights("1,05\n2,50"), HasSubstr("--decimal comma"));
  EXPECT_EQ(as_weights("1,05\n2,50", {.decimal = DecimalMark::comma}), "1.05/2.5");
  EXPECT_EQ(as_weights("1,05\n2,50", {.decimal = DecimalMark::point}), "1 5/2 50");
  EXPECT_EQ(as_weights("1,2;\n3,4;", {.decimal = DecimalMark::comma}), "1.2/3.4");
}

TEST(DecimalWeights, SurviveJson) {
  for (const char* text :
       {"0.1 -2.25\n# 3", "0.123456789012345678 1\n2 3", "1e-7 1e-20",
        "0.1 1e30\n0.30000000000000004 3", R"({"weights": [[0.5, 2]], "reals": true})"}) {
    const Grid grid = weighted_grid(text);
    const Grid again = read_grid(Input::bytes(write_json(grid)));
    EXPECT_EQ(sketch(again), sketch(grid));
    for (Index cell = 0; cell < grid.rows() * 2; ++cell) {
      const Amount weight = grid.weights()->amount(cell / 2, cell % 2);
      EXPECT_EQ(again.weights()->amount(cell / 2, cell % 2), weight) << text;
      EXPECT_EQ(again.weights()->amount(cell / 2, cell % 2).is_exact(), weight.is_exact()) << text;
    }
  }
}

TEST(DecimalWeights, AProblemKeepsToWholeNumbers) {
  EXPECT_THAT(outcome("1,3\n2.5,1", {.problem = "leetcode-64"}), HasSubstr("whole number"));
}

/// Three blocks of rows of 9s, with 2s down the left and 1s along the bottom. Each block has one of
/// these cells at its left.
std::string three_blocks(const std::array<const char*, 3>& left_cells) {
  constexpr int rows = 130;
  std::string nines;
  std::string ones;
  for (int col = 1; col < 8200; ++col) {
    nines += " 9";
    ones += " 1";
  }
  std::string text;
  for (int row = 0; row < rows; ++row) {
    text += row % 64 == 1 ? left_cells.at(static_cast<std::size_t>(row / 64)) : "2";
    text += (row + 1 < rows ? nines : ones) + "\n";
  }
  return text;
}

TEST(DecimalWeights, AStreamMayChangeItsScaleInAnyBlock) {
  const ReadOptions options{.legend = "weights"};
  // The other cells of the cheapest path add 2 * 127 + 8199 = 8453.
  for (const auto& [cells, sum] : std::vector<std::pair<std::array<const char*, 3>, std::string>>{
           {{"2", "0.5", "0.0625"}, "8455.5625"},
           {{"0.0625", "2", "-0.5"}, "8454.5625"},
           {{"0.5", "1e-18", "3"}, "8456.500000000000000001"},
           {{"1e-19", "0.5", "3"}, "8456.5"},
           {{"2", "0.25", "0.33333333333333333333"}, "8455.583333333"}}) {
    EXPECT_EQ(best(Input::bytes(three_blocks(cells)), options, Keep::min)->sum.to_string(), sum);
  }
  const std::string late = three_blocks({"0.5", "2", "0.25"});
  EXPECT_EQ(read_grid(Input::bytes(late), options).weights()->amount(1, 0).to_string(), "0.5");
  // The path leaves the left edge a row early, for a 9 in place of the 2 there.
  EXPECT_EQ(
      best(Input::bytes(three_blocks({"2", "0.5", "NA"})), options, Keep::min)->sum.to_string(),
      "8464.5");
  const ReadOptions ties{.legend = "weights", .overrides = {.conditions = {.keep = Keep::min}}};
  const CountOptions modular{.numbers = Numbers::modulo(7)};
  EXPECT_EQ(count(Input::bytes(late), ties, modular).value.to_string(), "1");
  EXPECT_THAT([&] { count(Input::bytes(three_blocks({"2", "2", "1e-30"})), ties, modular); },
              ThrowsMessage<InputError>(HasSubstr("reals")));
}

TEST(Rasters, InAnySpelling) {
  const std::string head = "ncols 3\nnrows 2\nxllcorner 5e5\nyllcorner -41.5\ncellsize 25\n";
  for (const std::string& text : std::vector<std::string>{
           head + "NODATA_value -1\n1.250 -1 3\n4 5 6\n", head + "1.250 -9999 3\n4 5 6",
           head + "nodata_value -1.\n 1,250 -1,0\n3\n\n4 5\t6\n",
           head + "NODATA_value nan\r\n1.25 nan 3 4 5 6",
           head + "NODATA_value -3.4028234663852885981e+38\n1.25 -3.40282e+38 3\n4 5 6",
           head + "NODATA_value -99.9\n1.25 -99.90000152587890625 3\n4 5 6",
           "North field\nNROWS\t2\nNCOLS\t3\nDX 1\nDY 1\nNODATA_VALUE 0\n1.25 0 3\n4 5 6",
           "ncols,3,\nnrows,2,\nNODATA_value,7,\n1.25,7,3\n4,5,6",
           "north: 2\nsouth: 0\neast: 3\nwest: 0\nrows: 2\ncols: 3\nnull: 9\n1.25 9 3\n4 5 6"}) {
    EXPECT_EQ(as_weights(text), "1.25 # 3/4 5 6") << text;
  }
  EXPECT_THAT(
      outcome(head + "1,000 1 1\n1 1 1", {.legend = "weights", .decimal = DecimalMark::point}),
      HasSubstr("'1,000' is not a weight"));
  EXPECT_EQ(outcome(head + "0 1 0\n-9999 0 0", {.legend = "obstacles"}), ".#./#..");
  EXPECT_THAT(outcome(head + "0 1 0\n0 0 0"), HasSubstr("--legend"));
  for (const auto& [cells, cause] : std::vector<std::pair<std::string, std::string>>{
           {"1 2 3\n4 5", "but 5 follow"},
           {"1 2 3\n4 5 6\n7 8 9", "line 8: more follows"},
           {"1 2\n3 4\n5 6", "not 2 rows of 3"},
           {"1 2\n3 4 5 6", "not 2 rows of 3"},
           {"1 2 3\n4 five 6", "line 7, column 3"},
           {"ncols 3\n1 2 3\n4 5 6", "line 6"}}) {
    EXPECT_THAT(as_weights(head + cells), HasSubstr(cause));
  }
}

TEST(Rasters, LaidOverAGridBlockItsCells) {
  ReadOptions options;
  read_weights(Input::bytes("ncols 2\nnrows 2\nNODATA_value 0\n1.5 0\n3 4"), options.overrides);
  EXPECT_EQ(outcome("..\n+.", options), "1.5 #/+ 4");
}

}  // namespace
}  // namespace pathcount::testing
