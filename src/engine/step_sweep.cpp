#include "engine/step_sweep.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "arith/arithmetic.hpp"
#include "engine/corridor.hpp"
#include "grid/rules.hpp"

namespace pathcount::engine {
namespace {

/// Moves of up to this many rows land in a ring of whole rows. Longer ones wait in a list.
constexpr Index step_ring_reach = 18;

template <class Arithmetic>
class StepSweep {
  using Value = typename Arithmetic::Value;

 public:
  /// Nothing that lands beyond `corner` is kept.
  StepSweep(const Arithmetic& arithmetic, const std::vector<Step>& steps, bool by_heading,
            Index first_col, Position corner)
      : arithmetic_(arithmetic),
        steps_(steps),
        layers_(by_heading ? steps.size() : 1),
        first_col_(first_col),
        corner_(corner),
        arrived_(layers_) {
    for (const Step step : steps) {
      widest_step_ = std::max(widest_step_, step.cols);
    }
    extend_ring(0);
  }

  Number run(grid::RowSource& source, Waypoints& waypoints, job::Monitor& monitor) {
    grid::RowBlock scratch;
    for (bool ended = false; !ended;) {
      const double share_before = source.share_done().value_or(0);
      const grid::RowBlock& block = source.next(scratch);
      const std::optional<double> share_after = source.share_done();
      const std::vector<Waypoint> stops = waypoints.in(block);
      std::span<const Waypoint> ahead = stops;
      for (Index row = 0; row < block.rows(); ++row) {
        const double part = static_cast<double>(row) / static_cast<double>(block.rows());
        share_ =
            share_after ? std::optional(std::lerp(share_before, *share_after, part)) : std::nullopt;
        sweep_row(block, row, ahead, monitor);
      }
      ended = block.last;
    }
    return arithmetic_.number(total_);
  }

 private:
  struct Row {
    std::vector<Value> values;
    /// Everything right of this column is 0.
    Index last_used = -1;
  };
  struct Landing {
    Index col;
    std::size_t step;
    Value paths;
  };

  void extend_ring(Index distance) {
    while (static_cast<Index>(ring_.size()) <= distance) {
      const auto cols = static_cast<std::size_t>(corner_.col - first_col_ + 1);
      ring_.push_back({std::vector<Value>(cols * layers_)});
    }
  }

  Value* arrivals(Row& row, Index col) const {
    return row.values.data() + (static_cast<std::size_t>(col - first_col_) * layers_);
  }

  void clear_from(Row& row, Index col) const {
    if (col <= row.last_used) {
      std::for_each(arrivals(row, col), arrivals(row, row.last_used + 1), Arithmetic::clear);
    }
  }

  void land(Index distance, Index col, std::size_t step, const Value& paths) {
    Row& row = ring_[static_cast<std::size_t>(distance)];
    arithmetic_.add(arrivals(row, col)[layers_ > 1 ? step : 0], paths);
    row.last_used = std::max(row.last_used, col);
  }

  void send(Position from, Index length, std::size_t step, const Value& paths) {
    const Position to = grid::advance(from, steps_[step], length);
    if (length == 0 || !grid::precedes(to, corner_)) {
      return;
    }
    if (const Index distance = to.row - from.row; distance <= step_ring_reach) {
      if (distance >= static_cast<Index>(ring_.size())) {
        extend_ring(distance);
      }
      land(distance, to.col, step, paths);
    } else if (!Arithmetic::is_zero(paths)) {
      far_[to.row].push_back({to.col, step, paths});
    }
  }

  /// Moves a cell's arrivals out of the row and into arrived_, and returns their sum.
  const Value& take(Index col) {
    Value* const values = arrivals(ring_[0], col);
    for (std::size_t layer = 0; layer < layers_; ++layer) {
      std::swap(arrived_[layer], values[layer]);
      Arithmetic::clear(values[layer]);
    }
    if (layers_ == 1) {
      return arrived_[0];
    }
    sum_ = arrived_[0];
    for (std::size_t layer = 1; layer < layers_; ++layer) {
      arithmetic_.add(sum_, arrived_[layer]);
    }
    return sum_;
  }

  void meet(const Waypoint& stop, Cell cell, const Value& paths) {
    if (stop.kind == Waypoint::Kind::goal) {
      total_ = cell.rule == Rule::blocked ? Value{} : paths;
      return;
    }
    for (Row& row : ring_) {
      clear_from(row, first_col_);
    }
    far_.clear();
    if (stop.kind == Waypoint::Kind::start) {
      total_ = Value{};
      // One path in all, which a straight cell lets leave by any step.
      sum_ = arithmetic_.one();
      std::fill(arrived_.begin(), arrived_.end(), sum_);
    }
  }

  /// Finds once a row where the moves of an open cell land, since most cells are open. Returns the
  /// last column from which they all land in the ring.
  Index aim_open_moves(Position origin, Index cols) {
    open_targets_.clear();
    if (steps_.front().rows > step_ring_reach || origin.col + widest_step_ > corner_.col ||
        origin.row + steps_.front().rows > corner_.row) {
      return -1;
    }
    extend_ring(steps_.front().rows);
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      Row& row = ring_[static_cast<std::size_t>(steps_[index].rows)];
      const Index col = origin.col + steps_[index].cols;
      open_targets_.push_back(arrivals(row, col) + (layers_ > 1 ? index : 0));
      row.last_used = std::max(row.last_used, std::min(col + cols - 1, corner_.col));
    }
    return corner_.col - widest_step_;
  }

  void sweep_row(const grid::RowBlock& block, Index row, std::span<const Waypoint>& stops,
                 job::Monitor& monitor) {
    const Position origin{block.origin().row + row, block.origin().col};
    if (auto landed = far_.extract(origin.row)) {
      for (const Landing& landing : landed.mapped()) {
        land(0, landing.col, landing.step, landing.paths);
      }
    }
    const Index last_plain_col = aim_open_moves(origin, block.cols());
    for (Index col = 0; col < block.cols(); ++col) {
      if (cells_seen_++ % 2048 == 0) {
        monitor.report(share_);
      }
      const Position at{origin.row, origin.col + col};
      const Value& paths = take(at.col);
      const bool is_stop = !stops.empty() && stops.front().at == at;
      if (!is_stop && Arithmetic::is_zero(paths) && layers_ == 1) {
        continue;
      }
      if (!is_stop && at.col <= last_plain_col && block.is_open(row, col)) {
        for (Value* target : open_targets_) {
          arithmetic_.add(target[static_cast<std::size_t>(col) * layers_], paths);
        }
        continue;
      }
      const Cell cell = block.cell(row, col);
      for (; !stops.empty() && stops.front().at == at; stops = stops.subspan(1)) {
        meet(stops.front(), cell, paths);
      }
      for (std::size_t step = 0; step < steps_.size(); ++step) {
        const bool keeps_heading = cell.rule == Rule::straight && layers_ > 1;
        send(at, grid::move_length(cell, steps_[step], true), step,
             keeps_heading ? arrived_[step] : paths);
      }
    }
    // What lies left of the block is never read again.
    clear_from(ring_[0], origin.col + block.cols());
    ring_[0].last_used = -1;
    std::rotate(ring_.begin(), ring_.begin() + 1, ring_.end());
  }

  Arithmetic arithmetic_;
  std::vector<Step> steps_;
  std::size_t layers_;
  Index first_col_;
  Position corner_;
  /// ring_[d] holds what has landed d rows ahead.
  std::vector<Row> ring_;
  std::map<Index, std::vector<Landing>> far_;
  std::vector<Value> arrived_;
  std::vector<Value*> open_targets_;
  Index widest_step_ = 0;
  Value sum_{};
  Value total_{};
  std::uint64_t cells_seen_ = 0;
  std::optional<double> share_;
};

job::Cost sweep_cost(const std::vector<Step>& steps, const grid::Contents& contents,
                     job::Cost number, double cells, Position size) {
  const auto step_count = static_cast<double>(steps.size());
  const double layers = (contents.rules & grid::rule_bit(Rule::straight)) != 0 ? step_count : 1;
  const Index reach =
      std::min(steps.front().rows * std::max<Index>(contents.longest_jump, 1), size.row);
  const auto cols = static_cast<double>(size.col);
  double numbers = static_cast<double>(std::min(reach, step_ring_reach) + 1) * cols * layers;
  for (const Step step : steps) {
    const auto step_rows = static_cast<double>(step.rows);
    if (step.rows > step_ring_reach && step.rows < size.row) {
      numbers += 4 * step_rows * cols;
    }
    if (reach > step_ring_reach && step.rows > 0) {
      numbers +=
          4 * std::min(static_cast<double>(contents.special), static_cast<double>(reach) * cols);
    }
  }
  return {cells * (6e-9 + ((step_count + layers - 1) * number.seconds)), numbers * number.bytes};
}

}  // namespace

void offer_step_sweep(const Question& question, Method method, Attempts& attempts) {
  if (question.is(Numbers::Kind::approximate) && !question.sweep_keeps_tolerance<long double>()) {
    return;
  }
  const job::Cost cost = sweep_cost(
      question.grid.steps(), question.contents, scalar_number_cost(question),
      Corridor(question.grid, method).estimate_cells(), {question.rows(), question.cols()});
  attempts.push_back(
      {method, cost, [&question, method](job::Monitor& monitor) {
         CorridorRows source(question.grid, method);
         Waypoints waypoints(question.grid);
         return Answer{arith::with_arithmetic(question.numbers, [&](const auto& arithmetic) {
           return StepSweep(arithmetic, question.grid.steps(), question.uses(Rule::straight),
                            question.grid.start().col, question.grid.goal())
               .run(source, waypoints, monitor);
         })};
       }});
}

}  // namespace pathcount::engine
