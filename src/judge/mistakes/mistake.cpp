#include "judge/mistakes/mistake.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "problems/describe.hpp"

namespace pathcount::judge {

MistakeText text_of(Mistake mistake, const problems::Spec& spec) {
  const std::string& row = spec.about.row_axis.label;
  const std::string& col = spec.about.col_axis.label;
  const auto found = std::ranges::find(spec.cells, Rule::straight, &Cell::rule);
  const std::string straight =
      found == spec.cells.end() ? ""
                                : write_value(spec, static_cast<int>(found - spec.cells.begin()));
  const Phrase by_heading{
      "Keep two counts a cell, by the direction of arrival, and on a {} pass each straight on.",
      straight};
  // In the order of Mistake.
  const auto texts = std::to_array<MistakeText>({
      {"swapped-axes",
       {"Each {} {} is taken for [row, column], but {} is the column.", spec.item,
        problems::write_pair(spec.about, row, col), col},
       {"In a table with a list for each row, mark table[{0}][{1}], not table[{1}][{0}].", row,
        col}},
      {"zero-based",
       "Coordinates are taken as counted from 0, but they count from 1.",
       {"Subtract 1 from {} and {} before you use them as indexes.", col, row}},
      {"edge-ignores-blocks", "The first row or column is filled with 1 even past a blocked cell.",
       "Stop filling at the first blocked cell: no path reaches the cells after it."},
      {"marker-leak", "The -1 that marks a blocked cell is used as a number of paths.",
       "Set a blocked cell to 0 when you reach it, or keep the marks in a table of their own."},
      {"four-directions", "Paths that move up or left are counted too.",
       "Move only right and down, even where that leaves no path at all."},
      {"straight-as-open",
       {"Paths turn on cells marked {}, where they must go straight on.", straight},
       by_heading},
      {"straight-as-blocked",
       {"Cells marked {} are treated as blocked, but paths may cross them straight.", straight},
       by_heading},
      {"double-count",
       "Every path is counted twice: the start or the goal counts once for each direction.",
       "Begin with one path in all, and add the goal's two counts only if they are of arrivals."},
      {"goal-self-jump", "The 0 on the goal is used as a jump, which lands on the goal again.",
       "Make no jump from a cell that holds 0."},
      {"missing-modulus",
       "The answer is not reduced by the modulus. A judge may show this as a failed efficiency "
       "test.",
       "Take the remainder of the whole sum, (a + b) % M, after every addition, the last one "
       "included."},
      {"wrong-modulus", "The answer is reduced by a modulus that this problem does not ask for.",
       "Copy the modulus from this problem's statement, or use none if it gives none."},
      {"overflow-32", "The counts overflow a 32-bit integer.",
       "Use 64-bit integers and, if there is a modulus, take the remainder after every addition."},
      {"overflow-64", "The counts overflow a 64-bit integer.",
       "Take the remainder after every addition or, if there is no modulus, use big integers."},
      {"double-rounding", "The counts are held in floating point, which rounds them above 2^53.",
       "Use integers (BigInt in JavaScript), or reduce after every addition if there is a modulus. "
       "In Python, 1e9 + 7 is not an integer."},
      {"single-cell", "This failure happens only on a grid of one cell.",
       "Handle the case in which the start is the goal: one path, of one cell."},
      {"single-line", "This failure happens only on grids of one row or one column.",
       "Check each index and special case that assumes a second row or column."},
      {"exponential",
       "The time multiplies with each added row and column: paths are walked one by one.",
       "Compute each cell once and store it, with a mark for \"not computed\" that no answer can "
       "equal."},
      {"exponential",
       "The memo takes 0 for \"not computed\". Here the right value of many cells is 0, so they "
       "are computed again for every path.",
       "Mark \"not computed\" with a value that is never an answer, such as -1, and test for "
       "that."},
      {"stale-state",
       "This input passes alone and fails after an earlier call, so something survives a call.",
       "Create or clear every table, memo and counter at the start of the function, or of each "
       "case."},
      {"undefined-behaviour",
       "The language does not define what this does, so another compiler or input may fail.",
       "Keep every index within its array, and every number within its type."},
  });

  static_assert(std::tuple_size_v<decltype(texts)> ==
                static_cast<std::size_t>(Mistake::undefined_behaviour) + 1);
  return texts.at(static_cast<std::size_t>(mistake));
}

}  // namespace pathcount::judge
