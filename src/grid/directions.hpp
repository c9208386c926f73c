// Where a set of steps can lead, whatever the cells hold.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "pathcount/grid.hpp"
#include "pathcount/window.hpp"

namespace pathcount::grid {

/// A total order of cells in which every step goes forwards: by `major`, and then by `minor`, each
/// taken as a dot product. It exists exactly when no series of steps returns to a cell.
struct StepOrder {
  Step major;
  Step minor;

  /// Cannot overflow: each product is below 2^62.
  [[nodiscard]] std::pair<Index, Index> key(Position at) const {
    return {(major.rows * at.row) + (major.cols * at.col),
            (minor.rows * at.row) + (minor.cols * at.col)};
  }
};

/// Row by row from the top, if the steps allow that.
std::optional<StepOrder> order_of(const std::vector<Step>& steps);

/// The cells that are in both, if any.
std::optional<Window> overlap(Window one, Window other);

/// A rectangle that holds every path from a cell of `from` to a cell of `to`. Empty if the
/// directions of the steps allow none.
std::optional<Window> area_between(const Grid& grid, Window from, Window to);

/// The same, from the grid's starts to its goals.
std::optional<Window> area_of_paths(const Grid& grid);

/// A bound on the moves of a path inside the area that never returns to a cell.
double most_moves(const std::vector<Step>& steps, Window area);

inline double cell_count(Window area) {
  return static_cast<double>(area.rows()) * static_cast<double>(area.cols());
}

inline Window all_cells(const Grid& grid) { return {{}, {grid.rows() - 1, grid.cols() - 1}}; }

/// Calls visit(at) for each cell, row by row.
template <class Visit>
void for_each_cell(Window area, const Visit& visit) {
  for (Index row = area.first.row; row <= area.last.row; ++row) {
    for (Index col = area.first.col; col <= area.last.col; ++col) {
      visit(Position{row, col});
    }
  }
}

}  // namespace pathcount::grid
