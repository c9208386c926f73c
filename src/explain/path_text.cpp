#include "explain/path_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grid/rules.hpp"
#include "pathcount/error.hpp"

namespace pathcount {
namespace {

std::string_view why_closed(const Grid& grid, Position at) {
  return grid.span(at.row).contains(at.col) ? "blocked" : "outside the region";
}

std::string show_byte(char byte) {
  return byte >= ' ' && byte <= '~'
             ? fmt::format("'{}'", byte)
             : fmt::format("byte 0x{:02x}", static_cast<unsigned char>(byte));
}

/// Empty if the move is allowed.
std::string fault_in_move(const Grid& grid, Position from, Step step, Index length) {
  const Position to = grid::advance(from, step, length);
  if (from == grid.goal()) {
    return "the path has already reached the goal";
  }
  if (length == 0) {
    const Rule rule = grid.cell(from).rule;
    return rule == Rule::straight   ? "that cell allows no turning"
           : rule == Rule::dead_end ? "that cell is a dead end"
                                    : fmt::format("that cell is {}", to_string(rule));
  }
  if (!grid.contains(to)) {
    return fmt::format("it ends on {}, outside the {} x {} grid", to_string(to), grid.rows(),
                       grid.cols());
  }
  if (grid.cell(to).rule == Rule::blocked) {
    return fmt::format("it ends on {}, which is {}", to_string(to), why_closed(grid, to));
  }
  const auto via = std::upper_bound(grid.via().begin(), grid.via().end(), from);
  const Position next = via == grid.via().end() ? grid.goal() : *via;
  if (!grid::precedes(to, next)) {
    return fmt::format("it ends on {}, past {}", to_string(to), name_stop(grid, next));
  }
  return {};
}

}  // namespace

std::string letters_of(const Grid& grid) {
  constexpr std::string_view others = "ABCEFGHIJKLMNOPQSTUVWXYZ";
  static_assert(others.size() == max_steps);
  std::string letters;
  for (std::size_t used = 0; const Step step : grid.steps()) {
    letters += step == step_down ? 'D' : (step == step_right ? 'R' : others[used++]);
  }
  return letters;
}

std::string name_stop(const Grid& grid, Position stop) {
  const std::string_view name =
      stop == grid.start() ? "start" : (stop == grid.goal() ? "goal" : "via cell");
  return fmt::format("the {} {}", name, to_string(stop));
}

std::string fault_in_stops(const Grid& grid) {
  std::vector<Position> stops{grid.start(), grid.goal()};
  stops.insert(stops.end(), grid.via().begin(), grid.via().end());
  for (const Position stop : stops) {
    if (grid.cell(stop).rule == Rule::blocked) {
      return fmt::format("{} is {}", name_stop(grid, stop), why_closed(grid, stop));
    }
  }
  // Named by their parts and not their cells, since one cell may be two stops.
  std::string fault;
  const auto require_order = [&](std::string_view first, Position earlier, std::string_view second,
                                 Position later) {
    if (fault.empty() && !grid::precedes(earlier, later)) {
      const bool above = later.row < earlier.row;
      fault = fmt::format("the {} {} is {} the {} {}, and no move goes {}", second,
                          to_string(later), above ? "above" : "left of", first, to_string(earlier),
                          above ? "up" : "left");
    }
  };
  require_order("start", grid.start(), "goal", grid.goal());
  for (const Position via : grid.via()) {
    require_order("start", grid.start(), "via cell", via);
    require_order("via cell", via, "goal", grid.goal());
  }
  for (std::size_t next = 1; next < grid.via().size(); ++next) {
    require_order("via cell", grid.via()[next - 1], "via cell", grid.via()[next]);
  }
  return fault;
}

std::vector<Position> trace_path(const Grid& grid, std::string_view path) {
  if (const std::string fault = fault_in_stops(grid); !fault.empty()) {
    throw InputError("the grid has no path: " + fault);
  }
  const std::string letters = letters_of(grid);
  std::vector<Position> stops{grid.start()};
  grid::Heading heading;
  for (const char typed : path) {
    const char letter = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
    const std::size_t index = letters.find(letter);
    if (index == std::string::npos) {
      throw InputError(fmt::format("move {} is {}; write each move as one of the letters {}",
                                   stops.size(), show_byte(typed), letters));
    }
    const Position from = stops.back();
    const Step step = grid.steps()[index];
    const Index length = grid::move_length(grid.cell(from), step, !heading || *heading == index);
    if (const std::string fault = fault_in_move(grid, from, step, length); !fault.empty()) {
      throw InputError(fmt::format("move {} ({} from {}) is not allowed: {}", stops.size(), letter,
                                   to_string(from), fault));
    }
    stops.push_back(grid::advance(from, step, length));
    heading = index;
  }
  if (stops.back() != grid.goal()) {
    throw InputError(fmt::format("the path ends on {}, short of the goal {}; move {} is missing",
                                 to_string(stops.back()), to_string(grid.goal()), stops.size()));
  }
  return stops;
}

}  // namespace pathcount
