#include "engine/blocks/waypoints.hpp"

#include <algorithm>

namespace pathcount::engine {
namespace {

/// A side is several ends, since a stream may have more rows than one.
std::optional<grid::Ends> several_of(const Grid& overlay, const std::vector<End>& ends) {
  if (ends.size() > 1 || (!ends.empty() && std::holds_alternative<Side>(ends.front()))) {
    return grid::Ends(overlay, ends, "the cell");
  }
  return std::nullopt;
}

}  // namespace

Waypoints::Waypoints(const Grid& grid) : corner_{grid.rows() - 1, grid.cols() - 1} {
  if (grid.has_several_starts()) {
    several_starts_ = grid::Ends::starts_of(grid);
  }
  if (grid.has_several_goals()) {
    several_goals_ = grid::Ends::goals_of(grid);
  }
  add_cells(grid);
}

Waypoints::Waypoints(const Grid& overlay, const Overrides& overrides)
    : several_starts_(several_of(overlay, overrides.starts)),
      several_goals_(several_of(overlay, overrides.goals)),
      is_stream_(true),
      reads_start_(overrides.starts.empty()),
      reads_goal_(overrides.goals.empty()) {
  add_cells(overlay);
}

void Waypoints::add_cells(const Grid& grid) {
  if (!several_starts_ && !reads_start_) {
    cells_.push_back({grid.start(), Waypoint::Kind::start});
  }
  if (!several_goals_ && !reads_goal_) {
    cells_.push_back({grid.goal(), Waypoint::Kind::goal});
  }
  for (const Position at : grid.via()) {
    cells_.push_back({at, Waypoint::Kind::via});
  }
  std::ranges::sort(cells_);
}

std::vector<Waypoint> Waypoints::in(const grid::RowBlock& block) {
  const Index top = block.origin().row;
  const auto first_from = [&](Index row) {
    return std::lower_bound(cells_.begin(), cells_.end(),
                            Waypoint{{row, 0}, Waypoint::Kind::start});
  };
  std::vector<Waypoint> found(first_from(top), first_from(top + block.rows()));
  if (is_stream_) {
    corner_ = {block.last ? top + block.rows() - 1 : max_side, block.cols() - 1};
    add_markers(block, found);
    for (const Waypoint& each : found) {
      if (block.cell(each.at.row - top, each.at.col).rule == Rule::blocked) {
        blocked_.push_back(each.at);
      }
    }
  }
  std::ranges::sort(found);
  return found;
}

void Waypoints::add_markers(const grid::RowBlock& block, std::vector<Waypoint>& found) {
  if (reads_start_ && (block.start || block.origin().row == 0)) {
    start_marker_ = block.start.value_or(Position{});
    found.push_back({start_marker_, Waypoint::Kind::start});
  }
  if (reads_goal_ && (block.goal || (block.last && !goal_marker_))) {
    goal_marker_ = block.goal.value_or(corner_);
    found.push_back({*goal_marker_, Waypoint::Kind::goal});
  }
}

std::vector<std::uint64_t> Waypoints::bits(Waypoint::Kind kind, const grid::RowBlock& block,
                                           std::span<const Waypoint> lone) const {
  const Position corner = block.origin();
  const Span cols{corner.col, corner.col + block.cols() - 1};
  const Index stride = grid::words_for(block.cols());
  std::vector<std::uint64_t> words;
  const auto words_of = [&](Index row) {
    words.resize(static_cast<std::size_t>(block.rows() * stride));
    return words.data() + (row * stride);
  };
  for (const Waypoint& each : lone) {
    if (const Index col = each.at.col - corner.col;
        each.kind == kind && cols.contains(each.at.col)) {
      words_of(each.at.row - corner.row)[col / 64] |= std::uint64_t{1} << (col % 64);
    }
  }
  if (const auto& ends = kind == Waypoint::Kind::start ? several_starts_ : several_goals_) {
    const Span rows{ends->bounds().first.row - corner.row, ends->bounds().last.row - corner.row};
    for (Index row = std::max<Index>(rows.first, 0); row <= std::min(rows.last, block.rows() - 1);
         ++row) {
      ends->mark(corner.row + row, cols, words_of(row));
    }
    // The overlay's last row stands for that of the stream.
    if (is_stream_ && block.last) {
      ends->mark(max_side - 1, cols, words_of(block.rows() - 1));
    }
  }
  return words;
}

Grid Waypoints::outline(const Overrides& overrides) const {
  Grid grid(corner_.row + 1, corner_.col + 1);
  grid.set_start(start_marker_);
  grid.set_goal(goal_marker_.value_or(corner_));
  grid.apply(overrides);
  for (const Position at : blocked_) {
    if (grid.cell(at).rule != Rule::blocked) {
      grid.set(at, {Rule::blocked});
    }
  }
  return grid;
}

}  // namespace pathcount::engine
