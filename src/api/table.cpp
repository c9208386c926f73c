#include "pathcount/table.hpp"

#include <fmt/core.h>

#include <array>

#include "explain/shading.hpp"
#include "explain/tabulate.hpp"
#include "explain/terms.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"
#include "render/table_data.hpp"
#include "render/table_text.hpp"

namespace pathcount {
namespace {

constexpr std::array<std::string_view, 3> counts_names{"to", "from", "through"};

void require_inside(const Grid& grid, Position at, std::string_view what) {
  if (!grid.contains(at)) {
    throw InputError(fmt::format("{} {} is outside the {} x {} grid, whose last cell is {}", what,
                                 to_string(at), grid.rows(), grid.cols(),
                                 to_string(Position{grid.rows() - 1, grid.cols() - 1})));
  }
}

std::size_t index_of(Window window, Position at) {
  if (!window.contains(at)) {
    throw InputError(fmt::format("the cell {} is outside the table's window, from {} to {}",
                                 to_string(at), to_string(window.first), to_string(window.last)));
  }
  return static_cast<std::size_t>(((at.row - window.first.row) * window.cols()) + at.col -
                                  window.first.col);
}

Number number_at(const Table::Values& values, std::size_t index) {
  return std::visit([&](const auto& list) { return Number(list.at(index)); }, values);
}

}  // namespace

std::string_view to_string(Counts counts) {
  return counts_names.at(static_cast<std::size_t>(counts));
}

Counts parse_counts(std::string_view name) {
  for (const Counts counts : {Counts::to, Counts::from, Counts::through}) {
    if (name == to_string(counts)) {
      return counts;
    }
  }
  throw InputError("the counts must be to, from or through");
}

Window parse_window(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) {
    throw InputError("a window is two corners with a colon between them, such as 0,0:9,9");
  }
  return {parse_position(text.substr(0, colon)), parse_position(text.substr(colon + 1))};
}

Number Table::at(Position cell) const { return number_at(totals, index_of(window, cell)); }

Number Table::at(Position cell, std::size_t heading) const {
  if (heading >= headings) {
    throw InputError(headings == 0
                         ? "this table is not split by heading"
                         : fmt::format("the headings are 0 to {}, not {}", headings - 1, heading));
  }
  return number_at(parts, (index_of(window, cell) * headings) + heading);
}

Table table(const Grid& grid, const TableOptions& options) {
  const Window window = options.window.value_or(Window{{}, {grid.rows() - 1, grid.cols() - 1}});
  require_inside(grid, window.first, "the window's corner");
  require_inside(grid, window.last, "the window's corner");
  if (window.rows() < 1 || window.cols() < 1) {
    throw InputError(fmt::format("the window from {} to {} is empty; give its top left cell first",
                                 to_string(window.first), to_string(window.last)));
  }
  require_affordable(grid, options, window);

  job::Monitor monitor(options.control);
  const bool second_pass = options.shaded && options.numbers.kind() == Numbers::Kind::modular;
  monitor.begin_part(0, second_pass ? 0.3 : 1);
  Table result = tabulate(grid, options, window, monitor);
  if (second_pass) {
    monitor.begin_part(0.3, 0.7);
    result.shades = shade_table(tabulate(
        grid, {.counts = options.counts, .numbers = Numbers::approximate()}, window, monitor));
  } else if (options.shaded) {
    result.shades = shade_table(result);
  }
  return result;
}

Explanation explain(const Grid& grid, Position cell, const TableOptions& options) {
  require_inside(grid, cell, "the cell");
  require_affordable(
      grid, {.counts = options.counts, .numbers = options.numbers, .control = options.control},
      {cell, cell});
  job::Monitor monitor(options.control);
  return explain_cell(grid, cell, options.counts, options.numbers, monitor);
}

void write_table(const Table& table, const TableStyle& style,
                 const std::function<void(std::string_view)>& write) {
  if (style.format == TableFormat::csv) {
    write_table_csv(table, write);
  } else if (style.format == TableFormat::json) {
    write_table_json(table, write);
  } else {
    write_table_text(table, style, write);
  }
}

std::string format_table(const Table& table, const TableStyle& style) {
  std::string text;
  write_table(table, style, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string format_explanation(const Explanation& explanation, const TableStyle& style) {
  if (style.format == TableFormat::csv) {
    throw InputError("one cell's sum has no CSV form; use text or JSON");
  }
  return style.format == TableFormat::json ? explanation_json(explanation)
                                           : explanation_text(explanation, style);
}

}  // namespace pathcount
