// How many moves of each step lead from one cell to another. With up to three steps, the solutions
// of a * first + b * second + c * third = way lie on a line, which Euclid's algorithm finds.
#pragma once

#include <gmpxx.h>

#include <array>
#include <optional>
#include <vector>

#include "arith/series.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::engine {

class MoveCounts {
 public:
  /// Empty for more than three steps, or three parallel ones. No series of the steps may return to
  /// a cell.
  static std::optional<MoveCounts> of(const std::vector<Step>& steps);

  /// The paths of an unbounded plane: a term for each solution, whose first multinomial has a part
  /// for each step. Empty if a path could have 2^32 moves.
  [[nodiscard]] std::optional<arith::Series> open_paths(Step way) const;

 private:
  /// A number of moves of each step, and then the rows and columns by which they lead.
  using Mix = std::array<mpz_class, 5>;
  static constexpr std::size_t first_axis = 3;

  /// Every way is at most one sum of these. Each has its axis, on which the later ones are 0.
  std::vector<std::pair<std::size_t, Mix>> basis_;
  /// The moves that lead nowhere, or all zeros.
  Mix loop_;
};

}  // namespace pathcount::engine
