#include "grid/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "pathcount/error.hpp"

namespace pathcount {
namespace {

struct RuleText {
  std::string_view name;
  char glyph;
};

constexpr std::array<RuleText, 7> rule_texts{{{"open", '.'},
                                              {"blocked", '#'},
                                              {"straight", '+'},
                                              {"jump", '1'},
                                              {"dead end", '0'},
                                              {"right only", '>'},
                                              {"down only", 'v'}}};

}  // namespace

Cell Cell::jump_of(Index length) {
  if (length < 0 || length > max_side) {
    throw InputError(fmt::format("a jump must be from 0 to {}, not {}", max_side, length));
  }
  return length == 0 ? Cell{Rule::dead_end} : Cell{Rule::jump, length};
}

void require_valid(Cell cell) {
  if (static_cast<std::size_t>(cell.rule) >= rule_texts.size()) {
    throw InputError("a cell holds a value that is not a Rule");
  }
  if (cell.rule == Rule::jump ? cell != Cell::jump_of(cell.jump) : cell.jump != 0) {
    throw InputError(fmt::format("a cell with the rule '{}' cannot have the jump length {}",
                                 to_string(cell.rule), cell.jump));
  }
}

std::string_view to_string(Rule rule) { return rule_texts.at(static_cast<std::size_t>(rule)).name; }

std::optional<char> glyph_of_cell(Cell cell) {
  if (cell.rule != Rule::jump) {
    return rule_texts.at(static_cast<std::size_t>(cell.rule)).glyph;
  }
  if (cell.jump > 9) {
    return std::nullopt;
  }
  return static_cast<char>('0' + cell.jump);
}

bool skips_via(const Grid& grid, Position from, Position to) {
  const auto next = std::upper_bound(grid.via().begin(), grid.via().end(), from);
  return next != grid.via().end() && *next < to;
}

bool stops_are_feasible(const Grid& grid) {
  Position previous = grid.start();
  const auto follows = [&](Position stop) {
    return precedes(std::exchange(previous, stop), stop) && grid.cell(stop).rule != Rule::blocked;
  };
  return follows(grid.start()) && std::all_of(grid.via().begin(), grid.via().end(), follows) &&
         follows(grid.goal());
}

}  // namespace pathcount
