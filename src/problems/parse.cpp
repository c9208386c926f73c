#include "problems/parse.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "problems/arguments.hpp"
#include "problems/standard_input.hpp"
#include "problems/write.hpp"

namespace pathcount::problems {
namespace {

using formats::ListItem;

bool is_list_of_numbers(const ListItem& list) {
  return !list.number && std::ranges::all_of(list.items, [](const ListItem& item) {
    return item.number.has_value();
  });
}

void add_listed_cells(const Spec& spec, const ListItem& list, ParsedBuilder& builder) {
  builder.parsed().list_offset = list.offset;
  // [[]] is how some judges write an empty list of pairs.
  if (list.items.size() == 1 && !list.items[0].number && list.items[0].items.empty()) {
    return;
  }
  for (const ListItem& item : list.items) {
    if (is_list_of_numbers(item) && item.items.size() == 2) {
      builder.add_item(std::array{*item.items[0].number, *item.items[1].number}, item.offset);
      continue;
    }
    const Problem& about = spec.about;
    builder.report(
        Severity::unreadable, item.offset,
        fmt::format("this is not a {0}; write each as {1}, in a list such as [{1}, {1}]", spec.item,
                    write_pair(about, about.row_axis.label, about.col_axis.label)));
  }
}

void add_table(const Spec& spec, const formats::Text& text, const Arguments& arguments,
               const ListItem& table, ParsedBuilder& builder) {
  for (const ListItem& row : table.items) {
    if (!is_list_of_numbers(row) || row.items.empty()) {
      text.fail(
          row.offset,
          formats::bad_input("this is not a row; write each as a list of numbers, such as [0, 1]"));
    }
  }
  if (table.items.empty()) {
    text.fail(table.offset, formats::bad_input("the list has no rows; give at least one"));
  }
  const Index rows = std::ssize(table.items);
  const Index cols = std::ssize(table.items.front().items);
  Parsed& parsed = builder.parsed();
  parsed.test = {rows, cols};
  parsed.rows_offset = parsed.cols_offset = table.offset;
  if (std::string cause = size_mismatch(spec, arguments, rows, cols); !cause.empty()) {
    builder.report(Severity::unreadable, arguments.sizes.front().offset, std::move(cause));
  } else if (!arguments.sizes.empty()) {
    builder.set_sizes(arguments.sizes);
  } else if (spec.sizes != Sizes::none) {
    builder.report(Severity::illegal, table.offset,
                   fmt::format("{} and {} are missing; write them before the table", spec.header[0],
                               spec.header[1]));
  }
  for (Position at; const ListItem& row : table.items) {
    builder.check_width(std::ssize(row.items), row.offset);
    for (const ListItem& cell : row.items) {
      builder.add_cell(at, {*cell.number, cell.offset});
      ++at.col;
    }
    at = {at.row + 1, 0};
  }
}

}  // namespace

Parsed parse(const Spec& spec, formats::Text& text, Findings& findings, const ReadOptions& options,
             const Control& control) {
  ParsedBuilder builder(spec, text, findings, control);
  if (!spec.call) {
    parse_standard_input(spec, text, builder);
    return std::move(builder.parsed());
  }
  ListItem table;
  const Arguments arguments =
      scan_arguments(spec, text, options,
                     [&](formats::ListScanner& scanner) { table = take_item(scanner, control); });
  if (spec.has_list()) {
    builder.set_sizes(arguments.sizes);
    add_listed_cells(spec, table, builder);
  } else {
    add_table(spec, text, arguments, table, builder);
  }
  return std::move(builder.parsed());
}

Grid to_grid(const Spec& spec, const Parsed& parsed) {
  if (spec.layout != Layout::sequence_bounds) {
    return to_grid(spec, parsed.test);
  }
  Grid grid(parsed.test.rows, parsed.test.cols);
  grid.set_row_spans(parsed.spans);
  return grid;
}

}  // namespace pathcount::problems
