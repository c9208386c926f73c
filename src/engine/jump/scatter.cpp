#include "engine/jump/scatter.hpp"

#include <algorithm>
#include <bit>

namespace pathcount::engine {
namespace {

void forbid(const grid::RowBlock& block, Index row, grid::Plane plane,
            std::vector<std::uint8_t>& moves) {
  const std::uint64_t* const words = block.bits(plane, row);
  for (std::size_t word = 0; words != nullptr && word * 64 < moves.size(); ++word) {
    for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
      moves[(word * 64) + static_cast<std::size_t>(std::countr_zero(bits))] = 0;
    }
  }
}

/// Dead ends are in both planes, so only a one-way cell makes them differ.
bool has_one_way_cell(const grid::RowBlock& block, Index row) {
  const std::uint64_t* const no_right = block.bits(grid::Plane::no_right, row);
  const std::uint64_t* const no_down = block.bits(grid::Plane::no_down, row);
  if (no_right == nullptr || no_down == nullptr) {
    return no_right != no_down;
  }
  return !std::equal(no_right, no_right + ((block.cols() + 63) / 64), no_down);
}

}  // namespace

void RowMoves::measure(const grid::RowBlock& block, Index row) {
  const auto cols = static_cast<std::size_t>(block.cols());
  right_.resize(cols);
  std::uint8_t* const moves = right_.data();
  std::uint8_t longest = 1;
  if (const std::uint8_t* lengths = block.jumps(row)) {
    for (std::size_t col = 0; col < cols; ++col) {
      moves[col] = std::max<std::uint8_t>(lengths[col], 1);
      longest = std::max(longest, lengths[col]);
    }
  } else {
    std::fill_n(moves, cols, 1);
  }
  longest_ = std::min(longest, ring_reach);
  too_long_.clear();
  for (std::size_t col = 0; longest > ring_reach && col < cols; ++col) {
    if (moves[col] > ring_reach) {
      moves[col] = 0;
      too_long_.push_back(static_cast<Index>(col));
    }
  }
  forbid(block, row, grid::Plane::blocked, right_);
  alike_ = !has_one_way_cell(block, row);
  if (!alike_) {
    down_ = right_;
    forbid(block, row, grid::Plane::no_down, down_);
  }
  forbid(block, row, grid::Plane::no_right, right_);
}

}  // namespace pathcount::engine
