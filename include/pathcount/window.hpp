// A rectangle of cells.
#pragma once

#include "pathcount/grid.hpp"

namespace pathcount {

/// Both corners are included.
struct Window {
  Position first{};
  Position last{};

  [[nodiscard]] Index rows() const { return last.row - first.row + 1; }
  [[nodiscard]] Index cols() const { return last.col - first.col + 1; }
  [[nodiscard]] bool contains(Position at) const {
    return first.row <= at.row && at.row <= last.row && first.col <= at.col && at.col <= last.col;
  }
  bool operator==(const Window&) const = default;
};

}  // namespace pathcount
