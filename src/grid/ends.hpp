// A grid's starts or its goals, row by row.
#pragma once

#include <algorithm>
#include <vector>

#include "pathcount/grid.hpp"
#include "pathcount/window.hpp"

namespace pathcount::grid {

/// Every end is a rectangle: a cell, a side, or the whole grid.
Window cells_of(const Grid& grid, const End& end);

class Ends {
 public:
  /// Takes Grid::starts() or Grid::goals().
  Ends(const Grid& grid, const std::vector<End>& ends);

  /// The smallest rectangle that holds them all.
  [[nodiscard]] Window bounds() const { return bounds_; }

  /// Calls visit(col) once for each end in a part of a row, from left to right.
  template <class Visit>
  void for_each_in(Index row, Span cols, const Visit& visit) const {
    if (row < bounds_.first.row || row > bounds_.last.row) {
      return;
    }
    const auto visit_run = [&](Index first, Index last) {
      for (Index col = std::max(first, cols.first); col <= std::min(last, cols.last); ++col) {
        visit(col);
        cols.first = col + 1;
      }
    };
    const auto visit_sides = [&](bool from_left_edge) {
      for (const Window side : sides_) {
        if (side.contains({row, side.first.col}) && (side.first.col == 0) == from_left_edge) {
          visit_run(side.first.col, side.last.col);
        }
      }
    };
    visit_sides(true);
    for (auto at = std::lower_bound(cells_.begin(), cells_.end(), Position{row, cols.first});
         at != cells_.end() && *at <= Position{row, cols.last}; ++at) {
      visit_run(at->col, at->col);
    }
    visit_sides(false);
  }

 private:
  std::vector<Position> cells_;
  std::vector<Window> sides_;
  Window bounds_;
};

}  // namespace pathcount::grid
