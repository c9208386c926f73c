#include "formats/lists/nested_table.hpp"

#include <utility>

#include "text/characters.hpp"

namespace pathcount::formats {
namespace {

/// Several rows, if `semicolon_ends_row` and the list has semicolons.
void take_listed_row(ListScanner& scanner, const Legend& legend, PlacedRows& rows,
                     bool semicolon_ends_row) {
  const text::Text& source = scanner.text();
  std::size_t first = scanner.offset();
  if (scanner.at_string()) {
    rows.add_string(scanner.take_word(), first + 1);
    rows.end_row(first);
    return;
  }
  if (source.content.compare(first, 3, "...") == 0) {
    source.fail(first, legend.complaint("..."));
  }
  if (!scanner.at_list()) {
    scanner.fail_expecting("a row in brackets or quotes");
  }
  scanner.open_list();
  bool is_ended = false;
  for (scanner.expect_cells(true); scanner.next_item();) {
    const std::size_t offset = scanner.offset();
    if (scanner.at_list()) {
      source.fail(offset, {"nested-too-deep", "brackets are nested 3 deep here",
                           "a grid is a list of rows of cells"});
    }
    first = is_ended ? offset : first;
    rows.add_cell(scanner.take_word(), offset);
    is_ended = semicolon_ends_row && scanner.take(';');
    if (is_ended) {
      rows.end_row(first);
    }
  }
  scanner.expect_cells(false);
  if (!is_ended) {
    rows.end_row(first);
  }
}

}  // namespace

PlacedRows::PlacedRows(const text::Text& source, Legend legend, const Control& control)
    : source_(&source), cells_(std::move(legend), source.name, control) {
  cells_.locate = [this] { return source_->place_of(offset_); };
}

void PlacedRows::add_cell(std::string_view symbol, std::size_t offset) {
  offset_ = offset;
  cells_.add_symbol(symbol);
}

void PlacedRows::add_string(std::string_view symbols, std::size_t offset) {
  for (std::size_t at = cells_.add_symbols(symbols) ? symbols.size() : 0; at < symbols.size();) {
    const std::string_view symbol = text::first_character(symbols.substr(at));
    add_cell(symbol, offset + at);
    at += symbol.size();
  }
}

void PlacedRows::end_row(std::size_t offset) {
  offset_ = offset;
  cells_.end_row(static_cast<double>(offset) / static_cast<double>(source_->content.size()));
}

Grid PlacedRows::finish(std::size_t offset) && {
  offset_ = offset;
  return std::move(cells_).finish();
}

Grid read_nested_table(ListScanner& scanner, const Legend& legend, const Control& control) {
  PlacedRows rows(scanner.text(), legend, control);
  const std::size_t first = scanner.offset();
  for (scanner.open_list(); scanner.next_item();) {
    take_listed_row(scanner, legend, rows, false);
  }
  return std::move(rows).finish(first);
}

Grid read_listed_rows(ListScanner& scanner, const Legend& legend, const Control& control) {
  PlacedRows rows(scanner.text(), legend, control);
  const std::size_t first = scanner.offset();
  do {
    take_listed_row(scanner, legend, rows, true);
    scanner.take(',');
  } while (scanner.at_list());
  return std::move(rows).finish(first);
}

}  // namespace pathcount::formats
