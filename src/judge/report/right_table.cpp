// The table that a right solution computes, shown only where a learner can compare it with their
// own.
#include <algorithm>
#include <optional>
#include <vector>

#include "grid/directions.hpp"
#include "judge/report/remarks.hpp"
#include "judge/trace/right_tables.hpp"
#include "pathcount/error.hpp"
#include "pathcount/table.hpp"

namespace pathcount::judge {
namespace {

/// Row by row.
std::vector<Position> cells_in(const Window& window) {
  std::vector<Position> cells;
  grid::for_each_cell(window, [&](Position at) { cells.push_back(at); });
  return cells;
}

bool is_obstacle(const Grid& grid, Position at) {
  const Rule rule = grid.cell(at).rule;
  return rule == Rule::blocked || (rule == Rule::dead_end && !grid.is_goal(at));
}

/// The whole of a small grid, or else a corner that holds every obstacle.
std::optional<Window> window_of(const Spec& spec, const Grid& grid) {
  constexpr Index longest_whole_side = 10;
  constexpr Index corner_side = 4;
  constexpr Index most_cells = 1'000'000;
  const Position last{grid.rows() - 1, grid.cols() - 1};
  if (std::max(grid.rows(), grid.cols()) <= longest_whole_side) {
    return Window{{}, last};
  }
  if (!spec.is_plain_count() || grid.rows() * grid.cols() > most_cells) {
    return std::nullopt;
  }
  const Position size{std::min(last.row, corner_side - 1), std::min(last.col, corner_side - 1)};
  std::vector<Window> corners{{{last.row - size.row, last.col - size.col}, last}, {{}, size}};
  for (const Position at : cells_in({{}, last})) {
    if (is_obstacle(grid, at)) {
      std::erase_if(corners, [&](const Window& corner) { return !corner.contains(at); });
    }
  }
  return corners.empty() ? std::nullopt : std::optional(corners.front());
}

/// Long numbers cannot be compared by eye, and zeros say nothing.
bool is_informative(const Table& right) {
  constexpr std::size_t most_digits = 12;
  constexpr Index few_cells = 6;
  Index zeros = 0;
  for (const Position at : cells_in(right.window)) {
    const std::string digits =
        right.sums ? right.sum(at).value_or(0).get_str() : right.at(at).to_string();
    zeros += digits == "0" ? 1 : 0;
    if (digits.size() > most_digits) {
      return false;
    }
  }
  const Index cells = right.window.rows() * right.window.cols();
  return cells - zeros > (cells > few_cells ? 1 : 0);
}

std::string format_obstacles(const Grid& grid, const Window& window, const Wording& wording) {
  std::string cells;
  for (const Position at : cells_in(window)) {
    cells += is_obstacle(grid, at) ? '#' : grid.is_start(at) ? 'S' : grid.is_goal(at) ? 'G' : '.';
    cells += at.col == window.last.col ? '\n' : ' ';
  }
  const Phrase title = window.first == Position{} ? "The cells near the start, where # is blocked:"
                                                  : "The cells near the goal, where # is blocked:";
  return contains(cells, "#") ? title.text(wording) + "\n\n" + cells : "";
}

std::string format_key(const Grid& grid, const Window& window, const Wording& wording) {
  const auto shows = [&](Rule rule) {
    return std::ranges::any_of(cells_in(window),
                               [&](Position at) { return grid.cell(at).rule == rule; });
  };
  // Where every cell is an end, a table marks none.
  const std::vector<End> anywhere{Side::any};
  Words key;
  for (const auto& [is_used, words] :
       {std::pair<bool, Phrase>{window.contains(grid.start()) && grid.starts() != anywhere,
                                "S start"},
        {window.contains(grid.goal()) && grid.goals() != anywhere, "G goal"},
        {shows(Rule::blocked), "# blocked"},
        {shows(Rule::straight), "+ straight"}}) {
    if (is_used) {
      key.push_back(words.text(wording));
    }
  }
  return key.empty() ? "" : "\n" + joined(key, "   ") + "\n";
}

}  // namespace

std::string format_right_table(const Report& report, const Failure& failure,
                               const ReportStyle& style) {
  const Spec& spec = *report.spec;
  const Grid grid = tracing::question_of(spec, failure.test->input);
  const std::optional<Window> window = window_of(spec, grid);
  if (!window || !failure.test->input.later.empty()) {
    return "";
  }
  if (failure.mistake == Mistake::memo_of_zero) {
    return format_obstacles(grid, *window, style.wording);
  }
  const problems::Output output = spec.outputs.front();
  const bool sums = output != problems::Output::count;
  const bool by_heading = std::ranges::count(spec.cells, Rule::straight, &Cell::rule) != 0;
  std::optional<Table> right;
  try {
    right = table(
        grid,
        {.numbers = spec.about.numbers, .window = window, .by_heading = by_heading, .sums = sums});
  } catch (const Error&) {
    return "";  // Some paths that can be counted have no table, such as simple ones.
  }
  if (!is_informative(*right)) {
    return "";
  }
  const bool is_whole = window->rows() == grid.rows() && window->cols() == grid.cols();
  const Phrase title(!sums                          ? "The right number of paths to each cell{}{}:"
                     : grid.conditions().order_only ? "The cells on the best path to each cell{}{}:"
                     : output == problems::Output::min
                         ? "The least sum of a path to each cell{}{}:"
                         : "The greatest sum of a path to each cell{}{}:",
                     is_whole                      ? Phrase()
                     : window->first == Position{} ? " near the start"
                                                   : " near the goal",
                     by_heading ? ", arriving from above/from the left" : Phrase());
  return title.text(style.wording) + "\n\n" +
         format_table(*right, {.colour = style.colour,
                               .problem = spec.about,
                               .bare = true,
                               .wording = style.wording}) +
         format_key(grid, *window, style.wording);
}

}  // namespace pathcount::judge
