// The columns that a sweep must visit in each group of rows, and a sweep of just those cells.
// The band method is a sweep through the corridor around a region.
#pragma once

#include <functional>
#include <vector>

#include "engine/attempt.hpp"
#include "engine/blocks/block_sweep.hpp"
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

  /// About how many columns a window has on average, in bounded time.
  [[nodiscard]] double mean_width() const;

 private:
  [[nodiscard]] Span clipped_span(Index row) const;

  const Grid* grid_;
  Window area_;
  bool narrowed_;
  /// Only for a region with a span for each row. Inequalities give each window when it is wanted.
  std::vector<Span> windows_;
};

/// Offers to answer by a sweep over the blocks of the question's corridor.
void offer_corridor(const Question& question, Offers& offers, job::Cost cost, int threads,
                    std::function<Answer(const BlockSweep&)> sweep);

}  // namespace pathcount::engine
