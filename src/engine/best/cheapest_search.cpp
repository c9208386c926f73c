// The cheapest path by any steps over open and blocked cells, where no term is negative: Dijkstra's
// search back from the goals, which ends when it has passed the best start.
// Time O(steps) for each cell that is nearer to a goal than that; memory 8 bytes a cell of the rows
// that it reaches.
#include <cmath>
#include <span>
#include <tuple>

#include "engine/best/radix_queue.hpp"
#include "engine/best/rounded_question.hpp"
#include "engine/offers.hpp"
#include "engine/timings.hpp"
#include "platform/large_array.hpp"

namespace pathcount::engine {
namespace {

template <class WeightOf>
class CheapestSearch {
 public:
  CheapestSearch(const RoundedQuestion& question, WeightOf weight_of, job::Monitor& monitor)
      : question_(&question),
        grid_(&question.grid()),
        monitor_(&monitor),
        weight_of_(weight_of),
        cols_(grid_->cols()),
        rounding_(question.is_exact() ? 0 : 0x1p-51),
        sums_(static_cast<std::size_t>(grid_->rows() * cols_)) {
    for (const auto& [step, rates, has_corners] : question.by_letter) {
      moves_.push_back({step, (step.rows * cols_) + step.cols, rates.own,
                        rates.of_ends + question.rates.cell, rates.of_ends, has_corners});
    }
  }

  std::optional<Answer> run() {
    search();
    if (std::isinf(best_sum_)) {
      return Answer{};
    }
    if (question_->is_exact() && best_sum_ >= exact_doubles) {
      return std::nullopt;
    }
    std::vector<Position> stops = walk();
    if (!question_->is_exact() && static_cast<double>(stops.size()) > most_rounded_moves) {
      return std::nullopt;
    }
    return question_->answer_along(std::move(stops));
  }

 private:
  /// No sum is less, so no move reaches such a cell.
  static constexpr double blocked = -1;

  /// The neighbours of so many cells fit the first-level cache.
  static constexpr std::size_t group = 64;

  struct Move {
    Step step;
    Index offset;
    double own;
    /// For each 1 in the weight of the cell that it leaves, and of the one that it reaches.
    double of_source;
    double of_target;
    bool has_corners;
  };

  [[nodiscard]] Index index_of(Position at) const { return (at.row * cols_) + at.col; }
  double& sum_at(Index index) { return sums_[static_cast<std::size_t>(index)]; }

  /// Rows are filled as the search nears them, so that the memory of the others is never touched.
  void prepare(Span rows) {
    constexpr Index rows_at_once = 16;
    const auto fill = [&](Index top, Index count) {
      GridStorage::copy_rows(*grid_, {top, 0}, count, cols_, block_);
      std::fill_n(&sum_at(top * cols_), count * cols_, HUGE_VAL);
      for (Index row = 0; row < count; ++row) {
        grid::for_each_bit(block_.bits(grid::Plane::blocked, row), {0, cols_ - 1},
                           [&](Index col) { sum_at(index_of({top + row, col})) = blocked; });
      }
    };
    while (ready_.first > std::max<Index>(rows.first, 0)) {
      const Index count = std::min(rows_at_once, ready_.first);
      fill(ready_.first -= count, count);
    }
    while (ready_.last < std::min(rows.last, grid_->rows() - 1)) {
      const Index count = std::min(rows_at_once, grid_->rows() - 1 - ready_.last);
      fill(std::exchange(ready_.last, ready_.last + count) + 1, count);
    }
  }

  /// The sum from a cell by the move, to a cell from which it is `rest`. Reals are rounded down, so
  /// that no error hides on a path that is not taken.
  [[nodiscard]] double before(const Move& move, Index from, double rest, double its_weight) const {
    return std::max(rest, (rest * (1 - rounding_)) + (move.own + (move.of_target * its_weight) +
                                                      (move.of_source * weight_of_(from))));
  }

  bool is_barred(const Move& move, Index from) {
    return move.has_corners && (sum_at(from + move.step.cols) == blocked ||
                                sum_at(from + move.offset - move.step.cols) == blocked);
  }

  void begin_at_goals() {
    const Window goals = question_->moves.goal_bounds();
    ready_ = {goals.first.row, goals.first.row - 1};
    prepare({goals.first.row, goals.last.row});
    for (Index row = goals.first.row; row <= goals.last.row; ++row) {
      question_->moves.for_each_goal(row, {0, cols_ - 1}, [&](Index col) {
        if (const Index index = index_of({row, col}); sum_at(index) != blocked) {
          // The sign of a zero would put it last in the queue.
          sum_at(index) = std::abs(question_->rates.cell * weight_of_(index));
          queue_.push(
              {sum_at(index), static_cast<std::int32_t>(row), static_cast<std::int32_t>(col)});
        }
      });
    }
  }

  void search() {
    begin_at_goals();
    std::vector<Reached> batch;
    double taken = 0;
    for (queue_.take(batch); !batch.empty() && queue_.least() <= best_sum_; queue_.take(batch)) {
      for (std::size_t first = 0; first < batch.size(); first += group) {
        const auto cells = std::span(batch).subspan(first, std::min(group, batch.size() - first));
        monitor_->report(std::min(1.0, taken / static_cast<double>(sums_.size())));
        taken += static_cast<double>(cells.size());
        for (const Reached& cell : std::span<const Reached>(improved_.data(), settle(cells))) {
          queue_.push(cell);
        }
      }
    }
  }

  /// Returns the end of the neighbours that it has improved.
  Reached* settle(std::span<const Reached> cells) {
    const Step reach = question_->reach;
    const Window starts = question_->moves.start_bounds();
    const Window inner{{reach.rows, reach.cols},
                       {grid_->rows() - 1 - reach.rows, cols_ - 1 - reach.cols}};
    for (const Reached& cell : cells) {
      prefetch(cell);
    }
    Reached* improved = improved_.data();
    for (const Reached& cell : cells) {
      const Position at{cell.row, cell.col};
      if (sum_at(index_of(at)) < cell.sum) {
        continue;
      }
      if (starts.contains(at) && std::tie(cell.sum, at) < std::tie(best_sum_, best_start_) &&
          grid_->is_start(at)) {
        best_sum_ = cell.sum;
        best_start_ = at;
      }
      if (at.row - reach.rows < ready_.first || at.row + reach.rows > ready_.last) {
        prepare({at.row - reach.rows, at.row + reach.rows});
      }
      improved = inner.contains(at) ? spread<false>(cell, improved) : spread<true>(cell, improved);
    }
    return improved;
  }

  /// The cells of a batch lie far apart, each with its neighbours in three rows.
  [[gnu::always_inline]] void prefetch(const Reached& cell) {
    for (const Index row :
         {std::max(cell.row - 1, 0), cell.row, std::min(cell.row + 1, last_row_)}) {
      __builtin_prefetch(&sum_at(index_of({row, cell.col})));
      weight_of_.prefetch(index_of({row, cell.col}));
    }
  }

  /// Whether a sum improves is unpredictable, so that is no branch.
  template <bool NearEdge>
  Reached* spread(const Reached cell, Reached* improved) {
    const Index to = index_of({cell.row, cell.col});
    const double weight = weight_of_(to);
    for (const Move& move : moves_) {
      const Position source{cell.row - move.step.rows, cell.col - move.step.cols};
      const Index from = to - move.offset;
      if ((NearEdge && !grid_->contains(source)) || is_barred(move, from)) {
        continue;
      }
      const double sum = before(move, from, cell.sum, weight);
      const double known = sum_at(from);
      *improved = {sum, static_cast<std::int32_t>(source.row),
                   static_cast<std::int32_t>(source.col)};
      improved += sum < known ? 1 : 0;
      sum_at(from) = std::min(sum, known);
    }
    return improved;
  }

  /// Takes the first move that keeps the sum. It turns back only out of a loop that adds nothing.
  std::vector<Position> walk() {
    struct Stop {
      Position at;
      /// The most that may still be added, with this cell.
      double sum;
      std::size_t tried = 0;
    };
    std::vector<Stop> path;
    const auto enter = [&](Position at) {
      prepare({at.row - question_->reach.rows, at.row + question_->reach.rows});
      path.push_back({at, std::exchange(sum_at(index_of(at)), HUGE_VAL) * (1 + rounding_)});
      return grid_->is_goal(at) &&
             question_->rates.cell * weight_of_(index_of(at)) <= path.back().sum;
    };
    for (bool has_ended = enter(best_start_); !has_ended;) {
      Stop& last = path.back();
      if (last.tried == moves_.size()) {
        path.pop_back();
        continue;
      }
      const Move& move = moves_[last.tried++];
      const Position next = grid::advance(last.at, move.step, 1);
      const Index from = index_of(last.at);
      const Index to = from + move.offset;
      has_ended = grid_->contains(next) && sum_at(to) != blocked && !is_barred(move, from) &&
                  before(move, from, sum_at(to), weight_of_(to)) <= last.sum && enter(next);
    }
    std::vector<Position> stops(path.size());
    std::ranges::transform(path, stops.begin(), &Stop::at);
    return stops;
  }

  const RoundedQuestion* question_;
  const Grid* grid_;
  job::Monitor* monitor_;
  WeightOf weight_of_;
  Index cols_;
  std::int32_t last_row_ = static_cast<std::int32_t>(grid_->rows() - 1);
  double rounding_;
  std::vector<Move> moves_;
  /// The least that is known from each cell to a goal, with both.
  platform::LargeArray<double> sums_;
  Span ready_;
  grid::RowBlock block_;
  RadixQueue queue_;
  std::vector<Reached> improved_{(group * max_steps) + 1};
  double best_sum_ = HUGE_VAL;
  Position best_start_;
};

}  // namespace

void offer_cheapest_search(const Question& question, Offers& offers) {
  const Grid& grid = question.grid;
  if (grid.conditions().keep != Keep::min) {
    return;
  }
  const RoundedQuestion rounded(question);
  if (!rounded.has_no_negative_term()) {
    return;
  }
  const double cells = grid::cell_count(grid::all_cells(grid));
  const auto steps = static_cast<double>(grid.steps().size());
  // The frontier of a map is about as long as its sides.
  const double waiting = grid::Ends::goals_of(grid).size() +
                         std::min(cells, steps * static_cast<double>(grid.rows() + grid.cols()));
  const job::Cost cost{cells * (timing::searched_sum + (steps * timing::searched_step)),
                       (cells * sizeof(double)) + (waiting * 4 * sizeof(Reached))};
  const auto run = [rounded](job::Monitor& monitor) {
    return rounded.rates.with_weights(
        [&](auto weight_of) { return CheapestSearch(rounded, weight_of, monitor).run(); });
  };
  // It gives nothing if an exact sum passes 2^53, or a path with a real one is very long.
  offers.add(cost, run, true);
}

}  // namespace pathcount::engine
