// One cell as a column of addition, with the reason beside each line.
#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "grid/rules.hpp"
#include "render/labels.hpp"
#include "render/table_text.hpp"

namespace pathcount {
namespace {

struct Line {
  std::string amount;
  std::string reason;
};

std::string describe_rule(Cell cell) {
  if (cell.rule == Rule::jump) {
    return fmt::format("jumps {}", cell.jump);
  }
  return fmt::format("is {}{}", cell.rule == Rule::dead_end ? "a " : "", to_string(cell.rule));
}

Line line_of(const Explanation& sum, const Term& term, const Axes& axes) {
  const Grid& grid = sum.grid;
  const Position from = sum.outgoing ? sum.cell : term.cell;
  const Cell mover = grid.cell(from);
  const std::string step = name_step(grid.steps()[term.heading]);
  std::string reason = fmt::format(
      "{} {}, {} {}", sum.outgoing ? "on to" : "from", axes.position(term.cell),
      mover.rule == Rule::jump ? fmt::format("jumping {}", mover.jump) : "moving", step);
  if (term.before && term.after) {
    reason += fmt::format(": {} so far x {} from here on", term.before->to_string(),
                          term.after->to_string());
  }
  if (grid.cell(term.cell).rule == Rule::straight &&
      term.cell != (sum.outgoing ? grid.goal() : grid.start())) {
    reason += fmt::format(" (it is straight: only its paths that {} {})",
                          sum.outgoing ? "go on" : "came", step);
  }
  return {term.paths.to_string(), reason};
}

/// The neighbours that an open grid would have in the sum, and why this one does not.
void add_silent_neighbours(const Explanation& sum, const Axes& axes, std::vector<Line>& lines) {
  const Grid& grid = sum.grid;
  for (const Step step : grid.steps()) {
    const Index length = sum.outgoing ? grid::move_length(grid.cell(sum.cell), step, true) : -1;
    const Position other = grid::advance(sum.cell, step, length);
    if (length == 0 || !grid.contains(other)) {
      continue;
    }
    const Cell cell = grid.cell(other);
    if (sum.outgoing ? cell.rule == Rule::blocked : grid::move_length(cell, step, true) != 1) {
      lines.push_back({"0", fmt::format("{} {}, which {}", sum.outgoing ? "on to" : "from",
                                        axes.position(other), describe_rule(cell))});
    }
  }
}

std::vector<Line> lines_of(const Explanation& sum, const Axes& axes) {
  if (sum.grid.cell(sum.cell).rule == Rule::blocked) {
    return {{"0", "because the cell is blocked"}};
  }
  if (sum.empty_path) {
    return {{sum.total.to_string(), fmt::format("the path of no moves, because this is the {}",
                                                sum.counts == Counts::from ? "goal" : "start")}};
  }
  std::vector<Line> lines;
  lines.reserve(sum.terms.size());
  for (const Term& term : sum.terms) {
    lines.push_back(line_of(sum, term, axes));
  }
  add_silent_neighbours(sum, axes, lines);
  if (lines.empty()) {
    lines.push_back({"0", sum.outgoing ? "because no move leads from here towards the goal"
                                       : "because no move brings such a path here"});
  }
  return lines;
}

}  // namespace

std::string explanation_text(const Explanation& explanation, const TableStyle& style) {
  const Axes axes(style.problem);
  const std::vector<Line> lines = lines_of(explanation, axes);
  const std::string total = explanation.total.to_string();
  std::size_t width = total.size();
  for (const Line& line : lines) {
    width = std::max(width, line.amount.size());
  }
  const std::string_view bold = style.colour ? "\033[1m" : "";
  const std::string_view plain = style.colour ? "\033[0m" : "";
  std::string text =
      fmt::format("{}Paths {} {}{}{}\n\n", bold, to_string(explanation.counts),
                  axes.position(explanation.cell), modulus_clause(explanation.numbers), plain);
  for (char sign = ' '; const Line& line : lines) {
    text += fmt::format("{} {:>{}}  {}\n", sign, line.amount, width, line.reason);
    sign = '+';
  }
  return text + fmt::format("{}= {:>{}}{}\n", bold, total, width, plain);
}

}  // namespace pathcount
