#include "explain/no_path.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "engine/features.hpp"
#include "explain/reach.hpp"
#include "explain/stops.hpp"
#include "pathcount/error.hpp"
#include "sweep/estimate.hpp"
#include "sweep/total.hpp"

namespace pathcount::explaining {
namespace {

/// Even a count that took no time may be explained with this much work.
constexpr double least_seconds = 1e-4;
/// Trying other steps is worth this much even after a quick count. It covers a map of 1024 x 1024.
constexpr double seconds_for_advice = 0.5;

/// The searches keep to the rectangle between two stops, and say nothing of the cells beyond it.
Phrase confined_to(Window area, bool has_cells_beyond, const Phrase& finding) {
  return has_cells_beyond ? Phrase("in the rectangle from {} to {}, {}", to_string(area.first),
                                   to_string(area.last), finding)
                          : finding;
}

Phrase describe_reach(const Grid& grid, Window area, const Reach& reach) {
  const Phrase from = name_stop(grid, area.first);
  const Phrase to = name_stop(grid, area.last);
  if (reach.nearest == area.first) {
    return {"no move leads from {} towards {}", from, to};
  }
  Phrase text{"the cells that can be reached from {} end at {}, short of {}", from,
              to_string(reach.nearest), to};
  if (reach.extent.row < area.last.row) {
    text = {"{}; none is below row {}", text, reach.extent.row};
  } else if (reach.extent.col < area.last.col) {
    text = {"{}; none is right of column {}", text, reach.extent.col};
  }
  return confined_to(area, area.last != grid::all_cells(grid).last, text);
}

Phrase describe_seal(const Grid& grid, Window area, Position nearest) {
  const Phrase to = name_stop(grid, area.last);
  return confined_to(area, area.first != Position{},
                     nearest == area.last
                         ? Phrase("no move leads into {}", to)
                         : Phrase("the cells that lead to {} go back only to {}, short of {}", to,
                                  to_string(nearest), name_stop(grid, area.first)));
}

/// For a grid with legs, whose stops are in order.
Phrase first_closed_leg(const Grid& grid, double seconds_allowed) {
  std::vector<Window> legs;
  Position last = grid.start();
  const auto add_leg = [&](Position stop) {
    if (stop != last) {
      legs.push_back({std::exchange(last, stop), stop});
    }
  };
  std::for_each(grid.via().begin(), grid.via().end(), add_leg);
  add_leg(grid.goal());

  const grid::Moves moves(grid, {.ends_on_goal = false, .honours_via = false});
  // Where a leg is not settled, the next one begins as a start does, free to take any step. That
  // can hide a reason, but it cannot invent one.
  constexpr States starting = 1;
  States states = starting;
  double spare = 0;
  for (const Window area : legs) {
    const Leg leg{&moves, area, states};
    const double share = seconds_allowed / static_cast<double>(legs.size());
    double for_rows = spare + (share * 0.8);
    double for_forward = std::min(share * 0.1, 1.0);
    double for_backward = for_forward;
    std::optional<Reach> reach = reach_by_rows(leg, for_rows);
    spare = for_rows;
    if (!reach) {
      reach = reach_by_search(leg, for_forward);
    }
    if (reach && reach->states == 0) {
      return describe_reach(grid, area, *reach);
    }
    if (const auto nearest = reach ? std::nullopt : sealed_end(leg, for_backward)) {
      return describe_seal(grid, area, *nearest);
    }
    states = reach ? reach->states : starting;
  }
  return {};
}

/// Empty if finding out would pass the allowance or the limits, or the question has no meaning.
std::optional<bool> has_path(const Grid& grid, double& seconds, const Control& control) {
  try {
    const grid::Moves moves(grid, {.counts_paths = false});
    const std::optional<sweep::Scope> scope = sweep::whole_scope(moves, control);
    if (!scope) {
      return false;
    }
    const job::Cost cost = sweep::forward_cost(*scope, sweep::value_cost(*scope, std::nullopt));
    if (!job::Budget(control).allows(cost) || !spend(seconds, cost.seconds)) {
      return std::nullopt;
    }
    job::Monitor monitor(control);
    return !sweep::sweep_total(*scope, std::nullopt, monitor).count.is_zero();
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const LimitError&) {
    return std::nullopt;
  }
}

/// Names the one condition without which there would be a path, if there is such a one.
Phrase unmet_condition(const Grid& grid, double seconds, const Control& control) {
  for (const Condition& condition : std::views::reverse(all_conditions())) {
    if (condition.effect != Condition::Effect::other &&
        condition.member.is_set(grid.conditions())) {
      const std::string name(condition.name);
      Grid freer = grid;
      freer.apply({.lifted = {name}});
      if (has_path(freer, seconds, control) == true) {
        return {"there are paths, but {} keeps none of them", Setting{name}};
      }
    }
  }
  return {
      "no allowed moves lead from {} to {}",
      grid.has_several_starts() ? Phrase("a start")
                                : Phrase("the start {}", to_string(grid.start())),
      grid.has_several_goals() ? Phrase("a goal") : Phrase("the goal {}", to_string(grid.goal()))};
}

/// Only steps of one cell are taken to have left out a direction by oversight.
Phrase steps_that_help(const Grid& grid, double seconds, const Control& control) {
  for (const auto& [name, steps] : {std::pair("four", four_steps()), {"eight", eight_steps()}}) {
    if (grid.steps().size() >= steps.size() ||
        !std::includes(steps.begin(), steps.end(), grid.steps().begin(), grid.steps().end(),
                       std::greater{})) {
      continue;
    }
    const bool needs_min = !grid.conditions().order && !grid.conditions().keep;
    Grid freer = grid;
    freer.apply({.steps = steps,
                 .conditions = {.keep = needs_min ? std::optional(Keep::min) : std::nullopt}});
    if (has_path(freer, seconds, control) == true) {
      return needs_min
                 ? Phrase("{} with {} finds one", Setting{"steps", name}, Setting{"keep", "min"})
                 : Phrase("{} finds one", Setting{"steps", name});
    }
  }
  return {};
}

}  // namespace

Phrase why_no_path(const Grid& grid, double seconds_allowed, const Control& control) {
  if (Phrase fault = fault_in_stops(grid); !fault.empty()) {
    return fault;
  }
  double seconds = std::max(seconds_allowed, least_seconds);
  if (engine::has_legs(grid)) {
    return first_closed_leg(grid, seconds);
  }
  return has_path(grid, seconds, control) == false
             ? unmet_condition(grid, std::max(seconds_allowed, least_seconds), control)
             : Phrase();
}

std::optional<Message> explain_no_path(const Grid& grid, double seconds_allowed,
                                       const Control& control) {
  Message reason{"no-path", why_no_path(grid, seconds_allowed, control)};
  if (reason.cause.empty()) {
    return std::nullopt;
  }
  // A shape that rules out every path is no fault of the steps' directions.
  const bool has_shape = std::ranges::any_of(all_conditions(), [&](const Condition& condition) {
    return condition.effect == Condition::Effect::adds_states &&
           condition.member.is_set(grid.conditions());
  });
  if (blocked_stop(grid).empty() && !has_shape) {
    reason.advice = steps_that_help(grid, std::max(seconds_allowed, seconds_for_advice), control);
  }
  return reason;
}

}  // namespace pathcount::explaining
