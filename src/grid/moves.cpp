#include "grid/moves.hpp"

#include <cmath>
#include <cstdlib>

#include "pathcount/error.hpp"

namespace pathcount::grid {
namespace {

/// A cheapest path is finite only if going round a loop costs something. No loop passes through a
/// lone goal, and every loop through the start has another cell.
void require_positive_weights(const Grid& grid) {
  if (!grid.weights() || grid.conditions().order_only || grid.weights()->packed().least() > 0) {
    return;
  }
  const PackedWeights& weights = grid.weights()->packed();
  for (Position at; at.row < grid.rows(); ++at.row) {
    for (at.col = 0; at.col < grid.cols(); ++at.col) {
      const bool is_lone_end = (at == grid.start() && !grid.has_several_starts()) ||
                               (at == grid.goal() && !grid.has_several_goals());
      if (weights.at(at) < (is_lone_end ? 0 : 1) && grid.cell(at).rule != Rule::blocked) {
        throw InputError(
            "endless-cheapest-paths",
            {"these steps can lead back to a cell, and the cell {} weighs {}, so a cheapest path "
             "could be endless",
             to_string(at), weights.at(at)},
            "make every weight positive; only a lone start or goal may weigh 0");
      }
    }
  }
}

Flow choose_flow(const Grid& grid, const std::optional<StepOrder>& order) {
  const Conditions& conditions = grid.conditions();
  if (conditions.order && !grid.weights()) {
    throw InputError("order-without-weights",
                     {"{} compares weights, but the grid has none",
                      Setting{"order", std::string(to_string(*conditions.order))}},
                     {"add {} or {}", Setting{"legend", "weights"}, Setting{"weights"}});
  }
  if (order) {
    return order->major == step_down && order->minor.rows == 0 ? Flow::rows : Flow::ranked;
  }
  if (conditions.order) {
    return Flow::ranked;
  }
  if (conditions.keep != Keep::min) {
    throw InputError(
        "endless-paths", "these steps can lead back to a cell, so paths are endless",
        {"add {} for the shortest or cheapest ones, or {} or {}", Setting{"keep", "min"},
         Setting{"order", "rising"}, Setting{"order", "falling"}});
  }
  if (!grid.via().empty()) {
    throw InputError(
        "via-with-returns",
        {"{} needs an order of the cells, but these steps can lead back to a cell", Setting{"via"}},
        "ask for each part of the route by itself");
  }
  require_positive_weights(grid);
  return Flow::cheapest_first;
}

}  // namespace

Moves::Moves(const Grid& grid, MoveOptions options)
    : grid_(&grid),
      steps_(grid.steps()),
      step_order_(order_of(steps_)),
      flow_(choose_flow(grid, step_order_)),
      starts_(grid, grid.starts()),
      goals_(grid, grid.goals()),
      recent_(grid, options.keeps_heading || grid.may_use(Rule::straight) ||
                        grid.conditions().turns.has_value()),
      summed_(grid.weights() && !grid.conditions().order_only ? &grid.weights()->packed()
                                                              : nullptr),
      sign_(grid.conditions().keep == Keep::max ? -1 : (grid.conditions().keep ? 1 : 0)) {
  // A path that went on from such a goal could go to and fro between it and the start for nothing.
  const bool is_free_goal =
      flow_ == Flow::cheapest_first && cost(grid.goal()) == 0 && grid.goal() != grid.start();
  if (!grid.has_several_goals() && (options.ends_on_goal || is_free_goal)) {
    last_stop_ = grid.goal();
  }
  for (std::size_t index = 0; options.honours_via && index < grid.via().size(); ++index) {
    via_.push_back(rank(grid.via()[index]));
  }
  std::sort(via_.begin(), via_.end());
  looks_at_cells_ = !via_.empty() || grid.conditions().order || grid.conditions().clear_corners;
  lay_out_states();
}

void Moves::lay_out_states() {
  const Conditions& conditions = grid_->conditions();
  const double possible =
      flow_ == Flow::cheapest_first ? HUGE_VAL : most_moves(steps_, all_cells(*grid_));
  const Turns turns = conditions.turns.value_or(Turns{});
  const double least = std::min(static_cast<double>(turns.least), possible + 1);
  // An upper bound that no path can pass needs no states.
  const bool is_bounded = conditions.turns && static_cast<double>(turns.most) < possible;
  const double turn_states = 1 + (is_bounded ? static_cast<double>(turns.most) : least);
  divisor_ = conditions.divisible_by.value_or(1);
  const double states =
      static_cast<double>(recent_.size()) * turn_states * static_cast<double>(divisor_);
  if (states >= 0x1p31) {
    throw LimitError("too-many-states", "each cell would need a count for 2^31 states or more",
                     {"lower {} or {}", Setting{"turns"}, Setting{"divisible_by"}});
  }
  states_ = static_cast<std::size_t>(states);
  turn_states_ = static_cast<State>(turn_states);
  least_turns_ = static_cast<State>(least);
  most_turns_ = is_bounded ? turn_states_ - 1 : UINT32_MAX;
  state_is_heading_ = !conditions.turns && conditions.avoid.empty() && divisor_ == 1;

  State first = 0;
  if (const std::optional<Step> heading = conditions.heading) {
    const auto step = std::find(steps_.begin(), steps_.end(), *heading);
    if (step == steps_.end()) {
      throw InputError(
          "unknown-heading",
          {"the heading ({}, {}) is not one of the steps", heading->rows, heading->cols},
          {"choose one of them, or add it to {}", Setting{"steps"}});
    }
    first = state_after(static_cast<std::size_t>(step - steps_.begin()));
  }
  first_state_ = first == RecentMoves::none ? std::nullopt : std::optional(first);
}

std::pair<Index, Index> Moves::rank(Position at) const {
  if (step_order_) {
    return step_order_->key(at);
  }
  const std::int64_t height = grid_->weights()->packed().at(at);
  return {grid_->conditions().order == Order::rising ? height : -1 - height,
          (at.row * grid_->cols()) + at.col};
}

bool Moves::may_start(Position at) const {
  bool found = false;
  for_each_start(at.row, {at.col, at.col}, [&](Index) { found = true; });
  return found;
}

bool Moves::may_end(Node node) const {
  bool found = false;
  for_each_goal(node.at.row, {node.at.col, node.at.col}, [&](Index) { found = is_complete(node); });
  return found;
}

std::optional<std::size_t> Moves::heading(State state) const {
  const std::uint32_t step = recent_.heading(state % static_cast<State>(recent_.size()));
  return step == RecentMoves::none ? std::nullopt : std::optional<std::size_t>(step);
}

bool Moves::is_plain_row(Index row) const {
  const auto via = std::lower_bound(via_.begin(), via_.end(), std::pair(row, -max_side));
  return state_is_heading_ && !grid_->conditions().order && !grid_->conditions().clear_corners &&
         (via == via_.end() || via->first > row + steps_.front().rows);
}

Moves::Memory Moves::unpack(Node node) const {
  const auto recent_states = static_cast<State>(recent_.size());
  const State rest = node.state / recent_states;
  if (divisor_ == 1) {
    return {node.state % recent_states, rest, 0};
  }
  const Index residue = (rest / turn_states_) + (weight(node.at) % divisor_) + divisor_;
  return {node.state % recent_states, rest % turn_states_, static_cast<State>(residue % divisor_)};
}

bool Moves::has_turns_and_residue(Node node) const {
  const Memory memory = unpack(node);
  return memory.turns >= least_turns_ && memory.residue == 0;
}

Obstacle Moves::obstacle_between(Position from, Position to, Step step) const {
  const Conditions& conditions = grid_->conditions();
  if (conditions.order) {
    const std::int64_t before = grid_->weights()->packed().at(from);
    const std::int64_t after = grid_->weights()->packed().at(to);
    if (conditions.order == Order::rising ? after <= before : after >= before) {
      return Obstacle::order;
    }
  }
  if (conditions.clear_corners && std::abs(step.rows) == 1 && std::abs(step.cols) == 1 &&
      (grid_->cell({from.row, to.col}).rule == Rule::blocked ||
       grid_->cell({to.row, from.col}).rule == Rule::blocked)) {
    return Obstacle::corner;
  }
  // Ranks only rise along a path, so it stops on every via cell exactly when it begins before
  // them, ends after them, and no move passes over one.
  const auto next =
      via_.empty() ? via_.end() : std::upper_bound(via_.begin(), via_.end(), rank(from));
  return next != via_.end() && *next < rank(to) ? Obstacle::via : Obstacle::none;
}

}  // namespace pathcount::grid
