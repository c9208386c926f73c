// The paths that have reached a row, under the default steps, and the scalar kernels that move
// them on: for rows with a jump, a landing or a stop, and for rows that do not fill a strip.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "engine/course.hpp"
#include "engine/strip_kernel.hpp"
#include "grid/row_block.hpp"

namespace pathcount {

template <class Arithmetic>
class UnitFront {
 public:
  using Value = typename Arithmetic::Value;
  /// Jumps up to this long land in a ring of rows. Longer ones wait in a list.
  static constexpr std::uint8_t ring_reach = 9;

  UnitFront(const Arithmetic& arithmetic, Span cols) : arithmetic_(arithmetic), cols_(cols) {
    ring_.push_back(new_row());
  }

  /// The paths that enter the next row from above, from the block's first column on.
  Value* down(const RowBlock& block) { return part(ring_[0], block); }
  [[nodiscard]] const Value& total() const { return total_; }

  /// The first of the grid's rows, from `row` on, that a jump from above still concerns.
  [[nodiscard]] Index next_landing(Index row) const {
    if (row <= ring_busy_until_) {
      return row;
    }
    return far_.empty() ? max_side : far_.begin()->first;
  }

  /// For rows with no jump, landing or stop.
  void sweep_plain_rows(const RowBlock& block, Index first, Index count) {
    with_rules(block, [&](auto mixed) {
      for (Index row = first; row < first + count; ++row) {
        slide<mixed>(block, row, {0, block.cols() - 1}, {});
      }
    });
  }

  /// For any row. `stops` are the row's own.
  void sweep_row(const RowBlock& block, Index row, std::span<const Stop> stops) {
    const Index grid_row = block.origin().row + row;
    if (auto landed = far_.extract(grid_row)) {
      for (const Landing& landing : landed.mapped()) {
        arithmetic_.add(down(block)[landing.col - block.origin().col], landing.paths);
      }
    }
    if (block.jumps(row) != nullptr || grid_row <= ring_busy_until_) {
      scatter_row(block, row, stops);
      return;
    }
    with_rules(block, [&](auto mixed) {
      Value across{};
      Index next = 0;
      for (const Stop& stop : stops) {
        const Index col = stop.at.col - block.origin().col;
        across = slide<mixed>(block, row, {std::exchange(next, col), col - 1}, across);
        meet(stop, block, across);
      }
      slide<mixed>(block, row, {next, block.cols() - 1}, across);
    });
  }

 private:
  using Row = std::vector<Value>;
  struct Landing {
    Index col;
    Value paths;
  };

  [[nodiscard]] Row new_row() const {
    return Row(static_cast<std::size_t>(cols_.size() + (2 * strip_margin)));
  }
  Value* part(Row& row, const RowBlock& block) const {
    return row.data() + strip_margin + (block.origin().col - cols_.first);
  }
  /// Nothing lies further right, and what lies left is never read again.
  void clear(Row& row, const RowBlock& block) const {
    if (!row.empty()) {
      std::fill_n(part(row, block), block.cols() + ring_reach, Value{});
    }
  }

  template <class Use>
  static void with_rules(const RowBlock& block, const Use& use) {
    if (block.uses(Plane::straight) || block.uses(Plane::no_right) || block.uses(Plane::no_down)) {
      use(std::true_type{});
    } else {
      use(std::false_type{});
    }
  }

  /// Without a branch where it can, since the rules of neighbouring cells are unpredictable.
  static Value pick(std::uint64_t bits, const Value& if_odd, const Value& if_even) {
    if constexpr (std::is_integral_v<Value>) {
      const auto even = static_cast<Value>((bits & 1U) - 1);
      return (if_even & even) | (if_odd & ~even);
    } else {
      return (bits & 1U) != 0 ? if_odd : if_even;
    }
  }

  static std::uint64_t bits_from(const RowBlock& block, Plane plane, Index row, Index col) {
    return block.uses(plane) ? block.bits(plane, row)[col >> 6] >> (col & 63) : 0;
  }

  /// Moves paths through cells that are not jumps, in place. Returns those that go on to the right.
  template <bool Mixed>
  Value slide(const RowBlock& block, Index row, Span cols, Value across) {
    const Arithmetic arithmetic = arithmetic_;
    Value* const values = down(block);
    for (Index col = cols.first; col <= cols.last;) {
      std::uint64_t stops_right = bits_from(block, Plane::blocked, row, col);
      std::uint64_t stops_down = stops_right;
      std::uint64_t straight = 0;
      if constexpr (Mixed) {
        stops_right |= bits_from(block, Plane::no_right, row, col);
        stops_down |= bits_from(block, Plane::no_down, row, col);
        straight = bits_from(block, Plane::straight, row, col);
      }
      for (const Index last = std::min(cols.last, col | 63); col <= last; ++col) {
        Value sum = across;
        arithmetic.add(sum, values[col]);
        across = pick(straight, across, pick(stops_right, {}, sum));
        values[col] = Mixed ? pick(straight, values[col], pick(stops_down, {}, sum)) : across;
        stops_right >>= 1U;
        stops_down >>= 1U;
        straight >>= 1U;
      }
    }
    return across;
  }

  void meet(const Stop& stop, const RowBlock& block, Value& across) {
    const Index col = stop.at.col - block.origin().col;
    const Rule rule = block.cell(stop.at.row - block.origin().row, col).rule;
    Value from_left = across;
    Value from_above = down(block)[col];
    if (stop.kind == Stop::Kind::goal) {
      arithmetic_.add(from_left, from_above);
      total_ = stop.at == start_ ? arithmetic_.one() : from_left;
      total_ = rule == Rule::blocked ? Value{} : total_;
      return;
    }
    if (start_) {
      for (Row& row : ring_) {
        clear(row, block);
      }
      clear(across_, block);
      far_.clear();
    }
    if (stop.kind == Stop::Kind::start) {
      start_ = stop.at;
      total_ = {};
      from_above = arithmetic_.one();
      from_left = rule == Rule::straight ? from_above : Value{};  // It may leave either way.
    }
    across = from_left;
    down(block)[col] = from_above;
  }

  /// Writes how far each cell sends its paths right and down. "No move" is a move of 0, onto the
  /// cell itself, which has been read by then. Returns the columns of the jumps that are too long.
  std::vector<Index> measure_moves(const RowBlock& block, Index row) {
    const auto cols = static_cast<std::size_t>(block.cols());
    right_moves_.resize(cols);
    std::uint8_t* const moves = right_moves_.data();
    std::uint8_t longest = 1;
    if (const std::uint8_t* lengths = block.jumps(row)) {
      for (std::size_t col = 0; col < cols; ++col) {
        moves[col] = std::max<std::uint8_t>(lengths[col], 1);
        longest = std::max(longest, lengths[col]);
      }
    } else {
      std::fill_n(moves, cols, 1);
    }
    std::vector<Index> too_long;
    for (std::size_t col = 0; longest > ring_reach && col < cols; ++col) {
      if (moves[col] > ring_reach) {
        moves[col] = 0;
        too_long.push_back(static_cast<Index>(col));
      }
    }
    down_moves_ = right_moves_;
    forbid(block, row, Plane::no_right, moves);
    forbid(block, row, Plane::no_down, down_moves_.data());

    longest = std::min(longest, ring_reach);
    while (ring_.size() <= longest) {
      ring_.push_back(new_row());
    }
    ring_busy_until_ = std::max(ring_busy_until_, block.origin().row + row + longest - 1);
    return too_long;
  }

  static void forbid(const RowBlock& block, Index row, Plane plane, std::uint8_t* moves) {
    for (Index col = 0; col < block.cols(); col += 64) {
      for (std::uint64_t bits =
               bits_from(block, Plane::blocked, row, col) | bits_from(block, plane, row, col);
           bits != 0; bits &= bits - 1) {
        moves[col + std::countr_zero(bits)] = 0;
      }
    }
  }

  /// The jump kernel: two additions a cell and no branch. Only straight cells need the paths that
  /// arrive from the left kept apart from those that arrive from above.
  template <bool Straight>
  void scatter(const RowBlock& block, Index row, Span cols, Value* across) {
    std::array<Value*, ring_reach + 1> below{};
    for (std::size_t distance = 0; distance < ring_.size(); ++distance) {
      below[distance] = part(ring_[distance], block);
    }
    const Arithmetic arithmetic = arithmetic_;
    const std::uint8_t* const right_moves = right_moves_.data();
    const std::uint8_t* const down_moves = down_moves_.data();
    const Value* const above = below[0];
    const std::uint64_t* const straight = block.bits(Plane::straight, row);
#pragma GCC unroll 4
    for (Index col = cols.first; col <= cols.last; ++col) {
      Value to_right = across[col];
      Value to_down = to_right;
      if constexpr (Straight) {
        Value sum = to_right;
        arithmetic.add(sum, above[col]);
        const std::uint64_t bits = straight[col >> 6] >> (col & 63);
        to_right = pick(bits, to_right, sum);
        to_down = pick(bits, above[col], sum);
      }
      arithmetic.add(across[col + right_moves[col]], to_right);
      arithmetic.add(below[down_moves[col]][col], to_down);
    }
  }

  void jump_far(const RowBlock& block, Index row, Index col, Value* across) {
    const Index length = block.cell(row, col).jump;
    Value paths = down(block)[col];
    if (across != down(block)) {
      arithmetic_.add(paths, across[col]);
    }
    if (col + length < block.cols()) {
      arithmetic_.add(across[col + length], paths);
    }
    if (!Arithmetic::is_zero(paths)) {
      far_[block.origin().row + row + length].push_back({block.origin().col + col, paths});
    }
  }

  void scatter_row(const RowBlock& block, Index row, std::span<const Stop> stops) {
    const std::vector<Index> too_long = measure_moves(block, row);
    const bool straight = block.uses(Plane::straight);
    if (straight && across_.empty()) {
      across_ = new_row();
    }
    Value* const across = part(straight ? across_ : ring_[0], block);
    Index next = 0;
    const auto scatter_before = [&](Index col) {
      const Span cols{std::exchange(next, col), col - 1};
      straight ? scatter<true>(block, row, cols, across) : scatter<false>(block, row, cols, across);
    };
    auto far_jump = too_long.begin();
    const auto advance_to = [&](Index col) {
      for (; far_jump != too_long.end() && *far_jump < col; ++far_jump) {
        scatter_before(*far_jump);
        jump_far(block, row, *far_jump, across);
      }
      scatter_before(col);
    };
    for (const Stop& stop : stops) {
      const Index col = stop.at.col - block.origin().col;
      advance_to(col);
      Value none{};
      meet(stop, block, straight ? across[col] : none);
    }
    advance_to(block.cols());
    clear(ring_[0], block);
    clear(across_, block);
    std::rotate(ring_.begin(), ring_.begin() + 1, ring_.end());
  }

  Arithmetic arithmetic_;
  Span cols_;
  /// ring_[d] holds what has landed d rows ahead. All but the first are 0 after ring_busy_until_.
  std::vector<Row> ring_;
  Index ring_busy_until_ = -1;
  Row across_;
  std::map<Index, std::vector<Landing>> far_;
  std::vector<std::uint8_t> right_moves_;
  std::vector<std::uint8_t> down_moves_;
  std::optional<Position> start_;
  Value total_{};
};

}  // namespace pathcount
