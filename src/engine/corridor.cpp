#include "engine/corridor.hpp"

#include <algorithm>

namespace pathcount {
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
    : whole_{question.grid.start().col, question.grid.goal().col} {
  if (method != Method::band || !question.grid.has_region()) {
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

}  // namespace pathcount
