#include "judge/mistakes/mistake.hpp"

#include <array>
#include <cstddef>

namespace pathcount::judge {
namespace {

struct MistakePatterns {
  const char* id;
  const char* cause;
  const char* fix;
};

/// In the order of Mistake.
constexpr auto mistake_patterns = std::to_array<MistakePatterns>({
    {"swapped-axes", "A puddle [x, y] is taken for [row, column], but x is the column.",
     "In a table of n rows and m columns, mark table[y][x], not table[x][y]."},
    {"zero-based", "Coordinates are taken as counted from 0, but they count from 1.",
     "Subtract 1 from x and y before you use them as indexes."},
    {"edge-ignores-blocks", "The first row or column is filled with 1 even past a blocked cell.",
     "Stop filling at the first blocked cell: no path reaches the cells after it."},
    {"marker-leak", "The -1 that marks a blocked cell is used as a number of paths.",
     "Set a blocked cell to 0 when you reach it, or keep the marks in a table of their own."},
    {"four-directions", "Paths that move up or left are counted too.",
     "Move only right and down, even where that leaves no path at all."},
    {"straight-as-open", "Paths turn on cells marked 2, where they must go straight on.",
     "Keep two counts a cell, by the direction of arrival, and on a 2 pass each straight on."},
    {"straight-as-blocked",
     "Cells marked 2 are treated as blocked, but paths may cross them straight.",
     "Keep two counts a cell, by the direction of arrival, and on a 2 pass each straight on."},
    {"double-count",
     "Every path is counted twice: the start or the goal counts once for each direction.",
     "Begin with one path in all, and add the goal's two counts only if they are of arrivals."},
    {"goal-self-jump", "The 0 on the goal is used as a jump, which lands on the goal again.",
     "Make no jump from a cell that holds 0."},
    {"missing-modulus",
     "The answer is not reduced by the modulus. A judge may show this as a failed efficiency test.",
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
     "The memo takes 0 for \"not computed\". Here the right value of many cells is 0, so they are "
     "computed again for every path.",
     "Mark \"not computed\" with a value that is never an answer, such as -1, and test for that."},
    {"stale-state",
     "This input passes alone and fails after an earlier call, so something survives a call.",
     "Create or clear every table, memo and counter at the start of the function, or of each "
     "case."},
    {"undefined-behaviour",
     "The language does not define what this does, so another compiler or input may fail.",
     "Keep every index within its array, and every number within its type."},
});

static_assert(mistake_patterns.size() ==
              static_cast<std::size_t>(Mistake::undefined_behaviour) + 1);

}  // namespace

MistakeText text_of(Mistake mistake) {
  const auto& [id, cause, fix] = mistake_patterns.at(static_cast<std::size_t>(mistake));
  return {id, cause, fix};
}

}  // namespace pathcount::judge
