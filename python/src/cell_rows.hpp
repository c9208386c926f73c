// Builds a grid from numbers and symbols that are already in memory, under a legend.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/legend.hpp"
#include "pathcount/control.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::python {

/// Takes each row whole if it can, and otherwise cell by cell, followed by end_row().
class CellRows {
 public:
  /// Throws LimitError if a grid of this size would not fit.
  CellRows(std::string_view legend, Index rows, Index cols, const Control& control);

  [[nodiscard]] const formats::Legend& legend() const { return legend_; }

  /// Glyphs that the legend has already been applied to.
  void add_glyphs(std::string_view glyphs);
  /// One byte a cell. Adds nothing, and returns false, if a byte needs a closer look.
  bool add_symbols(std::string_view symbols);

  void add_number(Index number);
  void add_number(double number);
  void add_symbol(std::string_view symbol);
  /// Throws the InputError for the next cell.
  [[noreturn]] void reject(std::string_view cell) const;
  void end_row();

  [[nodiscard]] Grid finish() &&;

 private:
  formats::Legend legend_;
  GridBuilder builder_;
  Index row_ = 0;
  bool only_numbers_ = true;
  std::vector<formats::Meaning> meanings_;
  std::string glyphs_;
  std::vector<Cell> cells_;
  /// The long jumps in a row with `S` or `G`, which must be added as glyphs.
  Overrides late_jumps_;
};

/// A two-dimensional array in this machine's byte order. It need not be aligned.
struct Array {
  const std::byte* data = nullptr;
  Index rows = 0;
  Index cols = 0;
  /// In bytes; they may be negative or 0.
  Index row_stride = 0;
  Index col_stride = 0;
  /// 'i', 'u' or 'f', as in NumPy.
  char kind = 'u';
  std::size_t item_bytes = 1;
};

Grid read_array(const Array& array, std::string_view legend, const Control& control);

}  // namespace pathcount::python
