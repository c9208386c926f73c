#include "judge/generate_shapes.hpp"

#include <algorithm>

#include "problems/limits.hpp"

namespace pathcount::judge {

using problems::Case;
using problems::Mark;
using problems::Spec;

namespace {

std::vector<Mark> roads_into(Position at) {
  if (at == Position{}) {
    return {{at, problems::road_right}, {at, problems::road_down}};
  }
  return {{{at.row, at.col - 1}, problems::road_right},
          {{at.row - 1, at.col}, problems::road_down | problems::road_reversed}};
}

}  // namespace

Case fitted(const Spec& spec, Index rows, Index cols) {
  if (spec.sizes == problems::Sizes::side) {
    rows = cols = std::max(rows, cols);
  }
  Case test{std::clamp(rows, spec.min_side, spec.max_side),
            std::clamp(cols, spec.min_side, spec.max_side)};
  test.cols += !spec.single_cell && test.cells() == 1 ? 1 : 0;
  return test;
}

Case with_obstacles(const Spec& spec, Case size, std::vector<Position> obstacles, int value) {
  Case test = std::move(size);
  if (std::ssize(obstacles) < spec.min_items) {
    obstacles.push_back({0, test.cols - 1});
  }
  std::ranges::sort(obstacles);
  obstacles.erase(std::unique(obstacles.begin(), obstacles.end()), obstacles.end());
  if (spec.has_jumps()) {
    for (Index cell = 0; cell + 1 < test.cells(); ++cell) {
      if (const Position at{cell / test.cols, cell % test.cols};
          !std::ranges::binary_search(obstacles, at)) {
        test.marks.push_back({at});
      }
    }
    return test;
  }
  for (const Position at : obstacles) {
    const bool roads = spec.layout == problems::Layout::closed_roads;
    for (const Mark mark : roads ? roads_into(at) : std::vector<Mark>{{at, value}}) {
      if (fits(spec, test, mark)) {
        test.marks.push_back(mark);
      }
    }
  }
  return test;
}

}  // namespace pathcount::judge
