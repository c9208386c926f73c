#include <algorithm>

#include "cases/limits.hpp"
#include "cases/test_set.hpp"
#include "problems/answer.hpp"

namespace pathcount::cases {
namespace {

using Positions = std::vector<Position>;

/// Walking every path of the 20 x 20 takes minutes.
void add_open_grids(TestSet& set) {
  const Spec& spec = set.spec();
  const Case most = largest(spec);
  for (const Position size : Positions{{1, 1},
                                       {1, 2},
                                       {2, 1},
                                       {2, 2},
                                       {1, 5},
                                       {5, 1},
                                       {2, 3},
                                       {3, 2},
                                       {5, 7},
                                       {20, 20},
                                       {1, spec.cols.high},
                                       {spec.rows.high, 1},
                                       {most.rows, most.cols}}) {
    set.add("open", set.size_near(size.row, size.col), {});
  }
  // Where the sizes are all there is, every small pair of them.
  constexpr Index small_side = 6;
  for (Index pair = 0;
       spec.layout == Layout::sizes_alone && !spec.has_settings() && pair < small_side * small_side;
       ++pair) {
    set.add("open", set.size_near(1 + (pair / small_side), 1 + (pair % small_side)), {});
  }
}

void add_single_cells(TestSet& set, const std::string& rule, int value) {
  for (const Position wanted : Positions{{1, 3}, {3, 1}, {2, 2}, {2, 3}, {3, 2}}) {
    const Case size = set.size_near(wanted.row, wanted.col);
    set.add(rule + "-first-row", size, {{0, 1}}, value);
    set.add(rule + "-first-column", size, {{1, 0}}, value);
  }
  for (const Position wanted : Positions{{1, 1}, {3, 4}}) {
    const Case size = set.size_near(wanted.row, wanted.col);
    const Position goal{size.rows - 1, size.cols - 1};
    set.add(rule + "-start", size, {{0, 0}}, value);
    set.add(rule + "-goal", size, {goal}, value);
    set.add(rule + "-last-row", size, {{goal.row, goal.col - 1}}, value);
    set.add(rule + "-last-column", size, {{goal.row - 1, goal.col}}, value);
  }
  set.add(rule + "-centre", set.size_near(3, 3), {{1, 1}}, value);
}

/// A second row or column of one rule from edge to edge, and the whole grid but for its corners.
void add_whole_lines(TestSet& set, const std::string& rule, int value) {
  for (const Position wanted : Positions{{2, 3}, {3, 2}, {4, 5}}) {
    const Case size = set.size_near(wanted.row, wanted.col);
    Positions row;
    Positions col;
    Positions all;
    for (Index cell = 1; cell + 1 < size.cells() && size.cells() <= 10'000; ++cell) {
      const Position at = all.emplace_back(Position{cell / size.cols, cell % size.cols});
      row.insert(row.end(), at.row == 1 ? 1 : 0, at);
      col.insert(col.end(), at.col == 1 ? 1 : 0, at);
    }
    set.add(rule + "-whole-row", size, std::move(row), value);
    set.add(rule + "-whole-column", size, std::move(col), value);
    set.add(rule + "-everywhere", size, std::move(all), value);
  }
}

void add_each_rule(TestSet& set) {
  const Spec& spec = set.spec();
  const bool one_kind = spec.has_jumps() || spec.has_list();
  for (int value = 0; value < (one_kind ? 1 : std::ssize(spec.cells)); ++value) {
    const Rule rule = one_kind ? Rule::blocked : spec.cells[static_cast<std::size_t>(value)].rule;
    std::string name(to_string(rule));
    std::ranges::replace(name, ' ', '-');
    if (rule != Rule::open) {
      add_single_cells(set, name, one_kind ? *obstacle_value(spec) : value);
      add_whole_lines(set, name, one_kind ? *obstacle_value(spec) : value);
    }
  }
}

/// The only way through leads up, or left.
void add_detours(TestSet& set) {
  for (const bool turned : {false, true}) {
    const Case size = turned ? set.size_near(5, 2) : set.size_near(2, 5);
    Positions walls;
    for (Index along = 1; along < (turned ? size.cols : size.rows); ++along) {
      walls.push_back(turned ? Position{1, along - 1} : Position{along - 1, 1});
      walls.push_back(turned ? Position{3, along} : Position{along, 3});
    }
    set.add("detour", size, std::move(walls));
  }
}

/// Of two obstacles on an edge the nearer cuts it off, whichever is listed first.
void add_edge_pairs(TestSet& set) {
  for (Case test : {with_obstacles(set.spec(), set.size_near(2, 5), {{0, 1}, {0, 3}}),
                    with_obstacles(set.spec(), set.size_near(5, 2), {{1, 0}, {3, 0}})}) {
    set.add("edge-pair", test);
    std::ranges::reverse(test.marks);
    set.add("edge-pair", std::move(test));
  }
}

void add_jump_boards(TestSet& set) {
  const Spec& spec = set.spec();
  const Index farthest = spec.value_limits.high;
  for (const Case& size : {set.size_near(1, 1), set.size_near(farthest + 1, farthest + 1)}) {
    const auto across = static_cast<int>(size.cols - 1);
    const auto down = static_cast<int>(size.rows - 1);
    set.add("two-jumps",
            {size.rows, size.cols, {{{0, 0}, across}, {{0, across}, down}}, size.settings});
  }
  for (const Case& size : {set.size_near(1, 1), largest(spec)}) {
    set.add("zeros", size);
    set.add("longest-jumps", filled(spec, size, [&](Position) { return farthest; }));
  }
  set.add("goal-not-zero", filled(spec, set.size_near(1, 1), [](Position) { return 1; }));
}

/// Every count on one side of the seal is 0, which a careless memo computes again and again.
void add_sealed_corners(TestSet& set) {
  const bool diagonal = std::ranges::any_of(
      set.spec().steps, [](Step step) { return step.rows != 0 && step.cols != 0; });
  for (const Case& size : {set.size_near(3, 3), largest(set.spec())}) {
    const Position goal{size.rows - 1, size.cols - 1};
    Positions by_start{{0, 1}, {1, 0}};
    Positions by_goal{{goal.row, goal.col - 1}, {goal.row - 1, goal.col}};
    if (diagonal) {
      set.add("narrow-start", size, by_start);
      by_start.push_back({1, 1});
      by_goal.push_back({goal.row - 1, goal.col - 1});
    }
    set.add("sealed-start", size, std::move(by_start));
    set.add("sealed-goal", size, std::move(by_goal));
  }
}

/// Where the input places the ends, they need not lie behind those seals. So all is blocked that
/// may be, until the ends fall where no path joins them.
void add_sealed_ends(TestSet& set) {
  constexpr int most_tries = 20;
  const Spec& spec = set.spec();
  for (int tries = 0; tries < most_tries; ++tries) {
    Case test = set.size_near(5, 5);
    draw_settings(spec, test, set.random());
    Positions walls;
    for (Index cell = 0; cell < test.cells(); ++cell) {
      walls.push_back({cell / test.cols, cell % test.cols});
    }
    test = conformed(spec, with_obstacles(spec, test, walls), set.random(), true);
    if (keeps_limits(spec, test) && !problems::has_path(to_grid(spec, test), {})) {
      set.add("sealed-ends", std::move(test));
      return;
    }
  }
}

/// Only the two paths along the edges get through, while the cells inside hold huge counts: from
/// the start in one case, and to the goal in the other.
void add_enclosures(TestSet& set) {
  const Case size = largest(set.spec());
  for (const bool by_start : {false, true}) {
    Positions walls;
    for (Index row = 1; row + 1 < size.rows; ++row) {
      walls.push_back({row, by_start ? 1 : size.cols - 2});
    }
    for (Index col = 1; col + 1 < size.cols; ++col) {
      walls.push_back({by_start ? 1 : size.rows - 2, col});
    }
    set.add(by_start ? "unreached" : "dead-ends", size, std::move(walls));
  }
}

/// In a chain every listed cell comes after all the others, and in a wall after none. The chain is
/// listed backwards, for solutions that take the list to be sorted.
void add_long_lists(TestSet& set) {
  const Spec& spec = set.spec();
  const Case size = largest(spec);
  const Index count = std::min(spec.items.high / (spec.layout == Layout::closed_roads ? 2 : 1),
                               std::min(size.rows, size.cols) - 2);
  Positions chain;
  Positions wall;
  for (Index item = 1; item <= count; ++item) {
    const Position at{item * (size.rows - 1) / (count + 1), item * (size.cols - 1) / (count + 1)};
    chain.push_back(at);
    wall.push_back({at.row, size.cols - 1 - at.col});
  }
  Case backwards = with_obstacles(spec, size, std::move(chain));
  std::ranges::reverse(backwards.marks);
  set.add("chain", std::move(backwards));
  set.add("wall", size, std::move(wall));
}

}  // namespace

void add_rule_tests(TestSet& set) {
  const Spec& spec = set.spec();
  add_open_grids(set);
  add_each_rule(set);
  if (spec.has_jumps()) {
    add_jump_boards(set);
  }
  if (!obstacle_value(spec)) {
    return;
  }
  add_detours(set);
  add_sealed_corners(set);
  if (!named_cells(spec, set.size_near(1, 1)).empty() && spec.has_rules()) {
    add_sealed_ends(set);
  }
  if (spec.has_list()) {
    add_edge_pairs(set);
    add_long_lists(set);
  } else {
    add_enclosures(set);
  }
}

}  // namespace pathcount::cases
