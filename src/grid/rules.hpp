// What each rule of a cell means, and how rules and steps are written.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pathcount/grid.hpp"
#include "pathcount/message.hpp"

namespace pathcount::grid {

/// How many times `step` is taken by the move out of `cell` in that direction; 0 if no heading
/// allows such a move.
constexpr Index move_length(Cell cell, Step step) {
  switch (cell.rule) {
    case Rule::open:
    case Rule::straight:
      return 1;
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

/// False when the ends alone show that no path exists: no step leads their way or, with lone ends
/// and steps that go down and right, one of them or a via cell is blocked or out of order.
bool stops_are_feasible(const Grid& grid);

/// Whether a path's future depends on the cells that it has visited, so that no sweep can count it.
/// `simple` asks nothing where paths cannot return, or the cheapest never would.
bool avoids_itself(const Grid& grid);
/// Throws InputError.
[[noreturn]] void refuse_ends_of_loop();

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

/// Throws InputError unless the jump length fits the rule.
void require_valid(Cell cell);

/// Throws InputError. `what` is a literal that names the position, such as "the start".
void require_inside(const Grid& grid, Position at, const char* what);

/// Throws InputError unless they have one size.
void require_fits(const Mask& mask, const Grid& grid);

Phrase name_rule(Rule rule);

/// No part of any step is negative.
bool goes_down_and_right(const std::vector<Step>& steps);

/// The letter of each of Grid::steps().
std::string letters_of(const Grid& grid);
/// Each letter with its index in Grid::steps(), in the order in which paths are listed.
std::vector<std::pair<char, std::size_t>> steps_by_letter(const Grid& grid);

/// The letters of moves may be typed in either case.
std::string capitals(std::string_view letters);

}  // namespace pathcount::grid
