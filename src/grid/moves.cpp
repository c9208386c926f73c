#include "grid/moves.hpp"

#include <cmath>
#include <cstdlib>
#include <iterator>

#include "arith/integers.hpp"
#include "pathcount/conditions.hpp"
#include "pathcount/error.hpp"

namespace pathcount::grid {
namespace {

/// Whether anything depends on a path's sum.
bool reads_sums(const Conditions& conditions, const MoveOptions& options) {
  return conditions.keep || conditions.sum || conditions.divisible_by || options.by == By::sum;
}

bool needs_heading(const Grid& grid, const MoveOptions& options) {
  const Conditions& conditions = grid.conditions();
  return conditions.turns || options.by == By::turns ||
         (conditions.turn_cost && reads_sums(conditions, options));
}

/// What the steps and the order of the weights allow, whatever else is asked.
double possible_moves(const Grid& grid) {
  if (avoids_itself(grid)) {
    return cell_count(all_cells(grid));
  }
  return order_of(grid.steps()) || grid.conditions().order
             ? most_moves(grid.steps(), all_cells(grid))
             : HUGE_VAL;
}

double allowed_moves(const Grid& grid, const MoveOptions& options) {
  const std::optional<Interval>& moves = grid.conditions().moves;
  const std::optional<Index> most = moves ? moves->most : options.most_moves;
  return std::min(possible_moves(grid), most ? static_cast<double>(*most) : HUGE_VAL);
}

/// A path whose sum matters is on no node twice, and there are fewer than 2^32 nodes.
double most_stops(const Grid& grid, double most_moves, std::size_t recent_states) {
  const Conditions& conditions = grid.conditions();
  const bool has_counters = conditions.turns || conditions.divisible_by || conditions.sum;
  const double nodes = cell_count(all_cells(grid)) * static_cast<double>(recent_states);
  return std::isinf(most_moves) ? std::min(has_counters ? HUGE_VAL : nodes, 0x1p32)
                                : most_moves + 1;
}

[[noreturn]] void refuse_states(const Conditions& conditions) {
  Phrase advice;
  for (const Condition& condition : all_conditions()) {
    if (condition.effect == Condition::Effect::adds_states && condition.member.is_set(conditions)) {
      const Setting name{std::string(condition.name)};
      advice = advice.empty() ? Phrase("lower {}", name) : Phrase("{} or {}", advice, name);
    }
  }
  throw LimitError("too-many-states", "each cell would need a count for 2^31 states or more",
                   advice.empty() ? "use a smaller grid" : advice);
}

}  // namespace

Moves::Moves(const Grid& grid, MoveOptions options)
    : grid_(&grid),
      options_(options),
      steps_(grid.steps()),
      step_order_(order_of(steps_)),
      starts_(Ends::starts_of(grid)),
      goals_(Ends::goals_of(grid)),
      recent_(grid, options.keeps_heading || grid.may_use(Rule::straight) ||
                        needs_heading(grid, options)),
      most_moves_(allowed_moves(grid, options)),
      sums_(grid, most_stops(grid, most_moves_, recent_.size())),
      sign_(grid.conditions().keep == Keep::max ? -1 : (grid.conditions().keep ? 1 : 0)),
      avoids_itself_(avoids_itself(grid)) {
  const Conditions& conditions = grid.conditions();
  if (conditions.keep && options.counts_paths && !sums_.has_exact_ties()) {
    refuse_inexact_ties();
  }
  if (!conditions.factor.empty()) {
    factors_ = value_of_each_step(grid, conditions.factor, "factor", 1);
  }
  require_loops_make_sense();
  choose_flow();
  // A path that went on from such a goal could go to and fro between it and the start for nothing.
  const bool is_free_goal = flow_ == Flow::cheapest_first && !charges_moves() &&
                            cost(grid.goal()) == 0 && grid.goal() != grid.start();
  if (!grid.has_several_goals() && !conditions.moves && !conditions.loops &&
      (options.ends_on_goal || is_free_goal)) {
    last_stop_ = grid.goal();
  }
  if (options.honours_via && !avoids_itself_) {
    std::ranges::transform(grid.via(), std::back_inserter(via_),
                           [&](Position at) { return rank(at); });
    std::ranges::sort(via_);
  }
  looks_at_cells_ = !via_.empty() || conditions.order || conditions.clear_corners;
  lay_out_states();
  find_first_state();
}

void Moves::require_loops_make_sense() const {
  const Conditions& conditions = grid_->conditions();
  if (conditions.loops && !conditions.simple && !conditions.cover) {
    throw InputError("loops-without-simple", "loops that may meet themselves are endless",
                     {"add {} or {}", Setting{"simple"}, Setting{"cover"}});
  }
  const bool has_ends = grid_->has_several_starts() || grid_->has_several_goals() ||
                        Window{grid_->start(), grid_->goal()} != all_cells(*grid_);
  if (conditions.loops && (has_ends || conditions.heading)) {
    refuse_ends_of_loop();
  }
}

void Moves::choose_flow() {
  const Conditions& conditions = grid_->conditions();
  if (conditions.order && !grid_->weights()) {
    throw InputError("order-without-weights",
                     {"{} compares weights, but the grid has none",
                      Setting{"order", std::string(to_string(*conditions.order))}},
                     {"add {} or {}", Setting{"legend", "weights"}, Setting{"weights"}});
  }
  if (step_order_ || conditions.order) {
    const bool by_rows =
        step_order_ && step_order_->major == step_down && step_order_->minor.rows == 0;
    flow_ = by_rows ? Flow::rows : Flow::ranked;
    return;
  }
  if (!grid_->via().empty() && !avoids_itself_) {
    throw InputError(
        "via-with-returns",
        {"{} needs an order of the cells, but these steps can lead back to a cell", Setting{"via"}},
        "ask for each part of the route by itself");
  }
  flow_ = Flow::searched;
  if (sign_ == 0 || std::isfinite(most_moves_)) {
    return;
  }
  const auto least_of = [&](Sums::Of which) {
    const Extent added = sums_.cells(which) + sums_.moves(which);
    return sign_ > 0 ? added.least : -added.greatest;
  };
  least_cost_ = least_of(Sums::Of::all);
  least_cost_ = least_cost_ > 0 ? least_cost_ : least_of(Sums::Of::unblocked);
  flow_ = least_cost_ < 0 ? Flow::searched : Flow::cheapest_first;
  // No loop passes through a lone goal that adds 0, and every loop through the start has another
  // cell.
  if (least_cost_ == 0 && !charges_moves()) {
    least_cost_ = least_of(Sums::Of::unblocked_but_lone_ends);
  }
  least_cost_ = std::max<arith::SignedWide>(least_cost_, 0);
}

double Moves::most_moves(arith::SignedWide cost) const {
  const Extent cells = sums_.cells(Sums::Of::all);
  const double moved = static_cast<double>(
      cost - std::min<arith::SignedWide>(0, sign_ > 0 ? cells.least : -cells.greatest));
  // Every other stop may be on a start that adds 0.
  const double stops_a_cost = this->cost(grid_->start()) == 0 && !charges_moves() ? 2 : 1;
  return least_cost_ == 0
             ? most_moves_
             : (stops_a_cost * std::ceil(moved / static_cast<double>(least_cost_))) + 2;
}

void Moves::lay_out_states() {
  const Conditions& conditions = grid_->conditions();
  if (conditions.divisible_by && (!sums_.is_exact() || sums_.decimals() != 0)) {
    throw InputError("divisor-with-decimals",
                     {"{} needs sums that are whole numbers", Setting{"divisible_by"}},
                     "scale the weights and costs to whole numbers");
  }
  if (conditions.sum || options_.by == By::sum) {
    most_moves_ = sum_.emplace(sums_, conditions.sum, most_moves_).most_moves();
    sum_size_ = static_cast<State>(sum_->size());
  }
  if (avoids_itself_) {
    states_ = recent_.size();
    return;
  }
  const bool by_moves = options_.by == By::moves;
  moves_ = Counter::of(conditions.moves, by_moves ? most_moves_ : possible_moves(*grid_), by_moves);
  turns_ = Counter::of(conditions.turns, most_moves_, options_.by == By::turns);
  const auto divisor = static_cast<double>(conditions.divisible_by.value_or(1));
  const double states =
      static_cast<double>(recent_.size()) * turns_.size * moves_.size * sum_size_ * divisor;
  if (states >= too_many_states) {
    refuse_states(conditions);
  }
  if (flow_ == Flow::searched && std::isinf(most_moves_) &&
      cell_count(all_cells(*grid_)) >= 0x1p32) {
    throw endless_paths(conditions);
  }
  states_ = static_cast<std::size_t>(states);
  divisor_ = static_cast<State>(divisor);
  tallies_moves_ = !moves_.is_idle() || sum_ || (divisor_ > 1 && sums_.charges_moves());
  has_counters_ = tallies_moves_ || turns_.size > 1 || turns_.least > 0 || divisor_ > 1;
  state_is_heading_ =
      !needs_heading(*grid_, options_) && conditions.avoid.empty() && !has_counters_;
}

void Moves::find_first_state() {
  State first = 0;
  if (const std::optional<Step> heading = grid_->conditions().heading) {
    const auto step = std::find(steps_.begin(), steps_.end(), *heading);
    if (step == steps_.end()) {
      throw InputError(
          "unknown-heading",
          {"the heading ({}, {}) is not one of the steps", heading->rows, heading->cols},
          {"choose one of them, or add it to {}", Setting{"steps"}});
    }
    first = state_after(static_cast<std::size_t>(step - steps_.begin()));
  }
  if (first != RecentMoves::none) {
    const State tally = sum_ && !avoids_itself_ ? sum_->index_of(0).value() * divisor_ : 0;
    first_state_ = first + (tally * turns_.size * static_cast<State>(recent_.size()));
  }
}

InputError endless_paths(const Conditions& conditions) {
  if (conditions.keep == Keep::min) {
    return {"endless-cheapest-paths",
            "paths can go round a loop, and some weight or cost is below 0, so a cheapest path "
            "could be endless",
            {"make none of them negative, or add {}", Setting{"moves"}}};
  }
  return {"endless-paths",
          "these steps can lead back to a cell, so paths are endless",
          {"add {} for the shortest or cheapest ones, {} for those of one length, or {} or {}",
           Setting{"keep", "min"}, Setting{"moves"}, Setting{"order", "rising"},
           Setting{"order", "falling"}}};
}

Amount Moves::amount_of(arith::SignedWide cost) const {
  return sums_.amount(arith::to_integer(sum_of(cost)));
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

bool Moves::is_plain_row(Index row, Index longest) const {
  const auto via = std::lower_bound(via_.begin(), via_.end(), std::pair(row, -max_side));
  return state_is_heading_ && !charges_moves() && factors_.empty() && !grid_->conditions().order &&
         !grid_->conditions().clear_corners &&
         (via == via_.end() || via->first > row + (longest * steps_.front().rows));
}

Moves::Memory Moves::unpack(Node node) const {
  const auto recent_states = static_cast<State>(recent_.size());
  const State rest = node.state / recent_states;
  if (divisor_ == 1 && !tallies_moves_) {
    return {node.state % recent_states, rest, 0};
  }
  return {node.state % recent_states, rest % turns_.size,
          with_residue(rest / turns_.size, sums_.cell(node.at))};
}

State Moves::with_residue(State tally, arith::SignedWide added) const {
  if (divisor_ == 1) {
    return tally;
  }
  // Dividing 128 bits is several times slower.
  const auto narrow = static_cast<Index>(added);
  const Index rest = narrow == added ? narrow % divisor_ : static_cast<Index>(added % divisor_);
  const State before = tallies_moves_ ? tally % divisor_ : tally;
  return tally - before + static_cast<State>((before + rest + divisor_) % divisor_);
}

std::pair<State, Obstacle> Moves::tally_after(State tally, Position from, const Move& move) const {
  const State counts = tally / divisor_;
  const State made = (counts / sum_size_) + 1;
  if (made > moves_.most) {
    return {0, Obstacle::moves};
  }
  const arith::SignedWide added =
      sums_.charges_moves() ? sums_.move(from, move.to.at, move.step, move.turns) : 0;
  const std::optional<State> sum =
      sum_ ? sum_->index_of(sum_->sum_of(counts % sum_size_) + sums_.cell(from) + added) : 0;
  if (!sum) {
    return {0, Obstacle::sum};
  }
  const State next = (std::min(made, moves_.size - 1) * sum_size_) + *sum;
  return {with_residue((next * divisor_) + (tally % divisor_), added), Obstacle::none};
}

bool Moves::counters_accept(Node node) const {
  const Memory memory = unpack(node);
  const State counts = memory.tally / divisor_;
  return memory.turns >= turns_.least && memory.tally % divisor_ == 0 &&
         counts / sum_size_ >= moves_.least &&
         (!sum_ || sum_->accepts(sum_->sum_of(counts % sum_size_) + sums_.cell(node.at)));
}

arith::SignedWide Moves::value_at(Node node) const {
  const Memory memory = leave(node);
  const State counts = memory.tally / divisor_;
  if (options_.by == By::sum) {
    return sum_->sum_of(counts % sum_size_) + sums_.cell(node.at);
  }
  return options_.by == By::turns ? memory.turns : counts / sum_size_;
}

Totals Moves::totals_after(Totals totals, Position from, const Move& move) const {
  const arith::SignedWide own =
      sums_.charges_moves() ? sums_.move(from, move.to.at, move.step, move.turns) : 0;
  return {totals.moves + 1, totals.turns + (move.turns ? 1 : 0),
          totals.sum + own + sums_.cell(move.to.at)};
}

bool Moves::exceeds(const Totals& totals) const {
  const Conditions& conditions = grid_->conditions();
  return (conditions.moves && totals.moves > conditions.moves->most) ||
         (conditions.turns && totals.turns > conditions.turns->most);
}

bool Moves::accepts(const Totals& totals) const {
  const Conditions& conditions = grid_->conditions();
  return !exceeds(totals) && (!conditions.moves || totals.moves >= conditions.moves->least) &&
         (!conditions.turns || totals.turns >= conditions.turns->least) &&
         (!conditions.divisible_by || totals.sum % *conditions.divisible_by == 0) &&
         (!sum_ || sum_->accepts(totals.sum));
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
