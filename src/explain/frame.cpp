#include "explain/frame.hpp"

#include <algorithm>

#include "grid/storage.hpp"

namespace pathcount {

Scope scope_of(const Grid& grid, Window area, Counts counts, bool by_heading) {
  const Index longest_move = std::max<Index>(1, GridStorage::contents(grid).longest_jump);
  return {.grid = &grid,
          .area = area,
          .lanes = by_heading || grid.may_use(Rule::straight) ? grid.steps().size() : 1,
          .reach = std::min(grid.steps().front().rows * longest_move, area.rows() - 1),
          .from_start = counts != Counts::from,
          .honours_via = counts == Counts::through && !grid.via().empty()};
}

Frame::Frame(const Scope& scope, Index held)
    : scope_(scope),
      held_(held),
      step_count_(scope.grid->steps().size()),
      cells_(static_cast<std::size_t>(scope.area.cols())) {
  for (const Step step : scope.grid->steps()) {
    longest_ = {std::max(longest_.rows, step.rows), std::max(longest_.cols, step.cols)};
  }
}

void Frame::move_to(Index row) {
  const Grid& grid = *scope_.grid;
  row_ = row;
  row_slot_ = slot({row, scope_.area.first.col});
  decode_row();

  const Index lowest = row + longest_.rows;
  const auto via = std::lower_bound(grid.via().begin(), grid.via().end(), Position{row, 0});
  const bool near_via = scope_.honours_via && via != grid.via().end() && via->row <= lowest;
  plain_width_ = 0;
  if (lowest <= scope_.area.last.row && longest_.cols < scope_.area.cols() && !near_via) {
    plain_width_ = width() - static_cast<std::size_t>(longest_.cols);
    for (std::size_t index = 0; const Step step : grid.steps()) {
      step_slots_[index++] = slot_below(step.rows) + static_cast<std::size_t>(step.cols);
    }
  }
}

void Frame::decode_row() {
  const Window area = scope_.area;
  if (!Span{block_.origin().row, block_.origin().row + block_.rows() - 1}.contains(row_)) {
    const Index height = std::clamp<Index>((1 << 16) / area.cols(), 1, 256);
    const Index first = row_ - ((row_ - area.first.row) % height);
    GridStorage::copy_rows(*scope_.grid, {first, area.first.col},
                           std::min(height, area.last.row - first + 1), area.cols(), block_);
  }
  const Index row = row_ - block_.origin().row;
  Cell* cells = cells_.data();
  std::fill(cells_.begin(), cells_.end(), Cell{});
  if (const std::uint8_t* lengths = block_.jumps(row)) {
    for (Index col = 0; col < area.cols(); ++col) {
      if (lengths[col] != 0) {
        cells[col] = lengths[col] == grid::RowBlock::long_jump ? block_.cell(row, col)
                                                               : Cell{Rule::jump, lengths[col]};
      }
    }
  }
  for (const grid::Plane plane : {grid::Plane::no_right, grid::Plane::no_down}) {
    for_each_bit(block_, plane, row, [&](Index col) { cells[col] = block_.cell(row, col); });
  }
  for_each_bit(block_, grid::Plane::straight, row,
               [&](Index col) { cells[col] = {Rule::straight}; });
  for_each_bit(block_, grid::Plane::blocked, row, [&](Index col) { cells[col] = {Rule::blocked}; });

  const Position start = scope_.grid->start();
  if (scope_.from_start && row_ == start.row && area.contains(start)) {
    Cell& first = cells[start.col - area.first.col];
    first = first.rule == Rule::straight ? Cell{} : first;
  }
}

}  // namespace pathcount
