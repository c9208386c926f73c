// A grid written as a list of rows in brackets.
#pragma once

#include "formats/cell_rows.hpp"
#include "formats/lists/list_scanner.hpp"

namespace pathcount::formats {

/// Rows whose cells have offsets in a text, so that every error has a line and a column.
class PlacedRows {
 public:
  /// The text and the control must outlive this.
  PlacedRows(const text::Text& source, Legend legend, const Control& control);
  PlacedRows(const PlacedRows&) = delete;
  PlacedRows& operator=(const PlacedRows&) = delete;
  ~PlacedRows() = default;

  void add_cell(std::string_view symbol, std::size_t offset);
  /// A whole row, of one character a cell.
  void add_string(std::string_view symbols, std::size_t offset);
  void end_row(std::size_t offset);
  [[nodiscard]] Grid finish(std::size_t offset) &&;

 private:
  const text::Text* source_;
  CellRows cells_;
  std::size_t offset_ = 0;
};

/// Takes one list of rows, each a list of cells or a string of one character a cell. Lists of
/// numbers alone need a legend that is given. Takes memory only for the packed grid.
Grid read_nested_table(ListScanner& scanner, const Legend& legend, const Control& control);

/// The same for rows without a list around them, as a loop prints them: [0, 1] [0, 0]. As in
/// MATLAB, a semicolon ends a row too.
Grid read_listed_rows(ListScanner& scanner, const Legend& legend, const Control& control);

}  // namespace pathcount::formats
