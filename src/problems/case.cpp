#include "problems/case.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <tuple>

#include "grid/builder.hpp"

namespace pathcount::problems {
namespace {

std::size_t at_index(Index index) { return static_cast<std::size_t>(index); }

Grid listed_grid(const Spec& spec, const Case& test) {
  // Two closed roads out of one point add up to a dead end.
  std::map<Position, std::size_t> values;
  for (const Mark mark : test.marks) {
    values[mark.at] |= at_index(mark.value & ~road_reversed);
  }
  Grid grid(test.rows, test.cols);
  for (const auto& [at, value] : values) {
    grid.set(at, spec.cells.at(value));
  }
  return grid;
}

Grid bounded_grid(const Case& test) {
  // A path leaves row i at column x[i], so B[i] ends that row and A[i] begins the next.
  const std::size_t terms = at_index(test.rows - 1);
  std::vector<Span> spans(terms + 1, {0, test.cols - 1});
  for (std::size_t term = 0; term < terms; ++term) {
    spans[term + 1].first = test.settings.at(term);
    spans[term].last = test.settings.at(terms + term) - 1;
  }
  Grid grid(test.rows, test.cols);
  grid.set_row_spans(std::move(spans));
  return grid;
}

Grid grid_of_rows(const Spec& spec, const Case& test) {
  const auto weightless = marked_ends(spec, test);
  const auto weight_of = [&](int value) {
    return spec.cell_weights.empty() ? Index{value} : spec.cell_weights.at(at_index(value));
  };
  grid::Builder builder;
  grid::GlyphRow cells;
  auto mark = test.marks.begin();
  for (Index row = 0; row < test.rows; ++row) {
    cells.long_jumps.clear();
    cells.glyphs.assign(at_index(test.cols), spec.has_jumps() ? '0' : '.');
    cells.weights.assign(spec.has_weights() ? at_index(test.cols) : 0, weight_of(0));
    for (; mark != test.marks.end() && mark->at.row == row; ++mark) {
      if (spec.has_weights()) {
        cells.weights.at(at_index(mark->at.col)) = weight_of(mark->value);
      }
      if (spec.values == Values::weights) {
        continue;
      }
      const auto cell = grid::GlyphCell::of(
          spec.has_jumps() ? Cell::jump_of(mark->value) : spec.cells.at(at_index(mark->value)));
      cells.glyphs.at(at_index(mark->at.col)) = cell.glyph;
      if (cell.long_jump != 0) {
        cells.long_jumps.emplace_back(mark->at.col, cell.long_jump);
      }
    }
    for (const auto& [glyph, end] : weightless) {
      if (end.row == row && spec.has_weights()) {
        cells.weights.at(at_index(end.col)) = 0;
      }
    }
    builder.add(cells);
  }
  return std::move(builder).finish();
}

/// The cell with the value, or the one that two numbers of the input name.
std::optional<Position> placed_end(const Spec& spec, const Case& test, std::optional<int> value,
                                   Role row, Role col) {
  if (const auto mark = std::ranges::find(test.marks, value.value_or(0), &Mark::value);
      value && mark != test.marks.end()) {
    return mark->at;
  }
  const Index origin = spec.about.row_axis.origin;
  const std::optional<Index> first = setting_of(spec, test, row);
  return first ? std::optional(
                     Position{*first - origin, setting_of(spec, test, col).value_or(0) - origin})
               : std::nullopt;
}

}  // namespace

Index Case::cells() const {
  Index total = rows * cols;
  for (const Case& next : later) {
    total += std::min(next.cells(), unbounded - total);
  }
  return total;
}

std::strong_ordering Case::operator<=>(const Case& other) const {
  const auto own = [](const Case& test) {
    return std::tie(test.rows, test.cols, test.marks, test.settings);
  };
  const std::strong_ordering order = own(*this) <=> own(other);
  return order != 0 ? order
                    : std::lexicographical_compare_three_way(
                          later.begin(), later.end(), other.later.begin(), other.later.end());
}

std::vector<Case> split_cases(Case test) {
  std::vector<Case> cases = std::exchange(test.later, {});
  cases.insert(cases.begin(), std::move(test));
  return cases;
}

Case join_cases(std::vector<Case> cases) {
  Case test = std::move(cases.at(0));
  cases.erase(cases.begin());
  test.later = std::move(cases);
  return test;
}

Index setting_of(const Spec& spec, const Case& test, const Field& field) {
  return test.settings.at(
      at_index(std::count_if(spec.fields.data(), &field, std::mem_fn(&Field::is_setting))));
}

std::optional<Index> setting_of(const Spec& spec, const Case& test, Role role) {
  const Field* field = spec.field(role);
  return field == nullptr ? std::nullopt : std::optional(setting_of(spec, test, *field));
}

Range limits_of(const Spec& spec, const Field& field, const Case& size) {
  if (field.inside == nullptr) {
    return field.limits;
  }
  const Index margin = spec.border.empty() ? 0 : 1;
  const Index first = spec.about.row_axis.origin + margin;
  return {first, first + std::max<Index>(
                             0, Position{size.rows, size.cols}.*field.inside - 1 - (2 * margin))};
}

std::vector<Position> named_cells(const Spec& spec, const Case& test) {
  std::vector<Position> cells;
  std::array<std::size_t, 2> seen{};
  for (const Field& field : spec.fields) {
    if (field.inside != nullptr) {
      const std::size_t index = seen.at(field.inside == &Position::row ? 0 : 1)++;
      cells.resize(std::max(cells.size(), index + 1));
      cells[index].*field.inside = setting_of(spec, test, field) - spec.about.row_axis.origin;
    }
  }
  return cells;
}

std::vector<Position> horse_cells(const Spec& spec, const Case& test) {
  std::vector<Position> cells;
  if (spec.field(Role::horse_row) == nullptr) {
    return cells;
  }
  const Position horse{*setting_of(spec, test, Role::horse_row) - spec.about.row_axis.origin,
                       *setting_of(spec, test, Role::horse_col) - spec.about.col_axis.origin};
  for (const Step move : std::initializer_list<Step>{
           {0, 0}, {1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}) {
    const Position at{horse.row + move.rows, horse.col + move.cols};
    if (test.contains(at)) {
      cells.push_back(at);
    }
  }
  return cells;
}

std::vector<std::pair<char, Position>> marked_ends(const Spec& spec, const Case& test) {
  std::vector<std::pair<char, Position>> ends;
  for (const auto& [glyph, end] :
       {std::pair(spec.start_glyph, spec.start), std::pair(spec.goal_glyph, spec.goal)}) {
    if (glyph != 0) {
      ends.emplace_back(glyph, resolve(std::get<Position>(end), test.rows, test.cols));
    }
  }
  return ends;
}

Table to_table(const Case& test) {
  Table table(at_index(test.rows), std::vector<int>(at_index(test.cols)));
  for (const Mark mark : test.marks) {
    table[at_index(mark.at.row)][at_index(mark.at.col)] |= mark.value;
  }
  return table;
}

Case from_table(const Table& table) {
  Case test{.rows = std::ssize(table), .cols = table.empty() ? 0 : std::ssize(table.back())};
  for (Index row = 0; row < test.rows; ++row) {
    for (Index col = 0; const int value : table[at_index(row)]) {
      if (value != 0) {
        test.marks.push_back({{row, col}, value});
      }
      ++col;
    }
  }
  return test;
}

void apply_rules(const Spec& spec, Grid& grid) {
  spec.require_rules();
  const auto resolved = [&](const End& end) {
    const Position* at = std::get_if<Position>(&end);
    return at != nullptr ? End(resolve(*at, grid.rows(), grid.cols())) : end;
  };
  grid.set_starts({resolved(spec.start)});
  grid.set_goals({resolved(spec.goal)});
  grid.set_steps(spec.steps);
  grid.set_conditions(spec.conditions);
  if (spec.layout == Layout::triangle) {
    grid.add_within({.row_factor = -1, .col_factor = 1, .bound = 0});
  }
}

void apply_settings(const Spec& spec, const Case& test, Grid& grid) {
  Conditions conditions = grid.conditions();
  if (const auto turns = setting_of(spec, test, Role::most_turns)) {
    conditions.turns = Turns{0, *turns};
  }
  if (const auto divisor = setting_of(spec, test, Role::divisor)) {
    conditions.divisible_by = divisor;
  }
  grid.set_conditions(std::move(conditions));
  if (const Index via = setting_of(spec, test, Role::via).value_or(0); via > 0) {
    grid.add_via({(via - 1) / test.cols, (via - 1) % test.cols});
  }
  for (const Position at : horse_cells(spec, test)) {
    grid.set(at, {Rule::blocked});
  }
  if (const auto start =
          placed_end(spec, test, spec.start_value, Role::start_row, Role::start_col)) {
    grid.set_starts({*start});
  }
  if (const auto goal = placed_end(spec, test, spec.goal_value, Role::goal_row, Role::goal_col)) {
    grid.set_goals({*goal});
  }
}

Grid to_grid(const Spec& spec, const Case& test) {
  Grid grid = spec.layout == Layout::sequence_bounds ? bounded_grid(test)
              : spec.has_rows()                      ? grid_of_rows(spec, test)
                                                     : listed_grid(spec, test);
  apply_rules(spec, grid);
  apply_settings(spec, test, grid);
  return grid;
}

}  // namespace pathcount::problems
