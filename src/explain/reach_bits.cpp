#include "explain/reach_bits.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "arith/wide.hpp"
#include "grid/storage.hpp"

namespace pathcount::explaining {
namespace {

constexpr double seconds_a_bit_row = 3e-8;
constexpr double seconds_a_bit = 5e-11;
constexpr double most_cols = 0x1p26;

constexpr unsigned heading_down = 1;
constexpr unsigned heading_right = 2;

/// The cells of one row that are reached by a move down, and by a move right.
class BitRow {
 public:
  BitRow(Index cols, unsigned first)
      : down_(static_cast<std::size_t>((cols + 63) / 64)),
        last_bit_(std::uint64_t{1} << ((cols - 1) % 64)),
        enters_left_((first & heading_right) != 0 ? 1 : 0) {
    down_[0] = first & heading_down;
  }

  /// Returns the last column reached, or -1. Moving right is the carry of an addition: a cell that
  /// sends a path right generates one, and a cell that lets one pass propagates it.
  Index cross(const grid::RowBlock& block, Index row) {
    const auto word_of = [&](grid::Plane plane, std::size_t word) {
      return block.uses(plane) ? block.bits(plane, row)[word] : 0;
    };
    Index last = -1;
    std::uint64_t carry = std::exchange(enters_left_, 0);
    for (std::size_t word = 0; word < down_.size(); ++word) {
      const std::uint64_t inside = word + 1 < down_.size() ? ~0ULL : (last_bit_ << 1U) - 1;
      const std::uint64_t open = ~word_of(grid::Plane::blocked, word) & inside;
      const std::uint64_t turns = ~word_of(grid::Plane::straight, word);
      const std::uint64_t passes = open & ~word_of(grid::Plane::no_right, word);
      const std::uint64_t down = down_[word] & open;
      const std::uint64_t sends = down & turns & passes;
      const arith::Wide sum = arith::Wide{passes} + sends + carry;
      const std::uint64_t right = (static_cast<std::uint64_t>(sum) ^ passes ^ sends) & open;
      carry = static_cast<std::uint64_t>(sum >> 64U);
      down_[word] = (down | (right & turns)) & ~word_of(grid::Plane::no_down, word);
      if ((down | right) != 0) {
        last = static_cast<Index>(word * 64) + 63 - std::countl_zero(down | right);
      }
      at_end_ = ((down & last_bit_) != 0 ? heading_down : 0) |
                ((right & last_bit_) != 0 ? heading_right : 0);
    }
    return last;
  }

  [[nodiscard]] unsigned at_end() const { return at_end_; }

 private:
  std::vector<std::uint64_t> down_;
  std::uint64_t last_bit_;
  std::uint64_t enters_left_;
  unsigned at_end_ = 0;
};

}  // namespace

std::optional<Reach> reach_by_bits(const Leg& leg, double& seconds) {
  const Grid& grid = leg.moves->grid();
  const States down = 1U << leg.moves->state_after(0);
  const States right = 1U << leg.moves->state_after(1);
  const Window area = leg.area;
  const auto cols = static_cast<double>(area.cols());
  const double row_seconds = seconds_a_bit_row + (cols * seconds_a_bit);
  if (row_seconds > seconds || cols > most_cols) {
    return std::nullopt;
  }
  Reach reach(area.first);
  // State 0 is that of a start, which may leave either way.
  BitRow bits(area.cols(), ((leg.states & (down | 1U)) != 0 ? heading_down : 0) |
                               ((leg.states & (right | 1U)) != 0 ? heading_right : 0));
  grid::RowBlock block;
  for (Index row = area.first.row; row <= area.last.row; row += block.rows()) {
    const Index height = std::min(((1 << 16) / area.cols()) + 1, area.last.row - row + 1);
    if (!spend(seconds, static_cast<double>(height) * row_seconds)) {
      return std::nullopt;
    }
    GridStorage::copy_rows(grid, {row, area.first.col}, height, area.cols(), block);
    for (Index inner = 0; inner < height; ++inner) {
      const Index last = bits.cross(block, inner);
      if (last < 0) {
        return reach;
      }
      reach.include({row + inner, area.first.col + last});
    }
  }
  reach.states = ((bits.at_end() & heading_down) != 0 ? down : 0) |
                 ((bits.at_end() & heading_right) != 0 ? right : 0);
  return reach;
}

}  // namespace pathcount::explaining
