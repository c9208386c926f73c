#include "explain/stops.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "grid/rules.hpp"

namespace pathcount::explaining {
namespace {

/// Stops are named by their parts and not their cells, since one cell may be two stops.
struct NamedStop {
  const char* name;
  Position at;
};

Phrase out_of_order(const Grid& grid, NamedStop earlier, NamedStop later) {
  struct Way {
    Step step;
    const char* pattern;
  };
  constexpr auto ways =
      std::to_array<Way>({{{-1, 0}, "{} {} is above {} {}, and no move goes up"},
                          {{0, -1}, "{} {} is left of {} {}, and no move goes left"},
                          {step_down, "{} {} is below {} {}, and no move goes down"},
                          {step_right, "{} {} is right of {} {}, and no move goes right"}});
  for (const Way way : ways) {
    const auto goes = [&](Step step) {
      return (step.rows * way.step.rows) + (step.cols * way.step.cols) > 0;
    };
    if (goes({later.at.row - earlier.at.row, later.at.col - earlier.at.col}) &&
        std::none_of(grid.steps().begin(), grid.steps().end(), goes)) {
      return {way.pattern, Phrase(later.name), to_string(later.at), Phrase(earlier.name),
              to_string(earlier.at)};
    }
  }
  return {};
}

}  // namespace

Phrase name_stop(const Grid& grid, Position stop) {
  return {grid.is_start(stop) ? "the start {}"
                              : (grid.is_goal(stop) ? "the goal {}" : "the via cell {}"),
          to_string(stop)};
}

Phrase why_closed(const Grid& grid, Position at) {
  return grid.span(at.row).contains(at.col) ? "blocked" : "outside the region";
}

Phrase blocked_stop(const Grid& grid) {
  std::vector<Position> stops = grid.via();
  stops.insert(stops.begin(), grid.has_several_goals() || grid.conditions().loops ? 0 : 1,
               grid.goal());
  stops.insert(stops.begin(), grid.has_several_starts() || grid.conditions().loops ? 0 : 1,
               grid.start());
  for (const Position stop : stops) {
    if (grid.cell(stop).rule == Rule::blocked) {
      return {"{} is {}", name_stop(grid, stop), why_closed(grid, stop)};
    }
  }
  return {};
}

Phrase fault_in_stops(const Grid& grid) {
  Phrase fault = blocked_stop(grid);
  const auto require_order = [&](bool applies, NamedStop earlier, NamedStop later) {
    if (applies && fault.empty() && !grid.conditions().loops) {
      fault = out_of_order(grid, earlier, later);
    }
  };
  const NamedStop start{"the start", grid.start()};
  const NamedStop goal{"the goal", grid.goal()};
  require_order(!grid.has_several_starts() && !grid.has_several_goals(), start, goal);
  for (const Position via : grid.via()) {
    require_order(!grid.has_several_starts(), start, {"the via cell", via});
    require_order(!grid.has_several_goals(), {"the via cell", via}, goal);
  }
  // Only such steps are sure to meet the via cells in row order.
  const bool in_row_order = grid::goes_down_and_right(grid.steps());
  for (std::size_t next = 1; next < grid.via().size(); ++next) {
    require_order(in_row_order, {"the via cell", grid.via()[next - 1]},
                  {"the via cell", grid.via()[next]});
  }
  return fault;
}

}  // namespace pathcount::explaining
