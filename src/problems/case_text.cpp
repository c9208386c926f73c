// A case as the judge would give it: as text, or as the arguments of a call.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "problems/case.hpp"

namespace pathcount::problems {
namespace {

/// The value of each field, in order.
std::vector<Index> field_values(const Spec& spec, const Case& test) {
  std::vector<Index> values;
  for (const Field& field : spec.fields) {
    if (field.is_setting()) {
      values.push_back(setting_of(spec, test, field));
    } else if (field.role == Role::list_length) {
      values.push_back(std::ssize(test.marks));
    } else {
      values.push_back(field.role == Role::cols ? spec.stated_cols(test.cols)
                                                : spec.stated_rows(test.rows));
    }
  }
  return values;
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

/// The rows, the items or the two sequences that follow the single numbers.
Table records_of(const Spec& spec, const Case& test) {
  Table records;
  if (spec.has_rows()) {
    records = to_table(test);
    for (Index row = 0; std::vector<int>& values : records) {
      values.resize(static_cast<std::size_t>(spec.width_of(row++, test.cols)));
      if (spec.open_number != 0 || spec.first_number != 0) {
        std::ranges::transform(values, values.begin(),
                               [&](int value) { return spec.written(value); });
      }
    }
  } else if (spec.layout == Layout::sequence_bounds) {
    const auto middle = test.settings.begin() + (test.rows - 1);
    records.emplace_back(test.settings.begin(), middle);
    records.emplace_back(middle, test.settings.end());
  } else {
    for (const Mark mark : test.marks) {
      records.push_back(listed_numbers(spec, mark));
    }
  }
  return records;
}

std::vector<std::string> glyph_rows_of(const Spec& spec, const Case& test) {
  std::vector rows(static_cast<std::size_t>(test.rows),
                   std::string(static_cast<std::size_t>(test.cols), spec.glyphs.front()));
  const auto put = [&](Position at, char glyph) {
    rows.at(static_cast<std::size_t>(at.row)).at(static_cast<std::size_t>(at.col)) = glyph;
  };
  for (const Mark mark : test.marks) {
    put(mark.at, spec.glyphs.at(static_cast<std::size_t>(mark.value)));
  }
  for (const auto& [glyph, at] : marked_ends(spec, test)) {
    put(at, glyph);
  }
  return rows;
}

void append_numbers(std::string& text, const std::vector<int>& numbers, char separator) {
  for (bool first = true; const int number : numbers) {
    if (!std::exchange(first, false)) {
      text += separator;
    }
    const fmt::format_int digits(number);
    text.append(digits.data(), digits.size());
  }
}

void append_argument(std::string& text, const Argument& argument) {
  if (const int* number = std::get_if<int>(&argument)) {
    text += std::to_string(*number);
    return;
  }
  text += '[';
  if (const Table* table = std::get_if<Table>(&argument)) {
    for (const std::vector<int>& row : *table) {
      text += &row == table->data() ? "[" : ",[";
      append_numbers(text, row, ',');
      text += ']';
    }
  } else {
    const auto& rows = std::get<std::vector<std::string>>(argument);
    for (const std::string& row : rows) {
      text += (&row == rows.data() ? "\"" : ",\"") + row + '"';
    }
  }
  text += ']';
}

void append_fields(std::string& text, const Spec& spec, const Case& test, bool in_footer) {
  const std::vector<Index> values = field_values(spec, test);
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (spec.fields[index].in_footer == in_footer) {
      text += std::to_string(values[index]);
      text += index + 1 == values.size() || spec.fields[index + 1].begins_line ? '\n' : ' ';
    }
  }
}

void append_case(std::string& text, const Spec& spec, const Case& test) {
  append_fields(text, spec, test, false);
  if (spec.layout == Layout::glyph_rows) {
    for (const std::string& row : glyph_rows_of(spec, test)) {
      (text += row) += '\n';
    }
  } else {
    for (const std::vector<int>& record : records_of(spec, test)) {
      append_numbers(text, record, ' ');
      text += '\n';
    }
  }
  append_fields(text, spec, test, true);
}

}  // namespace

std::vector<Argument> to_arguments(const Spec& spec, const Case& test) {
  const std::vector<Index> values = field_values(spec, test);
  std::vector<Argument> arguments;
  for (auto value = values.begin(); const Parameter& parameter : spec.call->parameters) {
    if (parameter.type == Type::integer) {
      arguments.emplace_back(static_cast<int>(*value++));
    } else if (parameter.type == Type::strings) {
      arguments.emplace_back(glyph_rows_of(spec, test));
    } else {
      arguments.emplace_back(records_of(spec, test));
    }
  }
  return arguments;
}

std::string to_input(const Spec& spec, const Case& test) {
  std::string text;
  if (spec.call) {
    for (const Argument& argument : to_arguments(spec, test)) {
      text += text.empty() ? "" : ", ";
      append_argument(text, argument);
    }
    return text + '\n';
  }
  if (!spec.cases_name.empty()) {
    text = std::to_string(test.later.size() + 1) + '\n';
  }
  append_case(text, spec, test);
  for (const Case& next : test.later) {
    append_case(text, spec, next);
  }
  return text;
}

}  // namespace pathcount::problems
