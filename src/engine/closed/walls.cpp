#include "engine/closed/walls.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "arith/wide.hpp"

namespace pathcount::engine {
namespace {

/// The path that comes nearest to a wall makes all its moves towards it first. How far they take it
/// is linear in the numbers of moves, so with fractions allowed it is greatest where only two steps
/// are used. With one step, the path is straight and stays inside.
bool is_in_reach(const Wall& wall, const Grid& grid) {
  const Step way = way_between(grid.start(), grid.goal());
  const auto approach = [&](Step step) {
    return arith::SignedWide{std::max<Index>(-wall.rise(step), 0)};
  };
  const arith::SignedWide beyond = arith::SignedWide{wall.gap(grid.start())} + 1;
  for (const Step first : grid.steps()) {
    for (const Step second : grid.steps()) {
      // Each number of moves is times the determinant.
      const Index determinant = cross(first, second);
      const Index firsts = cross(way, second);
      const Index seconds = cross(first, way);
      if (determinant > 0 && firsts >= 0 && seconds >= 0 &&
          (firsts * approach(first)) + (seconds * approach(second)) >= beyond * determinant) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

std::optional<std::vector<Wall>> walls_in_reach(const Grid& grid) {
  // So a cell's product with a normal is below 2^56, and a bound past `far` excludes no cell.
  constexpr Index largest_factor = Index{1} << 24U;
  constexpr Index far = Index{1} << 56U;
  if (!grid.row_spans().empty()) {
    return std::nullopt;
  }
  std::vector<Inequality> lines = grid.within();
  lines.insert(lines.end(),
               {{-1, 0, 0}, {0, -1, 0}, {1, 0, grid.rows() - 1}, {0, 1, grid.cols() - 1}});
  std::vector<Wall> walls;
  for (const auto [rows, cols, bound] : lines) {
    if (std::min(rows, cols) == std::numeric_limits<Index>::min()) {
      return std::nullopt;
    }
    const Index common = std::gcd(rows, cols);
    if (common == 0) {
      continue;
    }
    const Wall wall{{rows / common, cols / common},
                    std::min((bound / common) - (bound % common < 0 ? 1 : 0), far)};
    if (std::max(std::abs(wall.normal.rows), std::abs(wall.normal.cols)) > largest_factor) {
      return std::nullopt;
    }
    const auto parallel = std::find_if(
        walls.begin(), walls.end(), [&](const Wall& other) { return other.normal == wall.normal; });
    if (parallel != walls.end()) {
      parallel->bound = std::min(parallel->bound, wall.bound);
    } else if (wall.bound < far && is_in_reach(wall, grid)) {
      walls.push_back(wall);
    }
    if (walls.size() > 2 || (walls.size() == 2 && cross(walls[0].normal, walls[1].normal) != 0)) {
      return std::nullopt;
    }
  }
  return walls;
}

}  // namespace pathcount::engine
