#include "grid/rules.hpp"

#include <algorithm>
#include <array>

#include "grid/directions.hpp"
#include "grid/weights/packed_weights.hpp"
#include "pathcount/error.hpp"

namespace pathcount {
namespace {

struct RuleText {
  const char* name;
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
    throw InputError("bad-jump", {"a jump must be from 0 to {}, not {}", max_side, length});
  }
  return length == 0 ? Cell{Rule::dead_end} : Cell{Rule::jump, length};
}

void grid::require_valid(Cell cell) {
  if (static_cast<std::size_t>(cell.rule) >= rule_texts.size()) {
    throw InputError("bad-cell", "a cell holds a value that is not a Rule");
  }
  if (cell.rule == Rule::jump ? cell != Cell::jump_of(cell.jump) : cell.jump != 0) {
    throw InputError("bad-cell", {"a cell with the rule '{}' cannot have the jump length {}",
                                  to_string(cell.rule), cell.jump});
  }
}

std::string_view to_string(Rule rule) { return rule_texts.at(static_cast<std::size_t>(rule)).name; }

Phrase grid::name_rule(Rule rule) { return rule_texts.at(static_cast<std::size_t>(rule)).name; }

void grid::require_inside(const Grid& grid, Position at, const char* what) {
  if (!grid.contains(at)) {
    throw InputError(
        "outside-grid",
        {"{} {} is outside the {} x {} grid", Phrase(what), to_string(at), grid.rows(),
         grid.cols()},
        {"positions are (row, col), from (0, 0) to ({}, {})", grid.rows() - 1, grid.cols() - 1});
  }
}

void grid::require_fits(const Mask& mask, const Grid& grid) {
  if (mask.rows() != grid.rows() || mask.cols() != grid.cols()) {
    throw InputError("mask-size", {"the mask's shape is {} x {}, but the grid is {} x {}",
                                   mask.rows(), mask.cols(), grid.rows(), grid.cols()});
  }
}

bool grid::goes_down_and_right(const std::vector<Step>& steps) {
  return std::ranges::all_of(steps, [](Step step) { return step.rows >= 0 && step.cols >= 0; });
}

std::string grid::letters_of(const Grid& grid) {
  const std::vector<Step> named = four_steps();
  std::string letters;
  for (const Step step : grid.steps()) {
    letters += "DRLU?"[std::find(named.begin(), named.end(), step) - named.begin()];
  }
  for (char other = 'A'; char& letter : letters) {
    while (other == 'D' || other == 'R' || letters.find(other) != std::string::npos) {
      ++other;
    }
    letter = letter == '?' ? other : letter;
  }
  return letters;
}

std::vector<std::pair<char, std::size_t>> grid::steps_by_letter(const Grid& grid) {
  std::vector<std::pair<char, std::size_t>> steps;
  for (const char letter : letters_of(grid)) {
    steps.emplace_back(letter, steps.size());
  }
  std::ranges::sort(steps);
  return steps;
}

std::string grid::capitals(std::string_view letters) {
  std::string text(letters);
  for (char& letter : text) {
    letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return text;
}

std::optional<char> glyph_of(Cell cell) {
  if (cell.rule != Rule::jump) {
    return rule_texts.at(static_cast<std::size_t>(cell.rule)).glyph;
  }
  if (cell.jump > 9) {
    return std::nullopt;
  }
  return static_cast<char>('0' + cell.jump);
}

void grid::refuse_ends_of_loop() {
  throw InputError("loops-with-ends", "a loop has no start, goal or first heading",
                   {"leave those out, or name a cell that it must pass with {}", Setting{"via"}});
}

bool grid::avoids_itself(const Grid& grid) {
  const Conditions& asked = grid.conditions();
  if (!asked.simple || asked.cover || asked.loops) {
    return asked.cover || asked.loops;
  }
  const Conditions cheapest{.keep = Keep::min,
                            .clear_corners = asked.clear_corners,
                            .distance = asked.distance,
                            .simple = true};
  const bool detours_lose = asked == cheapest && grid.via().empty() &&
                            !grid.may_use(Rule::straight) &&
                            (!grid.weights() || grid.weights()->packed().least() > 0);
  return !asked.order && !order_of(grid.steps()) && !detours_lose;
}

bool grid::stops_are_feasible(const Grid& grid) {
  if (!area_of_paths(grid)) {
    return false;
  }
  if (grid.has_several_starts() || grid.has_several_goals() || !goes_down_and_right(grid.steps())) {
    return true;
  }
  Position previous = grid.start();
  const auto follows = [&](Position stop) {
    return grid::precedes(std::exchange(previous, stop), stop) &&
           grid.cell(stop).rule != Rule::blocked;
  };
  return follows(grid.start()) && std::all_of(grid.via().begin(), grid.via().end(), follows) &&
         follows(grid.goal());
}

}  // namespace pathcount
