// The columns that a sweep must visit in each group of rows, and a source of just those cells.
// The band method is a sweep through the corridor around a region.
#pragma once

#include <vector>

#include "engine/attempt.hpp"
#include "grid/row_source.hpp"

namespace pathcount::engine {

class Corridor {
 public:
  static constexpr Index group_rows = 64;

  /// For Method::band it hugs the region. Otherwise it is the whole rectangle.
  Corridor(const Question& question, Method method);

  /// Neither end ever moves left from one group to the next, and no window is empty.
  [[nodiscard]] Span window(Index group) const;
  [[nodiscard]] bool is_narrowed() const { return narrowed_; }

  /// About how many cells the windows hold, in bounded time.
  static double estimate_cells(const Question& question, Method method);

 private:
  const Grid* grid_;
  Span whole_;
  bool narrowed_;
  /// Only for a region with a span for each row. Inequalities give each window when it is wanted.
  std::vector<Span> windows_;
};

/// The rows from the start's to the goal's, cut to a corridor. Blocks keep the grid's coordinates.
class CorridorRows final : public grid::RowSource {
 public:
  CorridorRows(const Question& question, Method method)
      : question_(&question), corridor_(question, method) {}

  [[nodiscard]] Index cols() const override { return question_->cols(); }
  const grid::RowBlock& next(grid::RowBlock& scratch) override;
  [[nodiscard]] std::optional<double> share_done() const override {
    return static_cast<double>(rows_given_) / static_cast<double>(question_->rows());
  }

 private:
  [[nodiscard]] const grid::RowBlock* stored_block(Position origin, Index rows, Index cols) const;

  const Question* question_;
  Corridor corridor_;
  Index rows_given_ = 0;
};

}  // namespace pathcount::engine
