// The rules of movement, stated once. Given a cell and a path's state, Moves yields the next cells
// and states. Every sweep, search and check of a path asks it, and every shortcut is tested
// against it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "arith/wide.hpp"
#include "grid/directions.hpp"
#include "grid/ends.hpp"
#include "grid/rules.hpp"
#include "grid/state/counters.hpp"
#include "grid/state/recent_moves.hpp"
#include "grid/sums.hpp"
#include "pathcount/error.hpp"

namespace pathcount::grid {

struct Node {
  Position at;
  State state = 0;
  bool operator==(const Node&) const = default;
};

/// Why a move is not allowed.
enum class Obstacle : std::uint8_t {
  none,
  goal,
  rule,
  turn,
  edge,
  word,
  turns,
  moves,
  sum,
  order,
  corner,
  via
};

struct Move {
  Node to;
  /// An index into Grid::steps().
  std::size_t step = 0;
  Obstacle obstacle = Obstacle::none;
  bool turns = false;
};

/// What a whole path has come to. Where it avoids itself, these are not in its state.
struct Totals {
  Index moves = 0;
  Index turns = 0;
  /// In the units of Moves::sums().
  arith::SignedWide sum = 0;
};

/// The order in which cells can be finished, each after all that lead to it.
enum class Flow : std::uint8_t {
  /// Row by row from the top.
  rows,
  /// By Moves::rank.
  ranked,
  /// Paths can return to a cell, and no move makes one better: by the best sum of each node.
  cheapest_first,
  /// Paths can return to a cell, so a search must find an order of the nodes, or that there is
  /// none.
  searched
};

struct MoveOptions {
  /// Otherwise a path goes on through a lone goal, as for a table of the paths to each cell.
  bool ends_on_goal = true;
  bool honours_via = true;
  /// Keep the heading in the state, even if no rule needs it.
  bool keeps_heading = false;
  /// Otherwise only sums are wanted, or some path, so the best paths may be endless or tie
  /// inexactly.
  bool counts_paths = true;
  /// Keep this in the state in full, for value_at().
  std::optional<By> by{};
  /// Where steps can return, a promise that no path that counts has more moves. It bounds `by`.
  std::optional<Index> most_moves{};
};

/// The error for paths that can go round a loop and still reach a goal.
InputError endless_paths(const Conditions& conditions);

class Moves {
 public:
  /// Refers to the grid. Throws InputError if its conditions have no meaning together, and
  /// LimitError if they need 2^31 states or more.
  explicit Moves(const Grid& grid, MoveOptions options = {});

  [[nodiscard]] const Grid& grid() const { return *grid_; }
  [[nodiscard]] std::size_t states() const { return states_; }
  [[nodiscard]] Flow flow() const { return flow_; }
  [[nodiscard]] const MoveOptions& options() const { return options_; }
  [[nodiscard]] bool can_return() const { return flow_ > Flow::ranked; }
  /// Whether the order of the nodes must be found move by move, since it may not exist.
  [[nodiscard]] bool may_loop() const { return can_return() && least_cost_ == 0; }
  /// A bound on the moves of a path, or of one with this cost. It is infinite if none is known.
  [[nodiscard]] double most_moves() const { return most_moves_; }
  [[nodiscard]] double most_moves(arith::SignedWide cost) const;
  /// Rises with every move, unless paths can return.
  [[nodiscard]] std::pair<Index, Index> rank(Position at) const;

  /// Empty if the grid's heading alone spells a word that must be avoided.
  [[nodiscard]] std::optional<State> first_state() const { return first_state_; }
  /// Call visit(col), from left to right, for each start or goal in a part of a row that leaves
  /// room for the via cells. It may be blocked.
  template <class Visit>
  void for_each_start(Index row, Span cols, const Visit& visit) const {
    starts_.for_each_in(row, cols, [&](Index col) {
      if (first_state_ && (via_.empty() || rank({row, col}) <= via_.front())) {
        visit(col);
      }
    });
  }
  template <class Visit>
  void for_each_goal(Index row, Span cols, const Visit& visit) const {
    goals_.for_each_in(row, cols, [&](Index col) {
      if (via_.empty() || rank({row, col}) >= via_.back()) {
        visit(col);
      }
    });
  }
  [[nodiscard]] bool may_start(Position at) const;
  [[nodiscard]] bool may_end(Node node) const;
  [[nodiscard]] Window start_bounds() const { return starts_.bounds(); }
  [[nodiscard]] Window goal_bounds() const { return goals_.bounds(); }

  /// Whether a path that ends here has the turns, the moves and the sum that are asked for.
  [[nodiscard]] bool is_complete(Node node) const {
    return !has_counters_ || counters_accept(node);
  }
  /// The turns or moves of a path that ends here, or its sum in units, as `by` asks.
  [[nodiscard]] arith::SignedWide value_at(Node node) const;
  /// For a path that avoids itself: its totals after a move, whether they have passed what is asked
  /// for, and whether they are as asked.
  [[nodiscard]] Totals totals_after(Totals totals, Position from, const Move& move) const;
  [[nodiscard]] bool exceeds(const Totals& totals) const;
  [[nodiscard]] bool accepts(const Totals& totals) const;
  /// The index of the step by which the path arrived. Only if the state keeps it.
  [[nodiscard]] std::optional<std::size_t> heading(State state) const;

  /// What a cell adds to a sum, of which the least wins. So it is negated if the greatest sum is
  /// wanted, and 0 if all paths are.
  [[nodiscard]] arith::SignedWide cost(Position at) const { return sums_.cell(at) * sign_; }
  /// Whether a move has a cost of its own, and that cost.
  [[nodiscard]] bool charges_moves() const { return sums_.charges_moves() && sign_ != 0; }
  [[nodiscard]] arith::SignedWide cost(Position from, const Move& move) const {
    return charges_moves() ? sums_.move(from, move.to.at, move.step, move.turns) * sign_ : 0;
  }
  /// Turns the sum of a path's costs back into its sum, in the units of sums() or as it is shown.
  [[nodiscard]] arith::SignedWide sum_of(arith::SignedWide cost) const { return cost * sign_; }
  [[nodiscard]] Amount amount_of(arith::SignedWide cost) const;
  [[nodiscard]] const Sums& sums() const { return sums_; }
  /// That of each step. Empty if the grid has none.
  [[nodiscard]] const std::vector<mpq_class>& factors() const { return factors_; }

  /// `cell` is that at `from`. The cell on which the move ends may be blocked: it has no moves, and
  /// whoever finishes it forgets what arrived there.
  [[nodiscard]] Move attempt(Node from, Cell cell, std::size_t step) const {
    return take(from.at, cell, leave(from), step);
  }

  /// Calls visit(move) for each attempt that meets no obstacle, in the order of Grid::steps().
  template <class Visit>
  void for_each(Node from, Cell cell, const Visit& visit) const {
    const Memory memory = leave(from);
    for (std::size_t step = 0; step < steps_.size(); ++step) {
      if (const Move move = take(from.at, cell, memory, step); move.obstacle == Obstacle::none) {
        visit(move);
      }
    }
  }

  /// Every state has the moves of state 0 on this cell, and the same right to end there.
  [[nodiscard]] bool ignores_state(Cell cell) const {
    return state_is_heading_ && cell.rule != Rule::straight;
  }
  /// For Flow::rows: each open cell of the row ignores the state, and takes each step once, to
  /// state_after(step); and so do jumps up to `longest`, by their length. A sweep may then leave
  /// out attempt().
  [[nodiscard]] bool is_plain_row(Index row, Index longest = 1) const;
  [[nodiscard]] State state_after(std::size_t step) const { return recent_.next(0, step); }

 private:
  /// A state, taken apart. Its tally holds the moves, the sum before the current cell, and the
  /// residue of the sum with that cell.
  struct Memory {
    State recent;
    State turns;
    State tally;
  };

  [[nodiscard]] Memory leave(Node node) const {
    return has_counters_ ? unpack(node) : Memory{node.state, 0, 0};
  }

  [[nodiscard, gnu::always_inline]] Move take(Position from, Cell cell, Memory memory,
                                              std::size_t step) const {
    const std::uint32_t heading = recent_.heading(memory.recent);
    const bool turns = heading != RecentMoves::none && heading != step;
    const Index length = move_length(cell, steps_[step]);
    const Position to = advance(from, steps_[step], length);
    const State recent = recent_.next(memory.recent, step);
    const State turned = memory.turns + (turns ? 1 : 0);
    const auto refuse = [&](Obstacle obstacle) { return Move{{to}, step, obstacle}; };
    if (from == last_stop_) {
      return refuse(Obstacle::goal);
    }
    if (length == 0) {
      return refuse(Obstacle::rule);
    }
    if (turns && cell.rule == Rule::straight) {
      return refuse(Obstacle::turn);
    }
    if (!grid_->contains(to)) {
      return refuse(Obstacle::edge);
    }
    if (recent == RecentMoves::none) {
      return refuse(Obstacle::word);
    }
    if (turned > turns_.most) {
      return refuse(Obstacle::turns);
    }
    const auto [tally, excess] =
        tallies_moves_ ? tally_after(memory.tally, from, {{to}, step, Obstacle::none, turns})
                       : std::pair(memory.tally, Obstacle::none);
    if (excess != Obstacle::none) {
      return refuse(excess);
    }
    const State rest = (tally * turns_.size) + std::min(turned, turns_.size - 1);
    return {{to, (rest * static_cast<State>(recent_.size())) + recent},
            step,
            looks_at_cells_ ? obstacle_between(from, to, steps_[step]) : Obstacle::none,
            turns};
  }

  [[nodiscard]] Memory unpack(Node node) const;
  [[nodiscard]] std::pair<State, Obstacle> tally_after(State tally, Position from,
                                                       const Move& move) const;
  [[nodiscard]] State with_residue(State tally, arith::SignedWide added) const;
  [[nodiscard]] bool counters_accept(Node node) const;
  [[nodiscard]] Obstacle obstacle_between(Position from, Position to, Step step) const;
  void require_loops_make_sense() const;
  void choose_flow();
  void lay_out_states();
  void find_first_state();

  const Grid* grid_;
  MoveOptions options_;
  std::vector<Step> steps_;
  std::optional<StepOrder> step_order_;
  Flow flow_ = Flow::rows;
  Ends starts_;
  Ends goals_;
  RecentMoves recent_;
  double most_moves_;
  Sums sums_;
  int sign_;
  /// Where the best paths are found cheapest first, what a move and a cell add at least, apart from
  /// a lone start or goal that adds 0.
  arith::SignedWide least_cost_ = 0;
  std::vector<mpq_class> factors_;
  /// The lone goal if it ends a path, and otherwise no cell.
  Position last_stop_{-1, -1};
  /// The ranks of the via cells, in order.
  std::vector<std::pair<Index, Index>> via_;
  bool looks_at_cells_ = false;
  bool avoids_itself_;

  Counter turns_;
  Counter moves_;
  std::optional<SumCounter> sum_;
  State sum_size_ = 1;
  State divisor_ = 1;
  bool has_counters_ = false;
  /// Whether a move itself changes the tally.
  bool tallies_moves_ = false;
  std::size_t states_ = 1;
  bool state_is_heading_ = true;
  std::optional<State> first_state_;
};

}  // namespace pathcount::grid
