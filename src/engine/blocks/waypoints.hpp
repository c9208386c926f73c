// Where paths start, must stop and end, told block by block to a sweep that sees each row once.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grid/ends.hpp"
#include "grid/row_block.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::engine {

/// At a lone start, a sweep forgets everything and begins one path. At a via cell it forgets all
/// but what has arrived there. At a lone goal it records that.
struct Waypoint {
  enum class Kind : std::uint8_t { start, via, goal };
  Position at;
  Kind kind;
  auto operator<=>(const Waypoint&) const = default;
};

class Waypoints {
 public:
  explicit Waypoints(const Grid& grid);
  /// For a stream. An end that the overrides leave open is its corner, unless the blocks bring an
  /// `S` or a `G`. `overlay` has max_side rows, and the overrides fit it.
  Waypoints(const Grid& overlay, const Overrides& overrides);

  /// Whether there is more than one start or goal.
  [[nodiscard]] bool has_several_ends() const { return several_starts_ || several_goals_; }

  /// In row order. One of several ends is no waypoint. Call it once for each block, in order.
  std::vector<Waypoint> in(const grid::RowBlock& block);
  /// A bit for each start, or each goal, in rows of whole words; empty if the block has none.
  /// `lone` is what in() gave. Any thread may ask.
  [[nodiscard]] std::vector<std::uint64_t> bits(Waypoint::Kind kind, const grid::RowBlock& block,
                                                std::span<const Waypoint> lone) const;

  /// After a stream's last block: an open grid of its size under the overrides, in which each end
  /// and via cell is blocked if it was. Throws InputError if the overrides do not fit the size.
  [[nodiscard]] Grid outline(const Overrides& overrides) const;

 private:
  void add_cells(const Grid& grid);
  void add_markers(const grid::RowBlock& block, std::vector<Waypoint>& found);

  /// Sorted.
  std::vector<Waypoint> cells_;
  std::optional<grid::Ends> several_starts_;
  std::optional<grid::Ends> several_goals_;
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
