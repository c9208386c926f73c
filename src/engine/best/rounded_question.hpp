// A question of best paths whose sums are kept in doubles while the path is sought. The sum that is
// given is that of the path, from Moves.
#pragma once

#include <vector>

#include "engine/attempt.hpp"
#include "grid/moves.hpp"

namespace pathcount::engine {

/// Whole numbers below this add without rounding.
inline constexpr double exact_doubles = 0x1p53;
/// Where they round, and all terms have one sign, each move takes a method at most 11 * 2^-53 of
/// the sum away from the best. So a path of this many is within 1e-9 of it.
inline constexpr double most_rounded_moves = 0x1p19;

struct RoundedQuestion {
  struct Move {
    Step step;
    grid::RoundedRates::OfStep rates;
    bool has_corners;
  };

  /// Refers to the question. Throws as Moves does.
  explicit RoundedQuestion(const Question& question);

  [[nodiscard]] const Grid& grid() const { return moves.grid(); }
  [[nodiscard]] bool is_exact() const { return moves.sums().is_exact(); }
  /// No unblocked cell and no move adds less than 0, whichever sum is kept.
  [[nodiscard]] bool has_no_negative_term() const;
  [[nodiscard]] Answer answer_along(std::vector<Position> stops) const;

  grid::Moves moves;
  /// `cell` and those of `by_letter` are negated if the greatest sum is wanted.
  grid::RoundedRates rates;
  /// In the order of their letters.
  std::vector<Move> by_letter;
  Step reach;
};

}  // namespace pathcount::engine
