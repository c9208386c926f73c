// The problems. A new one is a function here and a line in all_specs().
#include "problems/spec.hpp"

namespace pathcount::problems {
namespace {

constexpr std::uint64_t usual_prime = 1'000'000'007;
constexpr Cell open_cell{};
constexpr Cell blocked_cell{Rule::blocked};

mpz_class below_power(unsigned base, unsigned exponent) {
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), base, exponent);
  return power - 1;
}

Spec school() {
  return {.about = {.name = "school",
                    .aliases = {"programmers-42898"},
                    .summary = "Walk to school around a few puddles",
                    .input = "The arguments of solution(m, n, puddles). m is the width and n the "
                             "height. A puddle is [x, y]: column first, counted from 1.",
                    .numbers = Numbers::modulo(usual_prime),
                    .samples = {{"4, 3, [[2,2]]\n", "4"}, {"3, 2, [[1,2]]\n", "2"}},
                    .row_axis = {"y", 1},
                    .col_axis = {"x", 1},
                    .column_first = true},
          .layout = Layout::listed_cells,
          .sizes = Sizes::cols_rows,
          .header = {"m", "n"},
          .call = Call{.function = "solution", .parameters = {"m", "n", "puddles"}},
          .cells = {open_cell, blocked_cell},
          .item = "puddle",
          .max_side = 100,
          .single_cell = false,
          .max_items = 10,
          .plain_start = true,
          .plain_goal = true};
}

Spec pedestrian() {
  return {.about = {.name = "pedestrian",
                    .aliases = {"programmers-1832"},
                    .summary = "Drive through a city where some crossings allow no turn",
                    .input = "The arguments of solution(m, n, city_map). m is the number of rows. "
                             "0 is open, 1 is blocked, and 2 allows no turn.",
                    .numbers = Numbers::modulo(20'170'805),
                    .samples = {{"3, 3, [[0,0,0],[0,0,0],[0,0,0]]\n", "6"},
                                {"3, 6, [[0,2,0,0,0,2],[0,0,2,0,1,0],[1,0,0,2,2,0]]\n", "2"}},
                    .row_axis = {"row", 0},
                    .col_axis = {"col", 0}},
          .header = {"m", "n"},
          .call = Call{.function = "solution", .parameters = {"m", "n", "city_map"}},
          .cells = {open_cell, blocked_cell, {Rule::straight}},
          .max_side = 500,
          .plain_start = true,
          .plain_goal = true};
}

Spec jump() {
  Spec spec{.about = {.name = "jump",
                      .aliases = {"boj-1890"},
                      .summary = "Cross a board on which each cell gives the length of its jump",
                      .input = "N, then N rows of N numbers separated by spaces. 0 is a dead end.",
                      .samples = {{"4\n2 3 3 1\n1 2 1 3\n1 2 3 1\n3 1 1 0\n", "3"}},
                      .row_axis = {"row", 0},
                      .col_axis = {"col", 0}},
            .sizes = Sizes::side,
            .header = {"N"},
            .min_side = 4,
            .max_side = 100,
            .plain_goal = true,
            .max_answer = below_power(2, 63),
            .seconds = 1,
            .memory_bytes = std::uint64_t{128} << 20};
  for (Index length = 0; length <= 9; ++length) {
    spec.cells.push_back(Cell::jump_of(length));
  }
  return spec;
}

Spec boj_3372() {
  Spec spec = jump();
  spec.about.name = "boj-3372";
  spec.about.aliases.clear();
  spec.about.summary = "The board of jumps, with answers of up to 100 digits";
  spec.plain_goal = false;
  spec.max_answer = below_power(10, 100);
  spec.seconds = Spec().seconds;
  spec.memory_bytes = Spec().memory_bytes;
  return spec;
}

Spec boj_1577() {
  return {.about = {.name = "boj-1577",
                    .summary = "Walk along streets of which some stretches are closed",
                    .input = "N M, then K, then K lines a b c d: the road between the points "
                             "(a, b) and (c, d) is closed. Points run from (0, 0) to (N, M).",
                    .samples = {{"6 6\n2\n0 0 0 1\n6 6 5 6\n", "252"},
                                {"2 2\n3\n0 0 1 0\n1 2 2 2\n1 1 2 1\n", "0"},
                                {"35 31\n0\n", "6406484391866534976"}},
                    .row_axis = {"a", 0},
                    .col_axis = {"b", 0}},
          .layout = Layout::closed_roads,
          .header = {"N", "M", "K"},
          .cells = {open_cell, {Rule::down_only}, {Rule::right_only}, {Rule::dead_end}},
          .item = "road",
          .min_side = 2,
          .max_side = 101,
          .max_items = 50,
          .max_answer = below_power(2, 63)};
}

Spec leetcode_63() {
  return {
      .about = {.name = "leetcode-63",
                .summary = "Obstacles in a table of 0 and 1; the corners may be blocked",
                .input = "The argument of Solution.uniquePathsWithObstacles(grid). "
                         "0 is open and 1 is blocked.",
                .samples = {{"[[0,0,0],[0,1,0],[0,0,0]]\n", "2"}},
                .row_axis = {"row", 0},
                .col_axis = {"col", 0}},
      .sizes = Sizes::none,
      .header = {"rows", "columns"},
      .call =
          Call{.in_class = true, .function = "uniquePathsWithObstacles", .parameters = {"grid"}},
      .cells = {open_cell, blocked_cell},
      .max_side = 100,
      .max_answer = mpz_class(2'000'000'000)};
}

Spec cses_1638() {
  return {.about = {.name = "cses-1638",
                    .summary = "Traps on a square map; the corners may be blocked",
                    .input = "n, then n rows of n characters. '.' is open and '*' is blocked.",
                    .numbers = Numbers::modulo(usual_prime),
                    .samples = {{"4\n....\n.*..\n...*\n*...\n", "3"}},
                    .row_axis = {"row", 0},
                    .col_axis = {"col", 0}},
          .layout = Layout::glyph_rows,
          .sizes = Sizes::side,
          .header = {"n"},
          .cells = {open_cell, blocked_cell},
          .glyphs = ".*",
          .max_side = 1000,
          .seconds = 1};
}

Spec atcoder_dp_h() {
  return {.about = {.name = "atcoder-dp-h",
                    .summary = "Walls on a map",
                    .input = "H W, then H rows of W characters. '.' is open and '#' is blocked.",
                    .numbers = Numbers::modulo(usual_prime),
                    .samples = {{"3 4\n...#\n.#..\n....\n", "3"}},
                    .row_axis = {"i", 1},
                    .col_axis = {"j", 1}},
          .layout = Layout::glyph_rows,
          .header = {"H", "W"},
          .cells = {open_cell, blocked_cell},
          .glyphs = ".#",
          .min_side = 2,
          .max_side = 1000,
          .plain_start = true,
          .plain_goal = true};
}

Spec atcoder_dp_y() {
  return {.about = {.name = "atcoder-dp-y",
                    .summary = "A list of walls on a huge grid",
                    .input = "H W N, then N lines r c: a blocked cell, row first, counted from 1.",
                    .numbers = Numbers::modulo(usual_prime),
                    .samples = {{"3 4 2\n2 2\n1 4\n", "3"},
                                {"100000 100000 1\n50000 50000\n", "123445622"}},
                    .row_axis = {"r", 1},
                    .col_axis = {"c", 1}},
          .layout = Layout::listed_cells,
          .header = {"H", "W", "N"},
          .cells = {open_cell, blocked_cell},
          .item = "wall",
          .min_side = 2,
          .max_side = 100'000,
          .min_items = 1,
          .max_items = 3000,
          .distinct_items = true,
          .plain_start = true,
          .plain_goal = true};
}

Spec cses_1078() {
  return {.about = {.name = "cses-1078",
                    .summary = "A list of traps on a huge square grid",
                    .input = "n m, then m lines y x: a blocked cell, row first, counted from 1.",
                    .numbers = Numbers::modulo(usual_prime),
                    .samples = {{"3 1\n2 2\n", "2"}},
                    .row_axis = {"y", 1},
                    .col_axis = {"x", 1}},
          .layout = Layout::listed_cells,
          .sizes = Sizes::side,
          .header = {"n", "m"},
          .cells = {open_cell, blocked_cell},
          .item = "trap",
          // There is at least one trap, and neither corner has one.
          .min_side = 2,
          .max_side = 1'000'000,
          .min_items = 1,
          .max_items = 1000,
          .plain_start = true,
          .plain_goal = true,
          .seconds = 1};
}

Spec increasing_sequences() {
  return {.about = {.name = "increasing-sequences",
                    .summary = "Non-decreasing sequences between two sequences of bounds",
                    .input = "N M, then N values A, then N values B. A sequence x counts if it "
                             "never decreases and A[i] <= x[i] < B[i]. It is the path that leaves "
                             "row i at column x[i].",
                    .numbers = Numbers::modulo(998'244'353),
                    .samples = {{"5 9\n0 0 3 2 5\n8 3 4 5 9\n", "48"},
                                {"5 9\n0 0 5 2 0\n8 3 9 5 9\n", "0"}},
                    .row_axis = {"i", 0},
                    .col_axis = {"x", 0}},
          .layout = Layout::sequence_bounds,
          .header = {"N", "M"},
          .cells = {open_cell},
          .max_side = 131'072,
          .seconds = 10};
}

}  // namespace

const std::vector<Spec>& all_specs() {
  static const std::vector<Spec> specs{
      school(),
      pedestrian(),
      jump(),
      boj_3372(),
      boj_1577(),
      leetcode_63(),
      cses_1638(),
      atcoder_dp_h(),
      atcoder_dp_y(),
      cses_1078(),
      increasing_sequences(),
  };
  return specs;
}

}  // namespace pathcount::problems
