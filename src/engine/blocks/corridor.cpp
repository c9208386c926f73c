#include "engine/blocks/corridor.hpp"

#include <algorithm>
#include <utility>

#include "arith/wide.hpp"

namespace pathcount::engine {
namespace {

/// Blocks keep the grid's coordinates.
class CorridorRows final : public grid::RowSource {
 public:
  CorridorRows(const Grid& grid, const Corridor& corridor) : grid_(&grid), corridor_(&corridor) {}

  [[nodiscard]] Index cols() const override { return corridor_->area().cols(); }
  [[nodiscard]] std::optional<double> share_done() const override {
    return static_cast<double>(rows_given_) / static_cast<double>(corridor_->area().rows());
  }

  const grid::RowBlock& next(grid::RowBlock& scratch) override {
    const Window area = corridor_->area();
    const Span window = corridor_->window(rows_given_ / Corridor::group_rows);
    const Index height = corridor_->is_narrowed() ? Corridor::group_rows
                                                  : grid::RowBlock::full_height(window.size());
    const Index rows = std::min(height, area.rows() - rows_given_);
    const Position origin{area.first.row + rows_given_, window.first};
    rows_given_ += rows;
    const bool last = rows_given_ == area.rows();
    if (const grid::RowBlock* block = unchanged_block(origin, rows);
        block != nullptr && block->cols() == window.size() && block->last == last) {
      return *block;
    }
    GridStorage::copy_rows(*grid_, origin, rows, window.size(), scratch);
    scratch.last = last;
    return scratch;
  }

 private:
  /// The stored block of just these rows, if no edit or region changes it.
  [[nodiscard]] const grid::RowBlock* unchanged_block(Position origin, Index rows) const {
    const StoredRows* stored = GridStorage::stored(*grid_);
    if (stored == nullptr || grid_->has_region()) {
      return nullptr;
    }
    const grid::RowBlock& block = stored->block_of(origin.row);
    const auto& edits = GridStorage::edits(*grid_);
    const auto edit = edits.lower_bound(origin);
    const bool edited = edit != edits.end() && edit->first.row < origin.row + rows;
    return !edited && block.origin() == origin && block.rows() == rows ? &block : nullptr;
  }

  const Grid* grid_;
  const Corridor* corridor_;
  Index rows_given_ = 0;
};

}  // namespace

Corridor::Corridor(const Question& question, Method method)
    : grid_(&question.grid),
      area_(question.area()),
      narrowed_(method == Method::band && grid_->has_region()) {
  if (!narrowed_ || grid_->row_spans().empty()) {
    return;
  }
  windows_.assign(static_cast<std::size_t>((area_.rows() + group_rows - 1) / group_rows),
                  {area_.last.col, area_.first.col});
  for (Index row = 0; row < area_.rows(); ++row) {
    if (const Span span = clipped_span(row); span.size() > 0) {
      Span& window = windows_[static_cast<std::size_t>(row / group_rows)];
      window = {std::min(window.first, span.first), std::max(window.last, span.last)};
    }
  }
  // Only ever widened, because a jump may cross rows in which the region pinches or is empty.
  for (std::size_t group = windows_.size() - 1; group > 0; --group) {
    windows_[group - 1].first = std::min(windows_[group - 1].first, windows_[group].first);
  }
  Index last = area_.first.col;
  for (Span& window : windows_) {
    last = window.last = std::max({last, window.first, window.last});
  }
}

Span Corridor::clipped_span(Index row) const {
  const Span span = grid_->span(area_.first.row + row);
  return {std::max(span.first, area_.first.col), std::min(span.last, area_.last.col)};
}

Span Corridor::window(Index group) const {
  if (!narrowed_ || !windows_.empty()) {
    return narrowed_ ? windows_[static_cast<std::size_t>(group)] : all_cols();
  }
  // A bound that moves left from row to row is taken where it is widest, and so stays still.
  const Index top = area_.first.row + (group * group_rows);
  const Index bottom = std::min(top + group_rows - 1, area_.last.row);
  Span window = all_cols();
  for (const Inequality line : grid_->within()) {
    // Rounding towards 0 may add a column, and never loses one that is not negative.
    const auto col_at = [&](Index row) {
      const arith::SignedWide room = line.bound - (arith::SignedWide{line.row_factor} * row);
      return static_cast<Index>(
          std::clamp<arith::SignedWide>(room / line.col_factor, area_.first.col, area_.last.col));
    };
    if (line.col_factor < 0) {
      window.first = std::max(window.first, std::min(col_at(top), col_at(area_.last.row)));
    } else if (line.col_factor > 0) {
      window.last = std::min(window.last, std::max(col_at(bottom), col_at(area_.first.row)));
    }
  }
  return {window.first, std::max(window.first, window.last)};
}

double Corridor::mean_width() const {
  const Index groups = (area_.rows() + group_rows - 1) / group_rows;
  const Index samples = std::min<Index>(groups, narrowed_ ? 256 : 1);
  double widths = 0;
  for (Index sample = 0; sample < samples; ++sample) {
    widths += static_cast<double>(window(((2 * sample) + 1) * groups / (2 * samples)).size());
  }
  return widths / static_cast<double>(samples);
}

void offer_corridor(const Question& question, Offers& offers, job::Cost cost, int threads,
                    std::function<Answer(const BlockSweep&)> sweep) {
  offers.add(cost, [&question, method = offers.method, threads,
                    sweep = std::move(sweep)](job::Monitor& monitor) {
    const Corridor corridor(question, method);
    CorridorRows source(question.grid, corridor);
    Waypoints waypoints(question.grid);
    return sweep({&source, &waypoints, &monitor, corridor.all_cols(), threads});
  });
}

}  // namespace pathcount::engine
