// The straight edges, of the grid or of its region, that some path would cross if they were gone.
#pragma once

#include <optional>
#include <vector>

#include "pathcount/grid.hpp"

namespace pathcount::engine {

/// Neither overflows while every part is below 2^31.
constexpr Index dot(Step left, Step right) {
  return (left.rows * right.rows) + (left.cols * right.cols);
}
constexpr Index cross(Step left, Step right) {
  return (left.rows * right.cols) - (left.cols * right.rows);
}
constexpr Step way_between(Position from, Position to) {
  return {to.row - from.row, to.col - from.col};
}

struct Wall {
  /// It points outwards, and its parts share no factor.
  Step normal;
  Index bound = 0;

  /// 0 on the wall, and negative beyond it.
  [[nodiscard]] Index gap(Position at) const { return bound - dot(normal, {at.row, at.col}); }
  /// What a step adds to the gap.
  [[nodiscard]] Index rise(Step step) const { return -dot(normal, step); }
};

/// None, one, or two that face each other. Empty for any other region, or if a factor of an
/// inequality in lowest terms is over 2^24. The lone start and goal must be inside the region.
std::optional<std::vector<Wall>> walls_in_reach(const Grid& grid);

}  // namespace pathcount::engine
