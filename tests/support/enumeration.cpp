#include "support/enumeration.hpp"

#include <algorithm>

namespace pathcount::testing {
namespace {

bool may_take(Cell cell, Step step, const Walk& walk) {
  return cell.rule == Rule::open || cell.rule == Rule::jump ||
         (cell.rule == Rule::straight && (walk.steps.empty() || walk.steps.back() == step)) ||
         (cell.rule == Rule::right_only && step == Step{0, 1}) ||
         (cell.rule == Rule::down_only && step == Step{1, 0});
}

void extend(const Grid& grid, Walk& walk, std::vector<Walk>& found) {
  const Position at = walk.stops.back();
  if (!grid.contains(at) || grid.cell(at).rule == Rule::blocked) {
    return;
  }
  if (at == grid.goal()) {
    if (std::includes(walk.stops.begin(), walk.stops.end(), grid.via().begin(), grid.via().end())) {
      found.push_back(walk);
    }
    return;
  }
  const Cell cell = grid.cell(at);
  const Index times = cell.rule == Rule::jump ? cell.jump : 1;
  for (const Step step : grid.steps()) {
    if (may_take(cell, step, walk)) {
      walk.stops.push_back({at.row + (times * step.rows), at.col + (times * step.cols)});
      walk.steps.push_back(step);
      extend(grid, walk, found);
      walk.stops.pop_back();
      walk.steps.pop_back();
    }
  }
}

}  // namespace

std::vector<Walk> enumerate_paths(const Grid& grid) {
  Walk walk{.stops = {grid.start()}, .steps = {}};
  std::vector<Walk> found;
  extend(grid, walk, found);
  return found;
}

}  // namespace pathcount::testing
