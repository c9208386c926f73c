// The columns that a sweep must visit in each group of rows, and a source of just those cells.
// The band method is a sweep through the corridor around a region.
#pragma once

#include <vector>

#include "engine/attempt.hpp"
#include "grid/row_source.hpp"
#include "pathcount/window.hpp"

namespace pathcount::engine {

class Corridor {
 public:
  static constexpr Index group_rows = 64;

  /// For Method::band it hugs the region. Otherwise it is the question's area.
  Corridor(const Question& question, Method method);

  [[nodiscard]] Window area() const { return area_; }
  [[nodiscard]] Span all_cols() const { return {area_.first.col, area_.last.col}; }
  /// Neither end ever moves left from one group to the next, and no window is empty.
  [[nodiscard]] Span window(Index group) const;
  [[nodiscard]] bool is_narrowed() const { return narrowed_; }

  /// About how many cells the windows hold, in bounded time.
  [[nodiscard]] double estimate_cells() const;

 private:
  [[nodiscard]] Span clipped_span(Index row) const;

  const Grid* grid_;
  Window area_;
  bool narrowed_;
  /// Only for a region with a span for each row. Inequalities give each window when it is wanted.
  std::vector<Span> windows_;
};

/// The rows of a corridor. Blocks keep the grid's coordinates.
class CorridorRows final : public grid::RowSource {
 public:
  CorridorRows(const Question& question, Method method)
      : grid_(&question.grid), corridor_(question, method) {}

  [[nodiscard]] Span all_cols() const { return corridor_.all_cols(); }
  [[nodiscard]] Index cols() const override { return corridor_.area().cols(); }
  const grid::RowBlock& next(grid::RowBlock& scratch) override;
  [[nodiscard]] std::optional<double> share_done() const override {
    return static_cast<double>(rows_given_) / static_cast<double>(corridor_.area().rows());
  }

 private:
  [[nodiscard]] const grid::RowBlock* stored_block(Position origin, Index rows, Index cols) const;

  const Grid* grid_;
  Corridor corridor_;
  Index rows_given_ = 0;
};

}  // namespace pathcount::engine
