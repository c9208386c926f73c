// Where paths start, must stop and end, told block by block to a sweep that sees each row once.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/row_block.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::engine {

/// At a lone start, a sweep forgets everything and begins one path; at one of several, it only
/// begins one. At a via cell it forgets all but what has arrived there. At a goal it records that.
struct Waypoint {
  enum class Kind : std::uint8_t { start, one_of_starts, via, goal };
  Position at;
  Kind kind;
  /// One of several ends may be a run of cells along its row.
  Index cols = 1;
  auto operator<=>(const Waypoint&) const = default;
};

class Waypoints {
 public:
  explicit Waypoints(const Grid& grid);
  /// For a stream. An end that the overrides leave open is its corner, unless the blocks bring an
  /// `S` or a `G`.
  explicit Waypoints(const Overrides& overrides);

  /// Whether there is more than one start or goal.
  [[nodiscard]] bool has_several_ends() const { return several_; }

  /// In row order, and no cell is in two of one kind. Call it once for each block, in order.
  std::vector<Waypoint> in(const grid::RowBlock& block);

  /// After a stream's last block: an open grid of its size under the overrides, in which each end
  /// and via cell is blocked if it was. Throws InputError if the overrides do not fit the size.
  [[nodiscard]] Grid outline(const Overrides& overrides) const;

 private:
  void add(const std::vector<End>& starts, const std::vector<End>& goals,
           const std::vector<Position>& via);
  void add_sides(const grid::RowBlock& block, std::vector<Waypoint>& found) const;
  void add_markers(const grid::RowBlock& block, std::vector<Waypoint>& found);

  /// Sorted.
  std::vector<Waypoint> cells_;
  std::vector<std::pair<Side, Waypoint::Kind>> sides_;
  bool several_ = false;
  bool is_stream_ = false;
  bool reads_start_ = false;
  bool reads_goal_ = false;
  /// The grid's last cell. A stream's last row is not known until it comes.
  Position corner_;
  Position start_marker_;
  std::optional<Position> goal_marker_;
  std::vector<Position> blocked_;
};

}  // namespace pathcount::engine
