#include "cases/shapes.hpp"

#include <algorithm>
#include <cmath>

#include "cases/limits.hpp"

namespace pathcount::cases {
namespace {

std::vector<Mark> roads_into(Position at) {
  if (at == Position{}) {
    return {{at, problems::road_right}, {at, problems::road_down}};
  }
  return {{{at.row, at.col - 1}, problems::road_right},
          {{at.row - 1, at.col}, problems::road_down | problems::road_reversed}};
}

Index square_root(Index number) {
  return static_cast<Index>(std::sqrt(static_cast<double>(number)));
}

Index divided_up(Index number, Index divisor) { return ((number - 1) / divisor) + 1; }

}  // namespace

Case fitted(const Spec& spec, Index rows, Index cols) {
  Case test{spec.rows.nearest(rows), spec.cols.nearest(cols)};
  if (spec.square) {
    const Index side = std::min(std::max(rows, cols), square_root(spec.area.high));
    test.rows = test.cols = spec.rows.nearest(std::max(side, square_root(spec.area.low - 1) + 1));
  } else if (test.cells() < spec.area.low) {
    test.cols = spec.cols.nearest(divided_up(spec.area.low, test.rows));
    test.rows = spec.rows.nearest(std::max(test.rows, divided_up(spec.area.low, test.cols)));
  } else if (test.cells() > spec.area.high && test.rows < test.cols) {
    test.rows = spec.rows.nearest(spec.area.high / test.cols);
    test.cols = spec.cols.nearest(std::min(test.cols, spec.area.high / test.rows));
  } else if (test.cells() > spec.area.high) {
    test.cols = spec.cols.nearest(spec.area.high / test.rows);
    test.rows = spec.rows.nearest(std::min(test.rows, spec.area.high / test.cols));
  }
  for (const Field& field : spec.fields) {
    if (field.is_setting()) {
      // This puts the horse in the top right corner, or beyond it.
      const bool most = field.role == Role::most_turns || field.role == Role::horse_col;
      test.settings.push_back(most ? field.limits.high : limits_of(spec, field, test).low);
    }
  }
  return test;
}

Case largest(const Spec& spec) {
  const Index cols = spec.cols.nearest(square_root(spec.area.high));
  const Index rows = spec.rows.nearest(spec.area.high / cols);
  return fitted(spec, rows, spec.area.high / rows);
}

Case filled(const Spec& spec, Case size, const std::function<Index(Position)>& value_at) {
  Case test = std::move(size);
  test.marks.clear();
  for (Position at; at.row < test.rows; ++at.row) {
    for (at.col = 0; at.col < spec.width_of(at.row, test.cols); ++at.col) {
      const int value = spec.usual_value_near(value_at(at));
      if (value != 0 && !must_be_plain(spec, test, at)) {
        test.marks.push_back({at, value});
      }
    }
  }
  return test;
}

void draw_settings(const Spec& spec, Case& test, Random& random) {
  test.settings.clear();
  for (const Field& field : spec.fields) {
    const Range limits = limits_of(spec, field, test);
    Range drawn = limits;
    if (field.role == Role::via) {
      drawn = test.cells() > 2 && random.chance(0.8) ? Range{2, test.cells() - 1} : Range{0, 0};
    } else if (field.role == Role::horse_row || field.role == Role::horse_col) {
      drawn = {0, (field.role == Role::horse_row ? test.rows : test.cols) + 1};
    } else if (field.is_setting() && field.inside == nullptr && random.chance(0.7)) {
      drawn.high = drawn.low + 5;
    }
    if (field.is_setting()) {
      test.settings.push_back(
          random.between(limits.nearest(drawn.low), limits.nearest(drawn.high)));
    }
  }
}

Case conformed(const Spec& spec, Case test, Random& random, bool far_apart) {
  if (!spec.places_values()) {
    return test;
  }
  problems::Table table = to_table(test);
  std::vector<int*> free;
  for (Position at; at.row < test.rows; ++at.row) {
    std::vector<int>& row = table[static_cast<std::size_t>(at.row)];
    row.resize(static_cast<std::size_t>(spec.width_of(at.row, test.cols)));
    for (at.col = 0; at.col < std::ssize(row); ++at.col) {
      int& value = row[static_cast<std::size_t>(at.col)];
      value = spec.usual_value_near(value);
      if (const std::span<const int> allowed = values_allowed_at(spec, test, at);
          !allowed.empty()) {
        value = std::ranges::count(allowed, value) > 0 ? value : allowed.front();
      } else if (!must_be_plain(spec, test, at)) {
        free.push_back(&value);
      }
    }
  }
  for (std::size_t index = 0; index < spec.once.size() && !free.empty(); ++index) {
    const Index last = std::ssize(free) - 1;
    const auto cell = free.begin() + (!far_apart || index > 1 ? random.between(0, last)
                                      : index == 0            ? 0
                                                              : last);
    **cell = spec.once[index];
    free.erase(cell);
  }
  test.marks = problems::from_table(table).marks;
  return test;
}

Case padded(const Spec& spec, Case test) {
  if (const Index missing = spec.cases.low - 1 - std::ssize(test.later); missing > 0) {
    const Case first{test.rows, test.cols, test.marks, test.settings};
    test.later.insert(test.later.end(), static_cast<std::size_t>(missing), first);
  }
  return test;
}

bool has_few_unknown_values(const Spec& spec) {
  return !spec.has_rules() && spec.has_rows() && spec.usual_values.high - spec.usual_values.low < 5;
}

std::optional<int> obstacle_value(const Spec& spec) {
  if (spec.has_list()) {
    return 1;
  }
  const auto found = std::ranges::find_if(spec.cells, [](Cell cell) {
    return cell.rule == Rule::blocked || cell.rule == Rule::dead_end;
  });
  return found == spec.cells.end() ? std::nullopt
                                   : std::optional(static_cast<int>(found - spec.cells.begin()));
}

Case with_obstacles(const Spec& spec, Case size, std::vector<Position> obstacles,
                    std::optional<int> value) {
  Case test = std::move(size);
  value = value ? value : obstacle_value(spec);
  // The top right corner is on the fewest paths.
  for (Index spare = 0; spec.has_list() && std::ssize(obstacles) < spec.items.low; ++spare) {
    obstacles.push_back({spare / test.cols, test.cols - 1 - (spare % test.cols)});
  }
  std::ranges::sort(obstacles);
  obstacles.erase(std::unique(obstacles.begin(), obstacles.end()), obstacles.end());
  if (spec.values != Values::kinds) {
    const Position corner{test.rows - 1, test.cols - 1};
    return filled(spec, std::move(test), [&](Position at) {
      if (spec.has_jumps() && at == corner) {
        return 0;
      }
      return value && std::ranges::binary_search(obstacles, at) ? *value : 1;
    });
  }
  for (const Position at : obstacles) {
    const bool roads = spec.layout == Layout::closed_roads;
    for (const Mark mark : roads ? roads_into(at) : std::vector<Mark>{{at, value.value_or(0)}}) {
      if (fits(spec, test, mark)) {
        test.marks.push_back(mark);
      }
    }
  }
  return test;
}

Case walled(const Spec& spec, Case size, std::vector<Position> walls) {
  if (obstacle_value(spec) || !spec.has_weights()) {
    return with_obstacles(spec, std::move(size), std::move(walls));
  }
  Range values = spec.usual_values;
  if (const std::vector<Index>& weights = spec.cell_weights; !weights.empty()) {
    values = {std::ranges::min_element(weights) - weights.begin(),
              std::ranges::max_element(weights) - weights.begin()};
  } else if (const Field* divisor = spec.field(Role::divisor);
             divisor != nullptr || spec.conditions.divisible_by) {
    values = {spec.simplest_value(), spec.simplest_value() + 1};
    size.settings.assign(size.settings.size(), divisor != nullptr ? divisor->limits.high : 0);
  }
  const auto order = spec.conditions.order;
  const bool from_high = order ? order == Order::falling : spec.conditions.keep == Keep::max;
  std::ranges::sort(walls);
  return filled(spec, std::move(size), [&](Position at) {
    const bool is_wall = std::ranges::binary_search(walls, at);
    const Index away =
        order ? (is_wall ? 0 : at.row + at.col) : (is_wall ? values.high - values.low : 0);
    return from_high ? values.high - away : values.low + away;
  });
}

}  // namespace pathcount::cases
