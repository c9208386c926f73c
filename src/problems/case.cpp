#include "problems/case.hpp"

#include <fmt/core.h>

#include <map>

namespace pathcount::problems {
namespace {

std::size_t at_index(Index index) { return static_cast<std::size_t>(index); }

/// Calls visit(values) for each row, in memory for one.
template <class Visit>
void for_each_row(const Case& test, const Visit& visit) {
  auto mark = test.marks.begin();
  std::vector<int> values;
  for (Index row = 0; row < test.rows; ++row) {
    values.assign(at_index(test.cols), 0);
    for (; mark != test.marks.end() && mark->at.row == row; ++mark) {
      values[at_index(mark->at.col)] = mark->value;
    }
    visit(values);
  }
}

template <class List>
std::string join(const List& numbers, std::string_view separator) {
  std::string text;
  for (const auto number : numbers) {
    text += text.empty() ? "" : separator;
    text += std::to_string(number);
  }
  return text;
}

/// The numbers by which the input's list gives a mark.
std::vector<int> listed_numbers(const Spec& spec, Mark mark) {
  std::vector<Position> points{mark.at};
  if (spec.layout == Layout::closed_roads) {
    points.insert((mark.value & road_reversed) != 0 ? points.begin() : points.end(), far_end(mark));
  }
  std::vector<int> numbers;
  for (const Position point : points) {
    const auto row = static_cast<int>(point.row + spec.about.row_axis.origin);
    const auto col = static_cast<int>(point.col + spec.about.col_axis.origin);
    numbers.push_back(spec.about.column_first ? col : row);
    numbers.push_back(spec.about.column_first ? row : col);
  }
  return numbers;
}

/// Calls visit(numbers) for each row or item that follows the sizes.
template <class Visit>
void for_each_record(const Spec& spec, const Case& test, const Visit& visit) {
  if (!spec.has_list()) {
    for_each_row(test, visit);
    return;
  }
  for (const Mark mark : test.marks) {
    visit(listed_numbers(spec, mark));
  }
}

std::string to_call_input(const Spec& spec, const Case& test) {
  std::string text = join(spec.stated_sizes(test.rows, test.cols), ", ");
  text += text.empty() ? "[" : ", [";
  for_each_record(spec, test, [&](const std::vector<int>& numbers) {
    text += fmt::format("{}[{}]", text.back() == '[' ? "" : ",", join(numbers, ","));
  });
  return text + "]\n";
}

}  // namespace

Table to_table(const Case& test) {
  Table table(at_index(test.rows), std::vector<int>(at_index(test.cols)));
  for (const Mark mark : test.marks) {
    table[at_index(mark.at.row)][at_index(mark.at.col)] |= mark.value;
  }
  return table;
}

Case from_table(const Table& table) {
  Case test{.rows = std::ssize(table), .cols = table.empty() ? 0 : std::ssize(table.front())};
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

Grid to_grid(const Spec& spec, const Case& test) {
  if (spec.has_list()) {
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
  GridBuilder builder(test.cols);
  std::vector<Cell> cells;
  for_each_row(test, [&](const std::vector<int>& values) {
    cells.clear();
    for (const int value : values) {
      cells.push_back(spec.has_jumps() ? Cell::jump_of(value) : spec.cells.at(at_index(value)));
    }
    builder.add_row(cells);
  });
  return std::move(builder).finish();
}

std::string to_input(const Spec& spec, const Case& test) {
  if (spec.call) {
    return to_call_input(spec, test);
  }
  std::string text = join(spec.stated_sizes(test.rows, test.cols), " ");
  if (spec.states_length()) {
    text += spec.layout == Layout::closed_roads ? '\n' : ' ';
    text += std::to_string(test.marks.size());
  }
  text += '\n';
  for_each_record(spec, test, [&](const std::vector<int>& numbers) {
    if (spec.layout == Layout::glyph_rows) {
      for (const int value : numbers) {
        text += spec.glyphs.at(at_index(value));
      }
    } else {
      text += join(numbers, " ");
    }
    text += '\n';
  });
  return text;
}

std::vector<Argument> to_arguments(const Spec& spec, const Case& test) {
  std::vector<Argument> arguments;
  for (const Index size : spec.stated_sizes(test.rows, test.cols)) {
    arguments.emplace_back(static_cast<int>(size));
  }
  auto& table = std::get<Table>(arguments.emplace_back(Table()));
  for_each_record(spec, test, [&](const std::vector<int>& numbers) { table.push_back(numbers); });
  return arguments;
}

}  // namespace pathcount::problems
