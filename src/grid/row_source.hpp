// The stream of rows that readers feed and sweeps drain.
#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "grid/row_block.hpp"
#include "pathcount/control.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::grid {

class RowSource {
 public:
  RowSource() = default;
  RowSource(const RowSource&) = delete;
  RowSource& operator=(const RowSource&) = delete;
  virtual ~RowSource() = default;

  [[nodiscard]] virtual Index cols() const = 0;
  /// Every block comes with its RowBlock::weights.
  [[nodiscard]] virtual bool has_weights() const { return false; }

  /// The next rows: `scratch` after filling it, or a block that lives as long as the source.
  /// No block is empty, every one but the last is full(), and there is no call after the one marked
  /// `last`, by which time all of the input has been checked. Calls never overlap, but they may
  /// come from different threads. Throws InputError on bad input.
  virtual const RowBlock& next(RowBlock& scratch) = 0;

  /// The share of the rows that has been given, if the total is known.
  [[nodiscard]] virtual std::optional<double> share_done() const = 0;
};

/// What a reader makes of its input: a whole grid, or the rows of a large map, yet to be read.
using GridOrRows = std::variant<Grid, std::unique_ptr<RowSource>>;

/// Stores every row. Throws LimitError as soon as they pass the memory limit.
Grid load_grid(GridOrRows opened, const Control& control);

}  // namespace pathcount::grid
