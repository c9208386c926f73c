// Simple paths and loops, which have no table: in order by a search, and at random or at their best
// from whichever method can number them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/attempt.hpp"
#include "engine/simple/search.hpp"

namespace pathcount::paths {

/// The letters of a path with these stops.
std::string letters_along(const Grid& grid, const std::vector<Position>& stops);

/// Gives the number of paths, their best sum, and Answer::paths_at. Throws LimitError.
class SimpleNumbering {
 public:
  SimpleNumbering(const Grid& grid, const Control& control);
  SimpleNumbering(const SimpleNumbering&) = delete;
  SimpleNumbering& operator=(const SimpleNumbering&) = delete;

  [[nodiscard]] const engine::Answer& answer() const { return answer_; }

 private:
  engine::Question question_;
  engine::Answer answer_;
};

class SimpleListing {
 public:
  /// Refers to the moves. Throws LimitError if it must keep the best paths and cannot find their
  /// sum.
  SimpleListing(const grid::Moves& moves, const Control& control);

  std::optional<std::string> next(job::Monitor& monitor);

 private:
  const grid::Moves& moves_;
  engine::SimpleSearch search_;
  /// If the grid keeps the best paths; empty if it has none.
  std::optional<mpz_class> best_sum_;
};

}  // namespace pathcount::paths
