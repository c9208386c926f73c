// What the sweeps of this folder share: a rectangle of the grid, taken one row at a time, and the
// place of each cell in a ring of rows.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <vector>

#include "grid/row_block.hpp"
#include "grid/rules.hpp"
#include "pathcount/table.hpp"

namespace pathcount {

/// Which moves a sweep follows, and what it keeps for each cell.
struct Scope {
  const Grid* grid = nullptr;
  /// Not empty. No move may end outside it.
  Window area{};
  /// Values for each cell: one for each step where the heading matters, and otherwise one.
  std::size_t lanes = 1;
  /// The most rows that one move goes down inside the area.
  Index reach = 0;
  /// Paths begin on the grid's start, so a straight cell there allows any step.
  bool from_start = false;
  bool honours_via = false;

  [[nodiscard]] double cells() const {
    return static_cast<double>(area.rows()) * static_cast<double>(area.cols());
  }
};

Scope scope_of(const Grid& grid, Window area, Counts counts, bool by_heading = false);

/// Calls visit(col) for each cell of a row that is in the plane.
template <class Visit>
void for_each_bit(const grid::RowBlock& block, grid::Plane plane, Index row, const Visit& visit) {
  const std::uint64_t* words = block.bits(plane, row);
  for (Index word = 0; words != nullptr && word * 64 < block.cols(); ++word) {
    for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
      visit((word * 64) + std::countr_zero(bits));
    }
  }
}

class Frame {
 public:
  /// The ring has `held` rows, which must be more than the scope's reach.
  Frame(const Scope& scope, Index held);

  /// Memory for each column of the area.
  static constexpr double column_bytes = sizeof(Cell) + 2;

  [[nodiscard]] const Scope& scope() const { return scope_; }
  [[nodiscard]] std::size_t width() const { return cells_.size(); }
  [[nodiscard]] std::size_t slots() const { return width() * static_cast<std::size_t>(held_); }
  [[nodiscard]] std::size_t slot(Position at) const {
    return (static_cast<std::size_t>((at.row - scope_.area.first.row) % held_) * width()) +
           static_cast<std::size_t>(at.col - scope_.area.first.col);
  }

  void move_to(Index row);
  /// These take a column of the current row, counted from the area's left edge.
  [[nodiscard]] Cell cell(std::size_t offset) const { return cells_[offset]; }
  [[nodiscard]] std::size_t own_slot(std::size_t offset) const { return row_slot_ + offset; }

  /// Calls visit(step index, slot moved to) for each move that some heading allows. The cell moved
  /// to may be blocked.
  template <class Visit>
  void for_each_exit(std::size_t offset, const Visit& visit) const {
    const Cell cell = cells_[offset];
    if (offset < plain_width_ && (cell.rule == Rule::open || cell.rule == Rule::straight)) {
      for (std::size_t index = 0; index < step_count_; ++index) {
        visit(index, step_slots_[index] + offset);
      }
    } else if (cell.rule != Rule::blocked) {
      const Position from{row_, scope_.area.first.col + static_cast<Index>(offset)};
      for (std::size_t index = 0; index < step_count_; ++index) {
        const Step step = scope_.grid->steps()[index];
        const Index length = grid::move_length(cell, step, true);
        const Position to = grid::advance(from, step, length);
        if (length > 0 && grid::precedes(to, scope_.area.last) &&
            !(scope_.honours_via && grid::skips_via(*scope_.grid, from, to))) {
          visit(index,
                slot_below(to.row - row_) + offset + static_cast<std::size_t>(to.col - from.col));
        }
      }
    }
  }

 private:
  /// The first slot of a row within reach, without a division.
  [[nodiscard]] std::size_t slot_below(Index rows) const {
    const std::size_t unwrapped = row_slot_ + (static_cast<std::size_t>(rows) * width());
    return unwrapped < slots() ? unwrapped : unwrapped - slots();
  }
  void decode_row();

  Scope scope_;
  Index held_;
  std::size_t step_count_;
  Step longest_{};
  grid::RowBlock block_;
  Index row_ = 0;
  std::size_t row_slot_ = 0;
  std::vector<Cell> cells_;
  /// Left of this offset, every single step stays in the area and skips no via cell.
  std::size_t plain_width_ = 0;
  std::array<std::size_t, max_steps> step_slots_{};
};

}  // namespace pathcount
