// What the frontier methods count: simple paths by the four steps, over open and blocked cells.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "pathcount/error.hpp"

namespace pathcount::engine::frontier {

/// Cells are numbered row by row.
using CellNumber = std::uint32_t;

enum class Use : std::uint8_t { never, free, required };

struct Board {
  CellNumber rows = 0;
  CellNumber cols = 0;
  std::vector<Use> cells;
  /// The start and the goal, which differ; or nothing, to count loops.
  std::vector<CellNumber> ends;

  [[nodiscard]] bool is_open(CellNumber cell) const { return cells[cell] != Use::never; }
  [[nodiscard]] bool is_end(CellNumber cell) const {
    return !ends.empty() && (cell == ends[0] || cell == ends[1]);
  }
  /// The open cell that lies up, left, right or down, as `side` is 0 to 3.
  [[nodiscard]] std::optional<CellNumber> neighbour(CellNumber cell, int side) const;
  /// At least the number of independent loops among the open cells. There are at most
  /// 2^that paths or loops, since any two differ by a sum of those.
  [[nodiscard]] std::size_t independent_loops() const;
};

/// Blocks the dead ends and pockets that no path or loop can enter. False if there is no path or
/// loop, or a required cell is among those.
bool block_unusable_cells(Board& board);

/// The smallest rectangle that holds the open cells, turned or mirrored as `symmetry` is 0 to 7.
Board cropped(const Board& board, unsigned symmetry);

/// For a frontier whose states cannot be numbered.
[[noreturn]] inline void refuse_width() {
  throw LimitError("too-wide", "the grid is too wide to count its simple paths");
}

}  // namespace pathcount::engine::frontier
