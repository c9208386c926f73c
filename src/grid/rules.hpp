// The rules of movement, stated once. Every fast method is tested against code that uses these.
#pragma once

#include <cstddef>
#include <optional>

#include "pathcount/grid.hpp"
#include "pathcount/message.hpp"

namespace pathcount::grid {

/// The index in Grid::steps() of the step by which a path arrived; empty where it starts.
using Heading = std::optional<std::size_t>;

/// How many times `step` is taken by the move out of `cell` in that direction; 0 if there is no
/// such move. `along_heading` says that the path arrived by this step, or starts here.
constexpr Index move_length(Cell cell, Step step, bool along_heading) {
  switch (cell.rule) {
    case Rule::open:
      return 1;
    case Rule::straight:
      return along_heading ? 1 : 0;
    case Rule::jump:
      return cell.jump;
    case Rule::right_only:
      return step == step_right ? 1 : 0;
    case Rule::down_only:
      return step == step_down ? 1 : 0;
    case Rule::blocked:
    case Rule::dead_end:
      break;
  }
  return 0;
}

/// Cannot overflow: all three factors and terms are below 2^31.
constexpr Position advance(Position from, Step step, Index length) {
  return {from.row + (step.rows * length), from.col + (step.cols * length)};
}

/// Whether `to` is neither above nor left of `from`.
constexpr bool precedes(Position from, Position to) {
  return from.row <= to.row && from.col <= to.col;
}

/// Calls visit(to, step index) for each legal move out of `from`, in the order of Grid::steps().
/// It knows nothing of the goal or of via.
template <class Visit>
void for_each_move(const Grid& grid, Position from, Heading heading, const Visit& visit) {
  const Cell cell = grid.cell(from);
  for (std::size_t index = 0; index < grid.steps().size(); ++index) {
    const Step step = grid.steps()[index];
    const Index length = move_length(cell, step, !heading || *heading == index);
    const Position to = advance(from, step, length);
    if (length > 0 && grid.contains(to) && grid.cell(to).rule != Rule::blocked) {
      visit(to, index);
    }
  }
}

/// Positions only grow in row order along a path, so a path stops on every via cell exactly when
/// none of its moves passes over one in that order, and all lie between the start and the goal.
bool skips_via(const Grid& grid, Position from, Position to);

/// False when the start, the goal and the via cells alone show that no path exists: one of them is
/// blocked, or they cannot be met in order.
bool stops_are_feasible(const Grid& grid);

/// The cell that a map glyph stands for. `S` and `G` are open.
constexpr std::optional<Cell> cell_of_glyph(char glyph) {
  switch (glyph) {
    case '.':
    case 'S':
    case 'G':
      return Cell{};
    case '#':
    case '*':
    case 'X':
    case 'x':
    case '@':
      return Cell{Rule::blocked};
    case '+':
      return Cell{Rule::straight};
    case '0':
      return Cell{Rule::dead_end};
    case '>':
      return Cell{Rule::right_only};
    case 'v':
      return Cell{Rule::down_only};
    default:
      if (glyph >= '1' && glyph <= '9') {
        return Cell{Rule::jump, glyph - '0'};
      }
      return std::nullopt;
  }
}

/// Empty for a jump longer than 9.
std::optional<char> glyph_of_cell(Cell cell);

/// Throws InputError unless the jump length fits the rule.
void require_valid(Cell cell);

/// Throws InputError. `what` is a literal that names the position, such as "the start".
void require_inside(const Grid& grid, Position at, const char* what);

Phrase name_rule(Rule rule);

/// No part of any step is negative.
bool goes_down_and_right(const std::vector<Step>& steps);

/// The letters of moves may be typed in either case.
std::string capitals(std::string_view letters);

}  // namespace pathcount::grid
