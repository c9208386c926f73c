// Which cells can be reached on one leg of a path: from one stop (the start or a via cell) to the
// next. Each way of finding out spends from an allowance of estimated seconds, and gives nothing if
// that runs out.
#pragma once

#include <optional>

#include "pathcount/grid.hpp"
#include "pathcount/table.hpp"

namespace pathcount {

/// Bit i stands for arriving by step i of Grid::steps().
using Headings = unsigned;

struct Leg {
  Window area;
  /// Those by which a path may have arrived on the first cell. All, on the start.
  Headings headings = 0;
};

struct Reach {
  /// Those by which the far end of the leg is reached; none if it is not.
  Headings headings = 0;
  /// Of the cells reached, the one nearest to the far end, and the lowest if several are.
  Position nearest;
  /// The last row and the last column with a cell that is reached.
  Position extent;

  explicit Reach(Position first) : nearest(first), extent(first) {}
  /// For a cell that is reached going forward.
  void include(Position at);
};

/// Row by row: 64 cells at a time under the default steps without jumps, and otherwise one.
std::optional<Reach> reach_by_rows(const Grid& grid, Leg leg, double& seconds);

/// Cell by cell, in time that does not depend on the size of the grid.
std::optional<Reach> reach_by_search(const Grid& grid, Leg leg, double& seconds);

/// If the last cell cannot be reached from the first with any heading, the cell nearest to the
/// first from which it can.
std::optional<Position> sealed_end(const Grid& grid, Window area, double& seconds);

}  // namespace pathcount
