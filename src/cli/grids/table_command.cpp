#include <algorithm>
#include <memory>

#include "cli/commands.hpp"
#include "cli/grids/grid_options.hpp"
#include "cli/terminal.hpp"
#include "pathcount/table.hpp"

namespace pathcount::cli {
namespace {

/// As many cells as a terminal could show, at the corner from which the table is filled.
Window window_for(const Grid& grid, Counts counts, TerminalSize terminal) {
  constexpr Index rows_worth_scrolling = 50;
  constexpr Index other_lines = 10;
  constexpr Index narrowest_cell = 3;
  const Index tables = grid.may_use(Rule::jump) || grid.may_use(Rule::dead_end) ? 2 : 1;
  const Index screenful = std::max<Index>((terminal.rows - other_lines) / tables, 5);
  const auto part = [&](Index size, Index room, Index start, Index goal) {
    if (size <= room) {
      return Span{0, size - 1};
    }
    return counts == Counts::from ? Span{std::max<Index>(goal - room + 1, 0), goal}
                                  : Span{start, std::min(start + room, size) - 1};
  };
  const Span rows = part(grid.rows(), grid.rows() <= rows_worth_scrolling ? grid.rows() : screenful,
                         grid.start().row, grid.goal().row);
  const Span cols =
      part(grid.cols(), (terminal.cols / narrowest_cell) + 1, grid.start().col, grid.goal().col);
  return {{rows.first, cols.first}, {rows.last, cols.last}};
}

struct TableCommand final : Command {
  TableCommand()
      : Command("table", "Print the number of paths to, from or through each cell",
                {"pathcount table --size 3x4 --block 1,1",
                 "pathcount table --size 3x4 --block 1,1 --explain 2,3",
                 "pathcount table --size 3x4 --straight 1,1 --by-heading",
                 "pathcount table examples/tolls.txt --legend weights --min --sums",
                 "pathcount table --size 20x20 --within 'c <= r' --diagonal",
                 "pathcount table maze.txt --counts through --approx --format csv"}) {}

  const Option& counts =
      add_value("--counts", "KIND", "Paths to (the default), from or through each cell",
                {"to", "from", "through"});
  const Option& by_heading =
      add_flag("--by-heading", "Split each count by the direction of arrival");
  const Option& sums = add_flag("--sums", "The best sum at each cell, under --min or --max");
  const Option& explain = add_value("--explain", "R,C", "Show one cell as a sum");
  const Option& window =
      add_value("--window", "R,C:R,C", "Only the cells from one corner to the other");
  const Option& diagonal = add_flag("--diagonal", "Only the cells 0,0 1,1 2,2 ..., one a line");
  const Option& format = add_choice("--format", "text|csv|json", "text (the default), csv or json");
  const Option& json = add_flag("--json", "The same as --format json");
  const Option& lang = add_language();
  GridOptions grid{*this, job};
  NumberOptions numbers{*this};
  JobOptions job{*this};

  [[nodiscard]] TableFormat chosen_format() const {
    const std::string chosen = format.value_or(json ? "json" : "text");
    if (chosen == "json") {
      return TableFormat::json;
    }
    require_at_most_one({json, format});
    return chosen == "csv" ? TableFormat::csv : TableFormat::text;
  }

  [[nodiscard]] int run(const Wording& wording) const override {
    require_at_most_one({explain, window});
    require_at_most_one({explain, diagonal});
    TableStyle style{
        .format = chosen_format(), .problem = grid.problem.value_or(""), .wording = wording};
    style.colour = style.format == TableFormat::text && use_colour();
    TableOptions options{.counts = counts.parse(parse_counts).value_or(Counts::to),
                         .numbers = numbers.chosen_for(grid),
                         .by_heading = bool(by_heading),
                         .shaded = style.colour && !diagonal,
                         .control = job.control("filling the table"),
                         .sums = bool(sums),
                         .diagonal = bool(diagonal)};
    if (explain) {
      const Position cell = grid.position(explain, *explain);
      print(format_explanation(pathcount::explain(grid.read(), cell, options), style));
      return 0;
    }
    if (window.parse(parse_window)) {
      const std::string& corners = *window;
      const std::size_t colon = corners.find(':');
      options.window = {grid.position(window, corners.substr(0, colon)),
                        grid.position(window, corners.substr(colon + 1))};
    }
    const Grid whole = grid.read();
    const std::optional<TerminalSize> terminal = terminal_size();
    if (terminal && !window && !diagonal && style.format == TableFormat::text) {
      options.window = window_for(whole, options.counts, *terminal);
      style.max_width = static_cast<std::size_t>(terminal->cols);
    }
    write_table(table(whole, options), style, print);
    return 0;
  }
};

}  // namespace

CommandPointer table_command() { return std::make_shared<TableCommand>(); }

}  // namespace pathcount::cli
