#include "explain/path_order.hpp"

#include <algorithm>

#include "explain/path_text.hpp"
#include "explain/sweep_cost.hpp"

namespace pathcount {
namespace {

/// A table up to this size is held whole, which makes every later question cheap.
constexpr double ample_bytes = 0x1p28;

Window box_of(const Grid& grid) { return {grid.start(), grid.goal()}; }

double most_moves(const Grid& grid) {
  return static_cast<double>(box_of(grid).rows() + box_of(grid).cols());
}

}  // namespace

MoveOrder::MoveOrder(const Grid& grid) : grid_(&grid), letters_(letters_of(grid)) {}

const std::vector<Move>& MoveOrder::moves(Position from, grid::Heading heading) {
  moves_.clear();
  grid::for_each_move(*grid_, from, heading, [&](Position to, std::size_t step) {
    if (grid::precedes(to, grid_->goal()) && !grid::skips_via(*grid_, from, to)) {
      const auto later = std::find_if(moves_.begin(), moves_.end(), [&](const Move& move) {
        return move.letter > letters_[step];
      });
      moves_.insert(later, {to, step, letters_[step]});
    }
  });
  return moves_;
}

Ranking::Ranking(const Grid& grid, const Control& control) : grid_(&grid), order_(grid) {
  if (!grid::stops_are_feasible(grid)) {
    return;
  }
  const job::Budget budget(control);
  const Scope scope = scope_of(grid, box_of(grid), Counts::through);
  const double one_path = unranking_cost(1).bytes;
  const Banding banding = choose_banding(scope, value_cost(grid, scope.area, Numbers::exact()),
                                         ample_bytes, one_path, budget);
  budget.require(banding.cost, "the exact table for ranking paths",
                 "use --list, which needs no counts");
  job::Monitor monitor(control);
  table_.emplace(arith::ExactArithmetic{}, scope, banding.band_rows, monitor);
  total_ = table_->after(grid.start(), 0);
  table_cost_ = {table_->is_whole() ? 0 : banding.cost.seconds / 2, banding.cost.bytes - one_path};
}

job::Cost Ranking::unranking_cost(double ranks) const {
  const ValueCost value = value_cost(*grid_, box_of(*grid_), Numbers::exact());
  const double moves = most_moves(*grid_);
  return {.seconds = table_cost_.seconds + (ranks * moves * (5e-8 + value.seconds)),
          .bytes = table_cost_.bytes + (ranks * (value.bytes + (2 * moves) + 80))};
}

std::vector<std::string> Ranking::unrank(std::vector<mpz_class> ranks, job::Monitor& monitor) {
  const Position goal = grid_->goal();
  std::vector<std::string> paths(ranks.size());
  std::vector<Move> walkers(ranks.size(), {.to = grid_->start()});
  for (Index row = grid_->start().row; row <= goal.row;) {
    const Index last_row = table_->load(row, monitor);
    const double share =
        static_cast<double>(row - grid_->start().row) / static_cast<double>(box_of(*grid_).rows());
    for (std::size_t index = 0; index < ranks.size(); ++index) {
      monitor.report(share);
      for (Move& at = walkers[index]; at.to != goal && at.to.row <= last_row;) {
        const grid::Heading heading = paths[index].empty() ? grid::Heading() : at.step;
        for (const Move& move : order_.moves(at.to, heading)) {
          const mpz_class& ways = table_->after(move.to, move.step);
          if (ranks[index] < ways) {
            at = move;
            break;
          }
          ranks[index] -= ways;
        }
        paths[index] += at.letter;
      }
    }
    row = last_row + 1;
  }
  return paths;
}

mpz_class Ranking::rank(std::string_view path, job::Monitor& monitor) {
  mpz_class earlier;
  Position at = grid_->start();
  grid::Heading heading;
  for (const char letter : path) {
    table_->load(at.row, monitor);
    for (const Move& move : order_.moves(at, heading)) {
      if (move.letter == letter || move.letter == letter - 'a' + 'A') {
        at = move.to;
        heading = move.step;
        break;
      }
      earlier += table_->after(move.to, move.step);
    }
  }
  return earlier;
}

Listing::Listing(const Grid& grid, const Control& control) : grid_(&grid), order_(grid) {
  if (!grid::stops_are_feasible(grid)) {
    return;
  }
  const job::Budget budget(control);
  const Scope scope = scope_of(grid, box_of(grid), Counts::through);
  const Banding banding = choose_banding(scope, existence_cost, ample_bytes,
                                         most_moves(grid) * 2 * sizeof(Move), budget);
  budget.require(banding.cost, "listing paths", "choose a smaller grid");
  job::Monitor monitor(control);
  table_.emplace(ExistenceArithmetic{}, scope, banding.band_rows, monitor);
}

bool Listing::extend(char after, job::Monitor& monitor) {
  const Position at = path_.empty() ? grid_->start() : path_.back().to;
  for (const Move& move : order_.moves(at, path_.empty() ? grid::Heading() : path_.back().step)) {
    if (move.letter > after) {
      table_->load(at.row, monitor);
      if (!ExistenceArithmetic::is_zero(table_->after(move.to, move.step))) {
        path_.push_back(move);
        return true;
      }
    }
  }
  return false;
}

std::optional<std::string> Listing::next(job::Monitor& monitor) {
  monitor.report(std::nullopt);
  while (table_) {
    const Position at = path_.empty() ? grid_->start() : path_.back().to;
    if (at == grid_->goal() && !on_given_path_) {
      on_given_path_ = true;
      std::string letters(path_.size(), 0);
      std::transform(path_.begin(), path_.end(), letters.begin(),
                     [](const Move& move) { return move.letter; });
      return letters;
    }
    if (extend(tried_, monitor)) {
      tried_ = 0;
      on_given_path_ = false;
    } else if (path_.empty()) {
      table_.reset();
    } else {
      tried_ = path_.back().letter;
      path_.pop_back();
    }
  }
  return std::nullopt;
}

}  // namespace pathcount
