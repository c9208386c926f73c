#include "engine/corridor.hpp"

#include <algorithm>

#include "arith/wide.hpp"

namespace pathcount::engine {
namespace {

Span clipped_span(const Grid& grid, Index row) {
  const Span span = grid.span(row);
  return {std::max(span.first, grid.start().col), std::min(span.last, grid.goal().col)};
}

Index group_count(const Question& question) {
  return (question.rows() + Corridor::group_rows - 1) / Corridor::group_rows;
}

}  // namespace

Corridor::Corridor(const Question& question, Method method)
    : grid_(&question.grid),
      whole_{question.grid.start().col, question.grid.goal().col},
      narrowed_(method == Method::band && question.grid.has_region()) {
  if (!narrowed_ || question.grid.row_spans().empty()) {
    return;
  }
  windows_.assign(static_cast<std::size_t>(group_count(question)), {whole_.last, whole_.first});
  for (Index row = 0; row < question.rows(); ++row) {
    if (const Span span = clipped_span(question.grid, question.grid.start().row + row);
        span.size() > 0) {
      Span& window = windows_[static_cast<std::size_t>(row / group_rows)];
      window = {std::min(window.first, span.first), std::max(window.last, span.last)};
    }
  }
  // Only ever widened, because a jump may cross rows in which the region pinches or is empty.
  for (std::size_t group = windows_.size() - 1; group > 0; --group) {
    windows_[group - 1].first = std::min(windows_[group - 1].first, windows_[group].first);
  }
  Index last = whole_.first;
  for (Span& window : windows_) {
    last = window.last = std::max({last, window.first, window.last});
  }
}

Span Corridor::window(Index group) const {
  if (!narrowed_ || !windows_.empty()) {
    return narrowed_ ? windows_[static_cast<std::size_t>(group)] : whole_;
  }
  // A bound that moves left from row to row is taken where it is widest, and so stays still.
  const Index top = grid_->start().row + (group * group_rows);
  const Index bottom = std::min(top + group_rows - 1, grid_->goal().row);
  Span window = whole_;
  for (const Inequality line : grid_->within()) {
    // Rounding towards 0 may add a column, and never loses one that is not negative.
    const auto col_at = [&](Index row) {
      const arith::SignedWide room = line.bound - (arith::SignedWide{line.row_factor} * row);
      return static_cast<Index>(
          std::clamp<arith::SignedWide>(room / line.col_factor, whole_.first, whole_.last));
    };
    if (line.col_factor < 0) {
      window.first = std::max(window.first, std::min(col_at(top), col_at(grid_->goal().row)));
    } else if (line.col_factor > 0) {
      window.last = std::min(window.last, std::max(col_at(bottom), col_at(grid_->start().row)));
    }
  }
  return {window.first, std::max(window.first, window.last)};
}

double Corridor::estimate_cells(const Question& question, Method method) {
  if (method != Method::band || !question.grid.has_region()) {
    return question.cells();
  }
  double widths = 0;
  if (!question.grid.row_spans().empty()) {
    const Corridor corridor(question, method);
    for (const Span window : corridor.windows_) {
      widths += static_cast<double>(window.size());
    }
    return std::min(question.cells(), widths * group_rows);
  }
  // Inequalities make a convex region, so a few rows tell its area.
  const Index samples = std::min<Index>(question.rows(), 64);
  for (Index sample = 0; sample < samples; ++sample) {
    const Index row = ((2 * sample) + 1) * question.rows() / (2 * samples);
    widths +=
        static_cast<double>(clipped_span(question.grid, question.grid.start().row + row).size());
  }
  const double inside =
      widths / static_cast<double>(samples) * static_cast<double>(question.rows());
  return std::min(question.cells(), inside + static_cast<double>(group_rows * question.cols()));
}

const grid::RowBlock* CorridorRows::stored_block(Position origin, Index rows, Index cols) const {
  const Grid& grid = question_->grid;
  const StoredRows* stored = GridStorage::stored(grid);
  if (stored == nullptr || grid.has_region()) {
    return nullptr;
  }
  const grid::RowBlock& block = stored->block_of(origin.row);
  const auto edit = GridStorage::edits(grid).lower_bound(origin);
  const bool edited = edit != GridStorage::edits(grid).end() && edit->first.row < origin.row + rows;
  return !edited && block.origin() == origin && block.rows() == rows && block.cols() == cols
             ? &block
             : nullptr;
}

const grid::RowBlock& CorridorRows::next(grid::RowBlock& scratch) {
  const Span window = corridor_.window(rows_given_ / Corridor::group_rows);
  const Index height =
      corridor_.is_narrowed() ? Corridor::group_rows : grid::RowBlock::full_height(window.size());
  const Index rows = std::min(height, question_->rows() - rows_given_);
  const Position origin{question_->grid.start().row + rows_given_, window.first};
  rows_given_ += rows;
  const bool last = rows_given_ == question_->rows();
  if (const grid::RowBlock* block = stored_block(origin, rows, window.size());
      block != nullptr && block->last == last) {
    return *block;
  }
  GridStorage::copy_rows(question_->grid, origin, rows, window.size(), scratch);
  scratch.last = last;
  return scratch;
}

}  // namespace pathcount::engine
