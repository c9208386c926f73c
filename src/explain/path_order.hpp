// The paths in alphabetical order. The rank of a path is the sum, over its moves, of the ways on
// after each move with an earlier letter that it could have made.
#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "arith/arithmetic.hpp"
#include "explain/arrivals.hpp"
#include "explain/onward.hpp"
#include "job/budget.hpp"

namespace pathcount {

struct Move {
  Position to;
  std::size_t step = 0;
  char letter = 0;
};

/// The moves that a path from the start to the goal may make, in the order of their letters.
class MoveOrder {
 public:
  explicit MoveOrder(const Grid& grid);
  /// The result lasts until the next call.
  const std::vector<Move>& moves(Position from, grid::Heading heading);

 private:
  const Grid* grid_;
  std::string letters_;
  std::vector<Move> moves_;
};

/// Both classes refer to the grid and the control, and throw LimitError when they are made.
class Ranking {
 public:
  Ranking(const Grid& grid, const Control& control);

  [[nodiscard]] const mpz_class& total() const { return total_; }
  /// Of one call to `unrank` with this many ranks, the table included.
  [[nodiscard]] job::Cost unranking_cost(double ranks) const;
  /// Every rank is below the total. All advance together, so the table is read once.
  std::vector<std::string> unrank(std::vector<mpz_class> ranks, job::Monitor& monitor);
  /// The path is legal, in either case.
  mpz_class rank(std::string_view path, job::Monitor& monitor);

 private:
  const Grid* grid_;
  MoveOrder order_;
  std::optional<OnwardTable<arith::ExactArithmetic>> table_;
  mpz_class total_;
  job::Cost table_cost_;
};

/// A depth-first walk that never enters a cell with no way on.
class Listing {
 public:
  Listing(const Grid& grid, const Control& control);

  std::optional<std::string> next(job::Monitor& monitor);

 private:
  /// Makes the first useful move whose letter comes after `after`, if there is one.
  bool extend(char after, job::Monitor& monitor);

  const Grid* grid_;
  MoveOrder order_;
  std::optional<OnwardTable<ExistenceArithmetic>> table_;
  std::vector<Move> path_;
  /// The walk goes on from `path_` with a later letter than this.
  char tried_ = 0;
  bool on_given_path_ = false;
};

}  // namespace pathcount
