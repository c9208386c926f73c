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
#include "grid/packed_weights.hpp"
#include "grid/recent_moves.hpp"
#include "grid/rules.hpp"

namespace pathcount::grid {

/// All that a path's future depends on, besides its cell: its recent moves, its turns, and the
/// residue of its sum before this cell. What the question does not need takes no room.
using State = std::uint32_t;

struct Node {
  Position at;
  State state = 0;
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
  order,
  corner,
  via
};

struct Move {
  Node to;
  /// An index into Grid::steps().
  std::size_t step = 0;
  Obstacle obstacle = Obstacle::none;
};

/// The order in which cells can be finished, each after all that lead to it.
enum class Flow : std::uint8_t {
  /// Row by row from the top.
  rows,
  /// By Moves::rank.
  ranked,
  /// Paths can return to a cell, so only by the least sum of each cell and state.
  cheapest_first
};

struct MoveOptions {
  /// Otherwise a path goes on through a lone goal, as for a table of the paths to each cell.
  bool ends_on_goal = true;
  bool honours_via = true;
  /// Keep the heading in the state, even if no rule needs it.
  bool keeps_heading = false;
};

class Moves {
 public:
  /// Refers to the grid. Throws InputError if its conditions have no meaning together, and
  /// LimitError if they need 2^31 states or more.
  explicit Moves(const Grid& grid, MoveOptions options = {});

  [[nodiscard]] const Grid& grid() const { return *grid_; }
  [[nodiscard]] std::size_t states() const { return states_; }
  [[nodiscard]] Flow flow() const { return flow_; }
  /// Rises with every move, unless the flow is cheapest_first.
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

  /// Whether a path that ends here has the turns and the sum that are asked for.
  [[nodiscard]] bool is_complete(Node node) const {
    return states_ == recent_.size() ? least_turns_ == 0 : has_turns_and_residue(node);
  }
  /// The index of the step by which the path arrived. Only if the state keeps it.
  [[nodiscard]] std::optional<std::size_t> heading(State state) const;

  /// What a cell adds to a sum, of which the least wins. So it is negated if the greatest sum is
  /// wanted, and 0 if all paths are.
  [[nodiscard]] arith::SignedWide cost(Position at) const {
    return arith::SignedWide{weight(at)} * sign_;
  }
  /// Turns the sum of a path's costs back into the sum of its weights.
  [[nodiscard]] arith::SignedWide sum_of(arith::SignedWide cost) const { return cost * sign_; }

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
  /// state_after(step). A sweep may then leave out attempt().
  [[nodiscard]] bool is_plain_row(Index row) const;
  [[nodiscard]] State state_after(std::size_t step) const { return recent_.next(0, step); }

 private:
  /// A state, taken apart, with the current cell added to its residue.
  struct Memory {
    State recent;
    State turns;
    State residue;
  };

  [[nodiscard]] std::int64_t weight(Position at) const {
    return summed_ == nullptr ? 1 : summed_->at(at);
  }
  [[nodiscard]] Memory leave(Node node) const {
    return states_ == recent_.size() ? Memory{node.state, 0, 0} : unpack(node);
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
    if (turned > most_turns_) {
      return refuse(Obstacle::turns);
    }
    const State rest = (memory.residue * turn_states_) + std::min(turned, turn_states_ - 1);
    return {{to, (rest * static_cast<State>(recent_.size())) + recent},
            step,
            looks_at_cells_ ? obstacle_between(from, to, steps_[step]) : Obstacle::none};
  }

  [[nodiscard]] Memory unpack(Node node) const;
  [[nodiscard]] bool has_turns_and_residue(Node node) const;
  [[nodiscard]] Obstacle obstacle_between(Position from, Position to, Step step) const;
  void lay_out_states();

  const Grid* grid_;
  std::vector<Step> steps_;
  std::optional<StepOrder> step_order_;
  Flow flow_;
  Ends starts_;
  Ends goals_;
  RecentMoves recent_;
  /// Null if every cell adds 1.
  const PackedWeights* summed_;
  int sign_;
  /// The lone goal if it ends a path, and otherwise no cell.
  Position last_stop_{-1, -1};
  /// The ranks of the via cells, in order.
  std::vector<std::pair<Index, Index>> via_;
  bool looks_at_cells_ = false;

  /// Turns are counted up to turn_states_ - 1, and stay there.
  State turn_states_ = 1;
  State least_turns_ = 0;
  State most_turns_ = UINT32_MAX;
  Index divisor_ = 1;
  std::size_t states_ = 1;
  bool state_is_heading_ = true;
  std::optional<State> first_state_;
};

}  // namespace pathcount::grid
