// The rank of a path is the sum, over its start and its moves, of the ways on after each earlier
// choice that it could have made.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <string>
#include <vector>

#include "paths/choices.hpp"

namespace pathcount::paths {

class Ranking {
 public:
  /// Refers to both. The moves have no factors. Throws LimitError.
  Ranking(const grid::Moves& moves, const Control& control);

  [[nodiscard]] const mpz_class& total() const { return total_; }
  /// Of one call to `unrank` with this many ranks, the table included.
  [[nodiscard]] job::Cost unranking_cost(double ranks) const;
  /// Every rank is below the total. All advance together, so the table is read once.
  std::vector<std::string> unrank(std::vector<mpz_class> ranks, job::Monitor& monitor);
  /// Takes what trace_path gives. Throws InputError if the path is not among the best.
  mpz_class rank(const std::vector<grid::Move>& path, job::Monitor& monitor);

 private:
  struct Walk;
  void go_on(Walk& walk, Index last_row);

  std::optional<sweep::Scope> scope_;
  std::optional<Choices> choices_;
  mpz_class total_;
  job::Cost table_cost_;
  job::Cost path_cost_;
};

}  // namespace pathcount::paths
