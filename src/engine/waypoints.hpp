// Where paths start, must stop and end, told block by block to a sweep that sees each row once.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/row_block.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::engine {

/// At a start, a sweep forgets everything and begins one path. At a via cell it forgets all but
/// what has arrived there. At the goal it records what has arrived.
struct Waypoint {
  enum class Kind : std::uint8_t { start, via, goal };
  Position at;
  Kind kind;
  auto operator<=>(const Waypoint&) const = default;
};

class Waypoints {
 public:
  /// For a stream: the corners, unless the blocks bring an `S` or a `G`.
  Waypoints() = default;
  explicit Waypoints(const Grid& grid);

  /// No block reaches left of this column.
  [[nodiscard]] Index first_col() const { return first_col_; }

  /// In row order. Call it once for each block, in order.
  std::vector<Waypoint> stops_in(const grid::RowBlock& block);

  /// After a stream's last block: an open grid of its size, with its start and goal, which are
  /// blocked if they were.
  [[nodiscard]] Grid outline() const;

 private:
  struct End {
    Position at;
    bool blocked = false;
  };
  std::vector<Waypoint> stops_in_stream(const grid::RowBlock& block);

  std::vector<Waypoint> known_;
  Index first_col_ = 0;
  Position corner_;
  End start_;
  std::optional<End> goal_;
};

}  // namespace pathcount::engine
