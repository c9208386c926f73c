// Consecutive rows of cells, packed for the vector kernels: one bit a cell for each rule in use,
// and one byte a cell where there are jumps. Grids are stored, and files streamed, as these.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "grid/weights/packed_weights.hpp"
#include "pathcount/grid.hpp"
#include "platform/large_array.hpp"

namespace pathcount::grid {

/// A dead end is in both `no_right` and `no_down`. A jump cell is in no plane.
enum class Plane : std::uint8_t { blocked, straight, no_right, no_down };
inline constexpr std::array all_planes{Plane::blocked, Plane::straight, Plane::no_right,
                                       Plane::no_down};
inline constexpr std::size_t plane_count = all_planes.size();

struct GlyphScan {
  bool valid = true;
  /// The row has an `S` or a `G`, which was stored as an open cell.
  bool has_marker = false;
};

/// Rows and columns in the member functions count from the block's own corner, `origin()`.
class RowBlock {
 public:
  /// The byte of a jump whose length is kept apart, because it is this long or longer.
  static constexpr std::uint8_t long_jump = 255;
  /// Kernels may read this many words before the first row of a plane and after the last.
  static constexpr std::size_t margin_words = 4;

  /// How many rows make a full block: a multiple of 64, and about a million cells.
  static Index full_height(Index cols);

  /// Whether append_glyphs would take them.
  static bool are_glyphs(std::string_view bytes);

  /// Empties the block and keeps its memory.
  void reset(Position origin, Index cols);

  [[nodiscard]] Position origin() const { return origin_; }
  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index cols() const { return cols_; }
  [[nodiscard]] Index rows_to_full() const { return full_height_ - rows_; }
  [[nodiscard]] bool full() const { return rows_to_full() <= 0; }
  [[nodiscard]] std::size_t bytes() const;

  void append_open_rows(Index count);
  /// Takes cols() glyphs, at several bytes a cycle. Adds nothing if one is not a glyph.
  GlyphScan append_glyphs(std::string_view glyphs);
  /// Cuts the one row of `line`, which has no long jump, into rows of cols() cells.
  void append_folded(const RowBlock& line);

  [[nodiscard]] Cell cell(Index row, Index col) const;
  /// Several times faster than asking cell().
  [[nodiscard]] bool is_open(Index row, Index col) const {
    std::uint64_t special = 0;
    for (const auto& plane : planes_) {
      special |= plane.empty() ? 0 : plane[offset(row) + static_cast<std::size_t>(col >> 6)];
    }
    return ((special >> (col & 63)) & 1U) == 0 && (jumps(row) == nullptr || jumps(row)[col] == 0);
  }
  void set(Index row, Index col, Cell cell);
  /// Gives the rule, which is no jump, to the cells of a row whose bits are set.
  void set_all(Index row, const std::uint64_t* cells, Rule rule);
  /// Blocks the cells of a row that are not in `keep`.
  void block_outside(Index row, Span keep);
  /// Fills an open row with the cells of another block's row, from `source_col` on.
  void copy_row(Index row, const RowBlock& source, Index source_row, Index source_col);

  [[nodiscard]] bool uses(Plane plane) const { return !planes_[index(plane)].empty(); }
  /// Words from one row of a plane to the next.
  [[nodiscard]] std::size_t stride() const { return stride_; }
  /// Column c is bit c % 64 of word c / 64, and later bits are 0. Null if the plane is unused.
  [[nodiscard]] const std::uint64_t* bits(Plane plane, Index row) const {
    return uses(plane) ? planes_[index(plane)].data() + offset(row) : nullptr;
  }
  [[nodiscard]] bool has_jumps() const { return !jump_rows_.empty(); }
  /// False only if one digit can write each jump.
  [[nodiscard]] bool has_long_jumps() const { return has_long_jumps_; }
  /// At least the longest of the jumps that are kept apart. Costs O(their number).
  [[nodiscard]] Index longest_long_jump() const;
  /// The jump lengths of a row, with 0 for other cells. Null if the row has never held a jump.
  [[nodiscard]] const std::uint8_t* jumps(Index row) const {
    return has_jumps() && jump_rows_[static_cast<std::size_t>(row)] != 0
               ? jumps_.data() + (static_cast<std::size_t>(row) * jump_stride())
               : nullptr;
  }

  /// Where the block has `S` and `G`, in the coordinates of the grid. Set by the reader.
  std::optional<Position> start;
  std::optional<Position> goal;
  /// Those of the block's rows, if its source has_weights(); a blocked cell weighs 0. Otherwise it
  /// has no rows, as in a stored block, since a Grid holds all of its weights in one table.
  PackedWeights weights{0};
  /// No row follows. Set by the source.
  bool last = false;

 private:
  static constexpr std::size_t index(Plane plane) { return static_cast<std::size_t>(plane); }
  [[nodiscard]] std::size_t offset(Index row) const {
    return margin_words + (static_cast<std::size_t>(row) * stride_);
  }
  [[nodiscard]] std::size_t words() const { return static_cast<std::size_t>((cols_ + 63) / 64); }
  [[nodiscard]] std::size_t jump_stride() const { return words() * 64; }
  std::uint64_t* writable_bits(Plane plane, Index row);
  /// The caller of the first must write the whole row.
  std::uint8_t* room_for_jumps(Index row);
  std::uint8_t* writable_jumps(Index row);
  void grow(Index rows);

  Position origin_;
  Index rows_ = 0;
  Index cols_ = 0;
  Index full_height_ = 0;
  /// The planes in use have room for this many rows, and the spare ones are open.
  Index room_ = 0;
  std::size_t stride_ = 0;
  std::array<std::vector<std::uint64_t>, plane_count> planes_;
  /// A row holds anything until its flag in `jump_rows_` is set.
  platform::LargeArray<std::uint8_t> jumps_;
  std::vector<std::uint8_t> jump_rows_;
  std::map<Position, Index> long_jumps_;
  bool has_long_jumps_ = false;
};

}  // namespace pathcount::grid
