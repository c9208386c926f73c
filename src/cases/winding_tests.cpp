// The longest route of a maze, where steps can return. Parallel walls, each with a gap at the other
// end from the last, are tried in every direction, and the problem's own steps and ends decide
// which makes the longest. Four steps wind through two thirds of the cells between diagonal walls.
#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>

#include "cases/test_set.hpp"
#include "pathcount/best.hpp"

namespace pathcount::cases {
namespace {

/// Cell (r, c) is on line `row_factor * r + col_factor * c`. Lanes and walls are so many lines
/// wide.
struct Maze {
  Index row_factor;
  Index col_factor;
  Index lane;
  Index wall;
  bool first_gap_is_last;
};

std::vector<Position> walls_of(const Spec& spec, const Case& size, const Maze& maze) {
  std::vector<Position> walls;
  const auto line_of = [&](Position at) {
    const Index col = maze.col_factor < 0 ? size.cols - 1 - at.col : at.col;
    return (maze.row_factor * at.row) + (maze.col_factor == 0 ? 0 : col);
  };
  std::map<Index, std::vector<Position>> lines;
  for (Position at; at.row < size.rows; ++at.row) {
    for (at.col = 0; at.col < size.cols; ++at.col) {
      if (line_of(at) % (maze.lane + maze.wall) >= maze.lane) {
        lines[line_of(at)].push_back(at);
      }
    }
  }
  for (const auto& [line, cells] : lines) {
    const bool gap_is_last = (line / (maze.lane + maze.wall) % 2 == 0) == maze.first_gap_is_last;
    const Index gap = std::min<Index>(maze.wall, std::ssize(cells));
    walls.insert(walls.end(), cells.begin() + (gap_is_last ? 0 : gap),
                 cells.end() - (gap_is_last ? gap : 0));
  }
  for (const End& end : {spec.start, spec.goal}) {
    if (const Position* at = std::get_if<Position>(&end)) {
      std::erase(walls, problems::resolve(*at, size.rows, size.cols));
    }
  }
  return walls;
}

/// The letters of the shortest route, or none if there is no route.
std::string route_among(const Spec& spec, const Case& size, const std::vector<Position>& walls) {
  Grid grid(size.rows, size.cols);
  apply_rules(spec, grid);
  grid.set_conditions({.keep = Keep::min, .clear_corners = spec.conditions.clear_corners});
  for (const Position at : walls) {
    grid.set(at, {Rule::blocked});
  }
  const std::optional<Best> route = best(grid, Keep::min, {.path = true});
  return route ? route->path : "";
}

/// All cells but those of a random route that has no short cut: each of its cells is one step from
/// the cell before, and from no earlier one. A cell that leads nowhere is not tried again.
std::vector<Position> walls_of_corridor(const Grid& grid, Random& random) {
  std::vector<Position> route{grid.start()};
  std::set<Position> tried{grid.start()};
  const auto is_step = [&](Position from, Position to) {
    return std::ranges::count(grid.steps(), Step{to.row - from.row, to.col - from.col}) > 0;
  };
  while (!route.empty() && !grid.is_goal(route.back())) {
    std::vector<Position> next;
    for (const Step step : grid.steps()) {
      const Position to{route.back().row + step.rows, route.back().col + step.cols};
      if (grid.contains(to) && !tried.contains(to) &&
          std::none_of(route.begin(), route.end() - 1,
                       [&](Position at) { return is_step(at, to); })) {
        next.push_back(to);
      }
    }
    if (next.empty()) {
      route.pop_back();
    } else {
      route.push_back(next[static_cast<std::size_t>(random.between(0, std::ssize(next) - 1))]);
      tried.insert(route.back());
    }
  }
  std::vector<Position> walls;
  for (Index cell = 0; cell < grid.rows() * grid.cols(); ++cell) {
    if (const Position at{cell / grid.cols(), cell % grid.cols()};
        std::ranges::count(route, at) == 0) {
      walls.push_back(at);
    }
  }
  return walls;
}

/// Corridors until each step is needed in one, for a solution that leaves a step out.
void add_corridors(TestSet& set) {
  constexpr int most_tries = 200;
  const Spec& spec = set.spec();
  const Case size = set.size_near(9, 9);
  Grid grid(size.rows, size.cols);
  apply_rules(spec, grid);
  std::set<char> needed;
  for (int tries = 0; tries < most_tries && needed.size() < spec.steps.size(); ++tries) {
    const std::vector<Position> walls = walls_of_corridor(grid, set.random());
    const std::string route = route_among(spec, size, walls);
    if (!std::ranges::all_of(route, [&](char letter) { return needed.contains(letter); }) &&
        set.add("corridor", walled(spec, size, walls))) {
      needed.insert(route.begin(), route.end());
    }
  }
}

bool goes_both_ways(const Spec& spec, Index Step::* axis) {
  return std::ranges::any_of(spec.steps, [&](Step step) { return step.*axis < 0; }) &&
         std::ranges::any_of(spec.steps, [&](Step step) { return step.*axis > 0; });
}

/// Without rules it is not known which value is a wall, nor which steps there are.
void add_mazes_of_any_values(TestSet& set) {
  const Spec& spec = set.spec();
  const Range values = spec.usual_values;
  for (Index ground = values.low; has_few_unknown_values(spec) && ground <= values.high; ++ground) {
    const Index wall = ground == values.low ? values.high : values.low;
    for (const Case& size : {set.size_near(7, 7), largest(spec)}) {
      set.add("level", filled(spec, size, [&](Position) { return ground; }));
      for (const Maze& maze : {Maze{1, 0, 1, 1, true}, Maze{1, 1, 2, 1, true}}) {
        std::vector<Position> walls = walls_of(spec, size, maze);
        std::ranges::sort(walls);
        set.add("winding", filled(spec, size, [&](Position at) {
                  return std::ranges::binary_search(walls, at) ? wall : ground;
                }));
      }
    }
  }
}

}  // namespace

void add_winding_tests(TestSet& set) {
  constexpr Index measured_side = 25;
  constexpr Index most_measured = 10'000;
  constexpr Index most_cells = 4'000'000;
  const Spec& spec = set.spec();
  if (!spec.has_rules()) {
    add_mazes_of_any_values(set);
    return;
  }
  // A corridor takes the square of its cells to lay, so the smallest grid must be small.
  const Case measured = set.size_near(measured_side, measured_side);
  if (spec.conditions.order || spec.layout == Layout::sizes_alone ||
      measured.cells() > most_measured ||
      !(goes_both_ways(spec, &Step::rows) || goes_both_ways(spec, &Step::cols))) {
    return;
  }
  Index reach = 1;
  for (const Step step : spec.steps) {
    reach = std::max({reach, std::abs(step.rows), std::abs(step.cols)});
  }
  Maze longest{};
  Index most = -1;
  for (const bool last : {true, false}) {
    for (const Maze& maze : std::to_array<Maze>({{1, 0, 1, 1, last},
                                                 {0, 1, 1, 1, last},
                                                 {1, 1, 2, 1, last},
                                                 {1, -1, 2, 1, last},
                                                 {1, 0, reach + 1, reach, last},
                                                 {0, 1, reach + 1, reach, last}})) {
      if (const Index length =
              std::ssize(route_among(spec, measured, walls_of(spec, measured, maze)));
          length > most) {
        most = length;
        longest = maze;
      }
    }
  }
  const auto add = [&](const Case& size) {
    return size.cells() <= most_cells &&
           set.add("winding", walled(spec, size, walls_of(spec, size, longest)));
  };
  add_corridors(set);
  add(set.size_near(7, 7));
  // A list has room for the walls of only so large a maze, which is a third wall at least.
  Case size = largest(spec);
  for (Index side = std::max(size.rows, size.cols);
       side > 7 && ((spec.has_list() && size.cells() > 4 * spec.items.high) || !add(size));) {
    side = side * 7 / 8;
    size = set.size_near(std::min(side, size.rows), std::min(side, size.cols));
  }
}

}  // namespace pathcount::cases
