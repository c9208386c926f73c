// One cell of a table, taken apart into the moves into it or out of it.
#include <algorithm>

#include "explain/tabulate.hpp"

namespace pathcount {
namespace {

using explaining::Survey;

/// It always keeps sums, which all tie unless the grid keeps the best paths.
template <class Counting>
class TermFinder {
 public:
  using Semiring = arith::LeastSum<Counting>;
  using Value = typename Semiring::Value;

  TermFinder(const Counting& counting, const Survey& survey, Explanation& result)
      : semiring_{counting},
        survey_(&survey),
        moves_(&survey.moves()),
        adder_(semiring_, survey.moves()),
        result_(&result),
        cell_(result.cell),
        monitor_(survey.options().control) {}

  void run() {
    if (survey_->seen() && moves_->grid().cell(cell_).rule != Rule::blocked) {
      if (survey_->after()) {
        ways_on_.emplace(semiring_, *survey_->after(), survey_->bands(), monitor_);
        ways_on_->load(cell_.row, monitor_);
      }
      result_->outgoing ? find_moves_out() : find_moves_in();
    }
    write_result();
  }

 private:
  /// The paths that make one move, in all states.
  struct Found {
    Position cell;
    std::size_t step = 0;
    Value paths{};
    /// For a move in: the paths up to it, and the state in which they arrive.
    Value before{};
    std::optional<grid::State> state{};
    bool has_other_states = false;
  };

  [[nodiscard]] Value lengthened(const Value& paths, Position at) const {
    Value longer{};
    arith::add_lengthened(semiring_, longer, paths, moves_->cost(at));
    return longer;
  }

  /// With the cell that the move leaves, and the move itself.
  [[nodiscard]] Value moved(const Value& paths, Position from, const grid::Move& move) const {
    Value longer{};
    adder_.add(longer, paths, from, move, moves_->cost(from));
    return longer;
  }

  /// The ways to finish a path that arrives on the cell in this state.
  [[nodiscard]] Value ways_on(grid::State state) const {
    if (ways_on_) {
      return ways_on_->rows().at({cell_, state});
    }
    return moves_->is_complete({cell_, state}) ? lengthened(semiring_.one(), cell_) : Value{};
  }

  void find_moves_out() {
    const Grid& grid = moves_->grid();
    const grid::Node start{cell_, *moves_->first_state()};
    if (result_->counts == Counts::through && !moves_->may_start(cell_)) {
      return;
    }
    if (moves_->may_end(start)) {
      own_ = lengthened(semiring_.one(), cell_);
    }
    ways_on_->rows().frame().for_each_move(start, grid.cell(cell_), [&](const grid::Move& move) {
      if (grid.cell(move.to.at).rule != Rule::blocked) {
        found_.push_back({move.to.at, move.step, moved(ways_on_->rows().at(move.to), cell_, move)});
      }
    });
  }

  void find_moves_in() {
    const sweep::Scope& scope = *survey_->before();
    if (moves_->may_start(cell_) &&
        (ways_on_ || moves_->is_complete({cell_, *moves_->first_state()}))) {
      own_ = ways_on(*moves_->first_state());
    }
    sweep::ForwardSweep<Semiring> forward(semiring_, scope);
    for (Index row = scope.area.first.row; row <= scope.area.last.row; ++row) {
      forward.advance(monitor_);
      for (Index col = scope.area.first.col;
           row + scope.reach >= cell_.row && col <= scope.area.last.col; ++col) {
        if (is_in_line({row, col})) {
          find_moves_from({row, col}, forward.at(col));
        }
      }
    }
  }

  /// A cheap test that spares asking most cells for their moves.
  [[nodiscard]] bool is_in_line(Position from) const {
    const std::vector<Step>& steps = moves_->grid().steps();
    return std::any_of(steps.begin(), steps.end(), [&](Step step) {
      return (cell_.row - from.row) * step.cols == (cell_.col - from.col) * step.rows;
    });
  }

  void find_moves_from(Position from, std::span<const Value> arrived) {
    std::vector<Found> by_step(moves_->grid().steps().size(), Found{from});
    const Cell cell = moves_->grid().cell(from);
    for (grid::State state = 0; state < arrived.size(); ++state) {
      moves_->for_each({from, state}, cell, [&](const grid::Move& move) {
        if (move.to.at == cell_) {
          Found& found = by_step[move.step];
          found.step = move.step;
          const Value paths = moved(arrived[state], from, move);
          semiring_.add(found.before, paths);
          semiring_.add(found.paths, semiring_.multiply(paths, ways_on(move.to.state)));
          found.has_other_states |= found.state.value_or(move.to.state) != move.to.state;
          found.state = move.to.state;
        }
      });
    }
    std::copy_if(by_step.begin(), by_step.end(), std::back_inserter(found_),
                 [](const Found& found) { return found.state.has_value(); });
  }

  [[nodiscard]] Term term_of(const Found& found, const Value& best) const {
    Term term{.cell = found.cell, .heading = found.step, .paths = semiring_.number(found.paths)};
    if (moves_->grid().conditions().keep) {
      if (!Semiring::is_zero(found.paths)) {
        term.sum = moves_->amount_of(found.paths.sum);
        if (const arith::SignedWide here = moves_->cost(cell_); !moves_->charges_moves()) {
          term.there_and_here = {moves_->amount_of(found.paths.sum - here),
                                 moves_->amount_of(here)};
        }
      }
      term.is_best = term.sum && found.paths.sum == best.sum;
      term.paths = term.is_best ? term.paths : semiring_.number({});
    } else if (ways_on_ && found.state && !found.has_other_states && !moves_->may_loop()) {
      term.before = semiring_.number(found.before);
      term.after = semiring_.number(ways_on(*found.state));
    }
    return term;
  }

  void write_result() {
    Value total = own_.value_or(Value{});
    for (const Found& found : found_) {
      semiring_.add(total, found.paths);
    }
    const bool among_all = ways_on_ && result_->counts == Counts::through && !result_->sums;
    const Value& best = among_all ? ways_on_->total() : total;
    for (const Found& found : found_) {
      result_->terms.push_back(term_of(found, best));
    }
    if (own_) {
      result_->own = term_of({cell_, 0, *own_}, best);
    }
    const Term whole = term_of({cell_, 0, total}, best);
    result_->total = whole.paths;
    result_->sum = whole.sum;
    result_->empty_path = own_ && found_.empty() && (!ways_on_ || result_->outgoing);
  }

  Semiring semiring_;
  const Survey* survey_;
  const grid::Moves* moves_;
  sweep::MoveAdder<Semiring> adder_;
  Explanation* result_;
  Position cell_;
  job::Monitor monitor_;
  std::optional<sweep::BackwardTable<Semiring>> ways_on_;
  std::vector<Found> found_;
  std::optional<Value> own_;
};

}  // namespace

Explanation explain(const Grid& grid, Position cell, const TableOptions& options) {
  grid::require_inside(grid, cell, "the cell");
  const TableOptions plain{.counts = options.counts,
                           .numbers = options.numbers,
                           .control = options.control,
                           .sums = options.sums};
  Survey survey(grid, plain, {cell, cell});
  explaining::plan_table(survey, {cell, cell});
  const bool is_first_stop =
      cell == grid.start() && !grid.has_several_starts() && !survey.moves().can_return();
  Explanation result{.grid = grid,
                     .counts = options.counts,
                     .numbers = options.sums ? Numbers::exact() : options.numbers,
                     .cell = cell,
                     .outgoing = options.counts == Counts::from ||
                                 (options.counts == Counts::through && is_first_stop),
                     .sums = options.sums};
  const auto find = [&](const auto& counting) { TermFinder(counting, survey, result).run(); };
  if (options.sums) {
    find(arith::Existence{});
  } else {
    sweep::with_counting(survey.moves(), options.numbers, find);
  }
  return result;
}

}  // namespace pathcount
