// How a Grid holds its cells: shared blocks of rows, and a list of edits laid over them.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "grid/row_block.hpp"
#include "pathcount/grid.hpp"

namespace pathcount {
namespace grid {

/// Upper bounds on what a grid holds, for estimating costs.
struct Contents {
  /// Cells that are not open, and the rows among them that have a jump.
  Index special = 0;
  Index jump_rows = 0;
  Index longest_jump = 0;
  /// One bit for each Rule.
  unsigned rules = 0;
};

constexpr unsigned rule_bit(Rule rule) { return 1U << static_cast<unsigned>(rule); }

using SpecialCell = std::pair<Position, Cell>;

/// The masks must have one size.
std::optional<Position> first_in_both(const Mask& one, const Mask& other);

}  // namespace grid

// These two are named in the public header.

class StoredRows {
 public:
  /// Every block but the last must be full.
  void append(grid::RowBlock block);
  /// Of the cells and the weights. A table that grows may take twice its size.
  [[nodiscard]] double bytes() const {
    return bytes_ + (weights_ ? static_cast<double>(weights_->bytes()) : 0);
  }
  /// The table that the blocks' weights join.
  PackedWeights& weights(Index cols) { return weights_ ? *weights_ : weights_.emplace(cols); }

  [[nodiscard]] const std::vector<grid::RowBlock>& blocks() const { return blocks_; }
  [[nodiscard]] const grid::RowBlock& block_of(Index row) const {
    return blocks_[static_cast<std::size_t>(row / blocks_.front().rows())];
  }
  [[nodiscard]] const grid::Contents& contents() const { return contents_; }

 private:
  friend class GridStorage;

  std::vector<grid::RowBlock> blocks_;
  std::optional<PackedWeights> weights_;
  double bytes_ = 0;
  grid::Contents contents_;
};

/// The library's own view into a Grid.
class GridStorage {
 public:
  /// Takes the start, the goal and the weights from the blocks.
  static Grid adopt(StoredRows rows);

  /// Null for a grid that was made from a size.
  static const StoredRows* stored(const Grid& grid) { return grid.stored_.get(); }
  static const std::map<Position, Cell>& edits(const Grid& grid) { return grid.edits_; }
  static grid::Contents contents(const Grid& grid);

  /// The cells that are not open from `first` to `last` as corners, in row order. The region is
  /// not applied.
  static std::vector<grid::SpecialCell> special_cells(const Grid& grid, Position first,
                                                      Position last);

  /// Fills `block` with the cells of a rectangle as a path meets them, region and edits applied.
  /// This is the fast way to visit many cells: it costs a word, not a call, for 64 of them.
  static void copy_rows(const Grid& grid, Position origin, Index rows, Index cols,
                        grid::RowBlock& block);
  /// Such copies of the whole grid, in full blocks from the top.
  static void for_each_block(const Grid& grid, const std::function<void(grid::RowBlock&)>& visit);

  /// The mask must have the grid's size, and the rule is no jump.
  static void set_all(Grid& grid, const Mask& mask, Rule rule);
};

}  // namespace pathcount
