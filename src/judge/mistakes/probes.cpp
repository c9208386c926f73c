#include "judge/mistakes/probes.hpp"

#include <random>
#include <set>
#include <utility>

#include "cases/shapes.hpp"

namespace pathcount::judge {
namespace {

using problems::from_table;
using problems::Table;
using Sizes = std::vector<std::pair<Index, Index>>;

constexpr int random_probes = 400;

std::vector<Case> distinct_and_legal(const Spec& spec, std::vector<Case> probes) {
  std::set<Case> seen;
  std::erase_if(probes, [&](const Case& test) {
    return !seen.insert(test).second || !cases::is_legal(spec, test);
  });
  return probes;
}

Case transposed(const Case& test) {
  Case turned{test.cols, test.rows};
  for (const auto& [at, value] : test.marks) {
    turned.marks.push_back({{at.col, at.row}, value});
  }
  return from_table(to_table(turned));
}

/// Two walls with gaps at opposite ends, so that the only way through climbs.
Case detour(Index rows, Index cols) {
  Case test{rows, cols};
  for (Index row = 0; row + 1 < rows; ++row) {
    test.marks.push_back({{row, 1}});
    test.marks.push_back({{row + 1, 3}});
  }
  return from_table(to_table(test));
}

std::vector<Case> small_grids(const Spec& spec, std::mt19937& random) {
  std::vector<Case> probes;
  const auto add_both_ways = [&](const Case& test) {
    probes.insert(probes.end(), {test, transposed(test)});
  };
  for (const auto& [rows, cols] : Sizes{{1, 1}, {1, 2}, {1, 3}, {1, 6}, {2, 2}, {2, 3}, {3, 4}}) {
    add_both_ways({rows, cols});
  }
  const int highest = static_cast<int>(spec.cells.size()) - 1;
  add_both_ways({1, 3, {{{0, 1}, 1}}});
  add_both_ways({1, 5, {{{0, 2}, highest}}});
  add_both_ways({2, 7, {{{0, 3}, 1}}});
  add_both_ways(plain_case(spec, 3, 4, Sealed::goal));
  add_both_ways(plain_case(spec, 4, 5, Sealed::start));
  for (int made = 0; made < random_probes; ++made) {
    Table cells(1 + random() % 5);
    const std::size_t cols = 1 + random() % 6;
    const auto one_in = 3 + random() % 6;
    for (auto& row : cells) {
      while (row.size() < cols) {
        row.push_back(random() % one_in == 0 ? 1 + static_cast<int>(random() % highest) : 0);
      }
    }
    cells.front().front() = cells.back().back() = 0;
    probes.push_back(from_table(cells));
  }
  for (const auto& [rows, cols] : Sizes{{2, 5}, {2, 6}, {3, 5}, {3, 6}}) {
    add_both_ways(detour(rows, cols));
    add_both_ways(plain_case(spec, rows + 1, cols - 1, Sealed::goal));
  }
  return probes;
}

/// Half have no 0 but the goal's, so that a dead end cannot be what a failure is about.
std::vector<Case> small_boards(std::mt19937& random) {
  std::vector<Case> probes;
  for (int made = 0; made < random_probes; ++made) {
    Table cells(4 + random() % 3);
    const auto longest = 2 + random() % 3;
    for (auto& row : cells) {
      while (row.size() < cells.size()) {
        const bool dead_end = made % 2 == 1 && random() % 8 == 0;
        row.push_back(dead_end ? 0 : 1 + static_cast<int>(random() % longest));
      }
    }
    cells.back().back() = 0;
    probes.push_back(from_table(cells));
  }
  return probes;
}

}  // namespace

Case plain_case(const Spec& spec, Index rows, Index cols, Sealed sealed) {
  const Case size = cases::fitted(spec, rows, cols);
  std::vector<Position> obstacles;
  if (sealed == Sealed::goal && std::min(size.rows, size.cols) > 1) {
    obstacles = {{size.rows - 2, size.cols - 1}, {size.rows - 1, size.cols - 2}};
  } else if (sealed == Sealed::start && std::min(size.rows, size.cols) > 1) {
    obstacles = {{0, 1}, {1, 0}};
  }
  return cases::with_obstacles(spec, size, obstacles);
}

std::vector<Case> small_probes(const Spec& spec) {
  std::mt19937 random;  // NOLINT(bugprone-random-generator-seed): a diagnosis must repeat.
  return distinct_and_legal(spec,
                            spec.has_jumps() ? small_boards(random) : small_grids(spec, random));
}

std::vector<Case> large_probes(const Spec& spec) {
  std::vector<Case> probes;
  if (spec.has_jumps()) {
    // Doubles round from a side of 30, and the answer's bound allows 34. A dead end near the top
    // right changes the low digits.
    for (const Index side : {18, 20, 23, 26, 30, 31, 32, 33, 34}) {
      Table cells = to_table(plain_case(spec, side, side));
      probes.push_back(from_table(cells));
      const std::size_t fitted = cells.size();  // The problem may not allow the side asked for.
      if (fitted > 2) {
        cells[fitted % 3][fitted - 1 - fitted % 2] = 0;
        probes.push_back(from_table(cells));
      }
    }
    return distinct_and_legal(spec, std::move(probes));
  }
  for (const auto& [rows, cols] :
       Sizes{{12, 18}, {19, 16}, {17, 19}, {19, 18}, {20, 23}, {26, 33}, {31, 29},
             {31, 38}, {36, 35}, {40, 37}, {41, 43}, {39, 47}, {44, 45}, {50, 41},
             {46, 48}, {43, 52}, {51, 47}, {49, 50}, {53, 48}, {52, 54}}) {
    probes.push_back({rows, cols});
  }
  return distinct_and_legal(spec, std::move(probes));
}

}  // namespace pathcount::judge
