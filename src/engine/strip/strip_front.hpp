// The paths that have reached a row, under the default steps, and the scalar code that moves
// them on through rows with a jump, a landing or a stop, and rows that do not fill a strip.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "engine/aligned_vector.hpp"
#include "engine/blocks/waypoints.hpp"
#include "engine/jump/jump_kernel.hpp"
#include "engine/jump/scatter.hpp"
#include "engine/strip/strip_kernel.hpp"
#include "grid/row_block.hpp"

namespace pathcount::engine {

template <class Arithmetic>
class StripFront {
 public:
  using Value = typename Arithmetic::Value;

  StripFront(const Arithmetic& arithmetic, Span cols) : arithmetic_(arithmetic), cols_(cols) {
    ring_.push_back(new_row());
  }

  /// The paths that enter the next row from above, from the block's first column on.
  Value* down(const grid::RowBlock& block) { return part(ring_[0], block); }
  [[nodiscard]] std::span<const Value> all_down() const {
    return std::span(ring_[0]).subspan(strip_margin, static_cast<std::size_t>(cols_.size()));
  }
  [[nodiscard]] const Value& total() const { return total_; }

  /// The first of the grid's rows, from `row` on, that a jump from above still concerns.
  [[nodiscard]] Index next_landing(Index row) const {
    return row <= ring_busy_until_ ? row : next_far_landing();
  }

  /// For rows with no jump, landing or stop.
  void sweep_plain_rows(const grid::RowBlock& block, Index first, Index count) {
    with_rules(block, [&](auto mixed) {
      for (Index row = first; row < first + count; ++row) {
        slide<mixed>(block, row, {0, block.cols() - 1}, {});
      }
    });
  }

  /// Before the row of a start that is not straight, which then needs no stop.
  void begin_at(const Waypoint& start, const grid::RowBlock& block) {
    Value across{};
    meet(start, block, across);
  }

  /// After the row of an open goal that was swept as a plain row: all that arrived went on down.
  void end_at(const Waypoint& goal, const grid::RowBlock& block) {
    total_ = down(block)[goal.at.col - block.origin().col];
  }

  /// For any row. `stops` are the row's own.
  void sweep_row(const grid::RowBlock& block, Index row, std::span<const Waypoint> stops) {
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
      for (const Waypoint& stop : stops) {
        const Index col = stop.at.col - block.origin().col;
        across = slide<mixed>(block, row, {std::exchange(next, col), col - 1}, across);
        meet(stop, block, across);
      }
      slide<mixed>(block, row, {next, block.cols() - 1}, across);
    });
  }

  /// The first of the grid's rows on which a jump that is too long for the ring lands.
  [[nodiscard]] Index next_far_landing() const {
    return far_.empty() ? max_side : far_.begin()->first;
  }

  /// For rows of plain jumps with no far landing or stop. Returns the instruction set that ran.
  /// There is no such kernel for approximations.
  std::string_view sweep_plain_jumps(const KernelRows& rows) {
    if constexpr (std::is_integral_v<Value>) {
      return sweep_jump_rows(arithmetic_.modulus, rows,
                             open_ring(*rows.block, rows.first_row + rows.rows - 1, ring_reach));
    }
    return {};
  }

 private:
  using Row = AlignedVector<Value>;
  struct Landing {
    Index col;
    Value paths;
  };

  [[nodiscard]] Row new_row() const {
    return Row(static_cast<std::size_t>(cols_.size() + (2 * strip_margin)));
  }
  Value* part(Row& row, const grid::RowBlock& block) const {
    return row.data() + strip_margin + (block.origin().col - cols_.first);
  }
  /// Nothing lies further right, and what lies left is never read again.
  void clear(Row& row, const grid::RowBlock& block) const {
    if (!row.empty()) {
      std::fill_n(part(row, block), block.cols() + ring_reach, Value{});
    }
  }

  template <class Use>
  static void with_rules(const grid::RowBlock& block, const Use& use) {
    if (block.uses(grid::Plane::straight) || block.uses(grid::Plane::no_right) ||
        block.uses(grid::Plane::no_down)) {
      use(std::true_type{});
    } else {
      use(std::false_type{});
    }
  }

  static std::uint64_t bits_from(const grid::RowBlock& block, grid::Plane plane, Index row,
                                 Index col) {
    return block.uses(plane) ? block.bits(plane, row)[col >> 6] >> (col & 63) : 0;
  }

  /// Moves paths through cells that are not jumps, in place. Returns those that go on to the right.
  template <bool Mixed>
  Value slide(const grid::RowBlock& block, Index row, Span cols, Value across) {
    const Arithmetic arithmetic = arithmetic_;
    Value* const values = down(block);
    for (Index col = cols.first; col <= cols.last;) {
      std::uint64_t stops_right = bits_from(block, grid::Plane::blocked, row, col);
      std::uint64_t stops_down = stops_right;
      std::uint64_t straight = 0;
      if constexpr (Mixed) {
        stops_right |= bits_from(block, grid::Plane::no_right, row, col);
        stops_down |= bits_from(block, grid::Plane::no_down, row, col);
        straight = bits_from(block, grid::Plane::straight, row, col);
      }
      for (const Index last = std::min(cols.last, col | 63); col <= last; ++col) {
        Value sum = across;
        arithmetic.add(sum, values[col]);
        across = pick_by_bit<Value>(straight, across, pick_by_bit<Value>(stops_right, {}, sum));
        values[col] = Mixed ? pick_by_bit<Value>(straight, values[col],
                                                 pick_by_bit<Value>(stops_down, {}, sum))
                            : across;
        stops_right >>= 1U;
        stops_down >>= 1U;
        straight >>= 1U;
      }
    }
    return across;
  }

  void meet(const Waypoint& stop, const grid::RowBlock& block, Value& across) {
    const Index col = stop.at.col - block.origin().col;
    const Rule rule = block.cell(stop.at.row - block.origin().row, col).rule;
    Value from_left = across;
    Value from_above = down(block)[col];
    if (stop.kind == Waypoint::Kind::goal) {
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
    if (stop.kind == Waypoint::Kind::start) {
      start_ = stop.at;
      total_ = {};
      from_above = arithmetic_.one();
      from_left = rule == Rule::straight ? from_above : Value{};  // It may leave either way.
    }
    across = from_left;
    down(block)[col] = from_above;
  }

  using Below = JumpRing<Value>;

  /// Makes room for a row's moves, and gives each row of the ring.
  Below open_ring(const grid::RowBlock& block, Index row, std::size_t longest) {
    while (ring_.size() <= longest) {
      ring_.push_back(new_row());
    }
    ring_busy_until_ =
        std::max(ring_busy_until_, block.origin().row + row + static_cast<Index>(longest) - 1);
    Below below{};
    std::transform(ring_.begin(), ring_.end(), below.begin(),
                   [&](Row& each) { return part(each, block); });
    return below;
  }

  void turn_ring(const grid::RowBlock& block) {
    clear(ring_[0], block);
    std::rotate(ring_.begin(), ring_.begin() + 1, ring_.end());
  }

  void jump_far(const grid::RowBlock& block, Index row, Index col, Value* across) {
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

  void scatter_row(const grid::RowBlock& block, Index row, std::span<const Waypoint> stops) {
    moves_.measure(block, row);
    const std::vector<Index>& too_long = moves_.too_long();
    const Below below = open_ring(block, row, moves_.longest());
    const bool straight = block.uses(grid::Plane::straight);
    if (straight && across_.empty()) {
      across_ = new_row();
    }
    Value* const across = part(straight ? across_ : ring_[0], block);
    Index next = 0;
    const auto scatter_before = [&](Index col) {
      const Span cols{std::exchange(next, col), col - 1};
      if (straight) {
        scatter_by_heading(arithmetic_, moves_, below.data(), cols, across,
                           block.bits(grid::Plane::straight, row));
      } else {
        scatter(arithmetic_, moves_, below.data(), cols);
      }
    };
    auto far_jump = too_long.begin();
    const auto advance_to = [&](Index col) {
      for (; far_jump != too_long.end() && *far_jump < col; ++far_jump) {
        scatter_before(*far_jump);
        jump_far(block, row, *far_jump, across);
      }
      scatter_before(col);
    };
    for (const Waypoint& stop : stops) {
      const Index col = stop.at.col - block.origin().col;
      advance_to(col);
      Value none{};
      meet(stop, block, straight ? across[col] : none);
    }
    advance_to(block.cols());
    clear(across_, block);
    turn_ring(block);
  }

  Arithmetic arithmetic_;
  Span cols_;
  /// ring_[d] holds what has landed d rows ahead. All but the first are 0 after ring_busy_until_.
  std::vector<Row> ring_;
  Index ring_busy_until_ = -1;
  Row across_;
  std::map<Index, std::vector<Landing>> far_;
  RowMoves moves_;
  std::optional<Position> start_;
  Value total_{};
};

}  // namespace pathcount::engine
