#include "engine/waypoints.hpp"

#include <algorithm>

namespace pathcount::engine {

Waypoints::Waypoints(const Grid& grid) : first_col_(grid.start().col) {
  known_.push_back({grid.start(), Waypoint::Kind::start});
  for (const Position at : grid.via()) {
    known_.push_back({at, Waypoint::Kind::via});
  }
  known_.push_back({grid.goal(), Waypoint::Kind::goal});
}

std::vector<Waypoint> Waypoints::stops_in(const grid::RowBlock& block) {
  if (known_.empty()) {
    return stops_in_stream(block);
  }
  const auto first_from = [&](Index row) {
    return std::lower_bound(known_.begin(), known_.end(),
                            Waypoint{{row, 0}, Waypoint::Kind::start});
  };
  return {first_from(block.origin().row), first_from(block.origin().row + block.rows())};
}

std::vector<Waypoint> Waypoints::stops_in_stream(const grid::RowBlock& block) {
  std::vector<Waypoint> stops;
  const auto add = [&](Position at, Waypoint::Kind kind) {
    stops.push_back({at, kind});
    return End{at, block.cell(at.row - block.origin().row, at.col).rule == Rule::blocked};
  };
  corner_ = {block.origin().row + block.rows() - 1, block.cols() - 1};
  if (block.start || block.origin().row == 0) {
    start_ = add(block.start.value_or(Position{}), Waypoint::Kind::start);
  }
  if (block.goal || (block.last && !goal_)) {
    goal_ = add(block.goal.value_or(corner_), Waypoint::Kind::goal);
  }
  std::sort(stops.begin(), stops.end());
  return stops;
}

Grid Waypoints::outline() const {
  Grid grid(corner_.row + 1, corner_.col + 1);
  grid.set_start(start_.at);
  grid.set_goal(goal_->at);
  for (const End end : {start_, *goal_}) {
    if (end.blocked) {
      grid.set(end.at, {Rule::blocked});
    }
  }
  return grid;
}

}  // namespace pathcount::engine
