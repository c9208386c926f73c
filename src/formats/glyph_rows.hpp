// What every reader makes of a row, and how those rows become a Grid.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/legend.hpp"
#include "grid/storage.hpp"
#include "job/budget.hpp"
#include "job/monitor.hpp"

namespace pathcount::formats {

/// One valid glyph a cell, which the vector kernel packs, and the jumps that no glyph can write.
struct GlyphRow {
  std::string glyphs;
  std::vector<std::pair<Index, Index>> long_jumps;

  [[nodiscard]] Index size() const { return static_cast<Index>(glyphs.size()); }
  void clear() {
    glyphs.clear();
    long_jumps.clear();
  }
  void push(Meaning meaning) {
    if (meaning.long_jump != 0) {
      long_jumps.emplace_back(size(), meaning.long_jump);
    }
    glyphs += meaning.glyph;
  }
  /// The row must be as wide as the block.
  void append_to(grid::RowBlock& block) const;
};

/// The `S` and the `G` seen so far.
class Markers {
 public:
  static constexpr bool is_marker(char glyph) { return glyph == 'S' || glyph == 'G'; }

  /// Returns the cause of the error if this marker is the second of its kind.
  [[nodiscard]] std::optional<std::string> add(char marker, Position at);
  /// Tells the block of those that lie in it.
  void mark(grid::RowBlock& block) const;

 private:
  std::optional<Position> start_;
  std::optional<Position> goal_;
};

/// Stores rows as they are read, within the job's limits.
class GridCollector {
 public:
  /// The control must outlive the collector.
  GridCollector(std::string_view name, const Control& control);

  [[nodiscard]] Index rows() const { return block_.origin().row + block_.rows(); }
  /// 0 until the first row sets it.
  [[nodiscard]] Index cols() const { return block_.cols(); }

  /// The row must not be empty, and must be as wide as the first.
  void add(const GlyphRow& row, std::optional<double> share_done);
  Markers& markers() { return markers_; }
  /// There must be a row.
  [[nodiscard]] Grid finish() &&;

 private:
  void store();

  std::string job_;
  job::Budget budget_;
  job::Monitor monitor_;
  Markers markers_;
  StoredRows stored_;
  double stored_bytes_ = 0;
  grid::RowBlock block_;
};

/// "1 cell" or "4 cells".
std::string counted(Index count, std::string_view noun);

}  // namespace pathcount::formats
