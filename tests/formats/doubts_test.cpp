// An input with two readings is an error that offers both, and one with a single reading is read.
#include <gmock/gmock.h>

#include <array>
#include <string>
#include <vector>

#include "formats/reading.hpp"
#include "pathcount/ks.hpp"
#include "pathcount/problems.hpp"
#include "support/random_grid.hpp"

namespace pathcount::testing {
namespace {

using ::testing::ElementsAreArray;
using ::testing::HasSubstr;
using Texts = std::vector<std::string>;

/// What each reading that is offered leads to.
Texts readings_of(const std::string& text, const ReadOptions& options) {
  Texts sketches;
  try {
    read_grid(Input::bytes(text), options);
  } catch (const InputError& error) {
    for (const PossibleReading& reading : error.message().readings) {
      ReadOptions chosen = options;
      for (const Setting& setting : reading.settings) {
        set_option(chosen, setting);
      }
      sketches.push_back(outcome(text, chosen));
    }
  }
  return sketches;
}

TEST(Doubts, OfferEachReading) {
  struct Doubt {
    std::string text;
    std::string legend;
    Texts readings;
  };
  for (const auto& [text, legend, readings] : std::vector<Doubt>{
           {"1,.,.\n2,.,#", "", {"../.#", "1../2.#"}},
           {"0..\n1.#\n2..", "", {"../.#/..", "0../1.#/2.."}},
           {"123\n...", "", {"...", "123/..."}},
           {"1 2 3\n. . .", "", {"...", "123/..."}},
           {"1,2\n.,.\n.,#", "", {"../.#", "12/../.#"}},
           {"12345678901\n...........", "", {"...........", "12345678901/..........."}},
           {"2*3\n...\n...", "", {".../...", "2#3/.../..."}},
           {"2 2\n1 1\n1 0", "jump", {"11/10", "22/11/10"}},
           {"00\n1#", "", {"../##", "##/.#", "00/1#"}},
           {"S \n G", "", {"../..", "./."}},
           {"0;1;2\n5;1;1", "weights", {"5 1 1", "0 1 2/5 1 1"}},
           {"0 1\n2.0 3.0", "weights", {"2 3", "0 1/2 3"}},
           {"| 1 | 2 |\n|-|-|\n| 5 | 1 |\n| 7 | 1 |", "weights", {"5 1/7 1", "1 2/5 1/7 1"}},
           {"1\t5\n2\t5\n3\t5\n4\t6", "weights", {"5/5/5/6", "1 5/2 5/3 5/4 6"}},
           {"Nr,a\n1,5\n2,6", "weights", {"5/6", "1 5/2 6"}},
           {"año a\n2021 5\n2022 6\n2023 7", "weights", {"5/6/7", "2021 5/2022 6/2023 7"}},
           {"no,yes\n5,3\n2,7", "weights", {"3/7", "5 3/2 7"}},
           {"Aa Bb\n1 5 1\n2 7 1", "weights", {"5 1/7 1", "1 5 1/2 7 1"}},
           {"n,a,b\nr1,1,2\nr2,3,4\nSumme,4,6", "weights", {"1 2/3 4", "1 2/3 4/4 6"}},
           {"id,a\n1,10\n2,30\n平均,20\n# end", "weights", {"10/30", "10/30/20"}},
           {"r1,7,2\nr2,3,5", "weights", {"7 2/3 5"}},
           {"1.000;200\n300;400", "weights", {"1 200/300 400", "1000 200/300 400"}},
           {"1,000\t2\n3\t4", "weights", {"1 2/3 4", "1000 2/3 4"}},
           {"1,000\n2,000", "weights", {"1/2", "1000/2000", "1 0/2 0"}},
           {"P2 2 1 255 0 1", "", {"#.", ".#", "##"}},
           {"P2 3 1 255 0 205 254", "", {"##.", "#.."}},
           {"P2 3 1 65535 0 1 2", "", {"#..", ".##", "###"}}}) {
    EXPECT_THAT(readings_of(text, {.legend = legend}), ElementsAreArray(readings)) << text;
  }
}

TEST(Doubts, PlainTablesHaveNone) {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {"1 2 3\n4 5 6", "1 2 3/4 5 6"},
           {"1,2,3\n2,3,4\n3,4,5", "1 2 3/2 3 4/3 4 5"},
           {"1 2 3 4\n2 0 0 0\n3 0 0 0\n4 0 0 0", "1 2 3 4/2 0 0 0/3 0 0 0/4 0 0 0"},
           {"3 3\n0,1,2\n1,0,0\n2,0,0", "0 1 2/1 0 0/2 0 0"},
           {"100,200\n300,400", "100 200/300 400"},
           {"5\n100,200\n300,400,500", "5 # #/100 200 #/300 400 500"},
           {"1.000 2.000\n3.000 4.000", "1 2/3 4"},
           {"1.000;2,0\n3;4", "1000 2/3 4"},
           {"\"1,234,567\",\"1,000\"\n+3,4", "1234567 1000/3 4"},
           {"\"\",\"x\"\n\"1\",9172\n\"2\",9350", "9172/9350"},
           {"x,y\n1,2\n3,4", "1 2/3 4"},
           {"idx,a\n3,1\n8,2", "1/2"},
           {",2021,2022\nnorth,1,2\nsouth,3,5", "1 2/3 5"},
           {"    a  b\n0   5  1\n1   7  1", "5 1/7 1"},
           {"town,a,b\nSeoul Metropolitan,1,2\nBusan Metropolitan,3,4\nTotal:,4,6", "1 2/3 4"},
           {"| a | b |\n|-|-|\n| 5 | 1 |", "5 1"},
           {"x <- np.array(\n[[1, 2]], dtype=np.int8\n)", "1 2"}}) {
    EXPECT_EQ(outcome(text, {.legend = "weights"}), expected) << text;
  }
  for (const char* text : {"..\n\n.#\n\n", "2 2\n\n..\n\n.#", "..\n.#\n# a comment"}) {
    EXPECT_EQ(outcome(text), "../.#") << text;
  }
  EXPECT_EQ(outcome("0,1,2\n1,1,1\n2,1,0", {.problem = "jump"}), "012/111/210");
}

TEST(Doubts, BlocksOfRowsNeedASize) {
  EXPECT_THAT(outcome("..\n..\n\n..\n.#"), HasSubstr("line 3: this blank line may part two grids"));
  EXPECT_EQ(outcome("4 2\n..\n..\n\n..\n.#"), "../../../.#");
}

TEST(Doubts, CodeIsNotData) {
  for (const char* text :
       {"-np.array([[1, 2]])", "np.array([[1, 2]]).T", "2 * [[1, 2]]", "[[1, 2]] * 2",
        "g = sorted([[2, 1]])", "np.log(\n[[1, 2]])", "g -= [[1, 2]]", "[[1, 2]][::-1]",
        "[[np.sqrt(4), 1]]", "[[2 * 3, 1]]", "[[1, 2 * 3]]", "[1, 2 * 3; 1, 2 * 3]", "[1 2; 3 4]'",
        "np.tile([[1, 2]], 2)", "np.array([[1.5, 2]], dtype=np.int8)",
        "np.array([[0, 2]], dtype=bool)", ",2,3\n1,1,1\n1,1,1"}) {
    EXPECT_THAT(outcome(text, {.legend = "weights"}), HasSubstr("error: input: line 1")) << text;
  }
}

TEST(Doubts, NumbersOutOfRangeAreNoHeader) {
  for (const char* text : {"1e350 2e350\n1 2", "1e-350,2e-350\n1,2"}) {
    EXPECT_THAT(outcome(text, {.legend = "weights"}), HasSubstr("error: input: line 1")) << text;
  }
}

TEST(Doubts, AColumnOfTotalsIsNoCells) {
  EXPECT_THAT(outcome("a,b,Total\n1,2,3\n4,5,9", {.legend = "weights"}),
              HasSubstr("the column 'Total' may sum up"));
  EXPECT_THAT(outcome(",a,b,All\nx,1,2,3\ny,4,5,9\nAll,5,7,12", {.legend = "weights", .footer = 1}),
              HasSubstr("the column 'All' may sum up"));
  EXPECT_EQ(outcome("a,b,c\n1,2,3\n4,5,9", {.legend = "weights"}), "1 2 3/4 5 9");
}

TEST(Doubts, ACommaMayPartCellsAndMarkDecimals) {
  EXPECT_THAT(outcome("0,5, 1,5\n2,5, 3,5", {.legend = "weights"}), HasSubstr("put semicolons"));
  EXPECT_EQ(outcome(" 5, 2,10\n 3,10, 4", {.legend = "weights"}), "5 2 10/3 10 4");
}

TEST(Doubts, TheEndOfALargeTableIsSurveyedToo) {
  std::string labelled = "name,a,b\n";
  std::string plain;
  for (int row = 0; row < 5000; ++row) {
    labelled += "r" + std::to_string(row) + (row % 2 == 0 ? ",1,2\n" : ",3,5\n");
    plain += "7 8\n";
  }
  EXPECT_THAT(outcome(labelled + "Somme,10000,17500", {.legend = "weights"}),
              HasSubstr("line 5002"));
  EXPECT_EQ(read_weights(Input::bytes(labelled + "Total,10000,17500")).rows(), 5000);
  EXPECT_EQ(read_weights(Input::bytes(plain + "9 9\n\n"), {.footer = 1}).rows(), 5000);
}

TEST(Doubts, AProblemsInputIsSurveyedToo) {
  const Problem& problem = find_problem("boj-11048");
  const auto answer = [&](const char* text, const ReadOptions& options = {}) {
    return solve(problem, Input::bytes(text), {.read = options});
  };
  EXPECT_THROW(answer("1 2\n1.000 5"), InputError);
  EXPECT_EQ(answer("1 2\n1.000 5", {.decimal = DecimalMark::comma}), "1005\n");
  EXPECT_EQ(answer("1 2\n1.000 5", {.decimal = DecimalMark::point}), "6\n");
  EXPECT_EQ(answer("1 2\n1 5\n# from the judge"), "6\n");
  EXPECT_EQ(answer("1 2\n1 5\n6", {.footer = 1}), "6\n");
}

TEST(Limits, ALargeTableOfAProblemTakesLittleMoreThanItsGrid) {
  std::string text = "5000 20\n";
  for (int cell = 1; cell <= 5000 * 20; ++cell) {
    text += cell % 20 == 0 ? "1\n" : "1 ";
  }
  const SolveOptions small{.control = {.max_memory = 2 << 20}};
  EXPECT_EQ(solve(find_problem("boj-11048"), Input::bytes(text), small), "5019\n");
}

/// A table of weights, written with a random choice of all that may stand around one.
struct DressedTable {
  std::vector<std::vector<Index>> cells;
  std::string text;
  /// What says all that there is to say about it.
  ReadOptions truth{.legend = "weights"};

  explicit DressedTable(Random& random) {
    const std::string gap = random.pick(std::array{",", ";", "\t", " ", " | "});
    const auto cols = static_cast<std::size_t>(random.between(2, 5));
    // Labels shorter than these cannot be told from a plain table, which is never in doubt.
    cells.assign(static_cast<std::size_t>(random.between(4, 9)), std::vector<Index>(cols));
    const Index header = random.between(0, gap == " " || cols < 3 ? 1 : 2);
    const Index index = gap == " " && header == 0 ? 0 : random.between(0, 3);
    const Index footer = index == 0 ? 0 : random.between(0, 3);
    const auto add = [&](const std::string& label, const auto& field_at) {
      text += index > 0 ? label + gap : "";
      for (std::size_t col = 0; col < cols; ++col) {
        text += field_at(col) + (col + 1 < cols ? gap : "\n");
      }
      text += random.chance(0.08) ? "\n" : "";
    };
    text = random.pick(std::array{"", "", "Costs of the north field\n", "비용 지도\n\n",
                                  "# Saved today\n", "2024-03-01\n"});
    if (header > 0) {
      add(random.pick(
              std::array{gap == " " || gap == " | " ? "Nr" : "", "id", "번호", "Zeile", "idx"}),
          [&](std::size_t col) {
            return header == 1 ? std::string("col") + static_cast<char>('a' + col)
                               : std::to_string(col);
          });
    }
    std::vector<Index> sums(cols);
    for (Index row = 0; auto& values : cells) {
      add(index == 3 ? Texts{"ash", "elm", "fir", "oak", "yew", "box", "bay", "fig", "gum"}.at(
                           static_cast<std::size_t>(row))
                     : std::to_string(row + index - 1),
          [&](std::size_t col) {
            sums[col] += values[col] = random.between(10, 99);
            return std::to_string(values[col]);
          });
      ++row;
    }
    if (footer > 0) {
      add(random.pick(std::array{"Total", "Summe", "총계", "Moyenne"}), [&](std::size_t col) {
        return footer < 3 ? std::to_string(sums[col])
                          : std::to_string(static_cast<double>(sums[col]) /
                                           static_cast<double>(cells.size()));
      });
    }
    const bool has_comment = random.chance(0.2);
    text += has_comment ? "# the end\n" : "";
    truth.header = header > 0;
    truth.index = index > 0;
    truth.footer = footer > 0 ? 1 + Index{has_comment} : 0;
  }

  [[nodiscard]] std::string sketch() const {
    Grid grid(std::ssize(cells), std::ssize(cells[0]));
    grid.set_weights(Weights(cells));
    return testing::sketch(grid);
  }
};

TEST(Doubts, ARandomTableGivesItsCellsOrAnError) {
  Random random(25);
  int read = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const DressedTable table(random);
    const std::string found = outcome(table.text, {.legend = "weights"});
    ASSERT_TRUE(found == table.sketch() || found.starts_with("error")) << table.text << found;
    read += found == table.sketch() ? 1 : 0;
    const std::string told = outcome(table.text, table.truth);
    ASSERT_TRUE(told == table.sketch() || told.find("blank line") != std::string::npos)
        << table.text << told;

    std::vector<double> all;
    for (const auto& row : table.cells) {
      all.insert(all.end(), row.begin(), row.end());
    }
    try {
      ASSERT_EQ(read_sample(Input::bytes(table.text), {.column = "all"}), all) << table.text;
    } catch (const InputError& error) {
      // Only in a sample may 69,65 be one number.
      ASSERT_TRUE(found != table.sketch() || error.message().id == "decimal-mark")
          << table.text << error.what();
    }
  }
  EXPECT_GT(read, 400);
}

}  // namespace
}  // namespace pathcount::testing
