#include "formats/nested_table.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/glyph_rows.hpp"

namespace pathcount::formats {
namespace {

class TableReader {
 public:
  TableReader(ListScanner& scanner, const Legend& legend, const Control& control)
      : scanner_(&scanner),
        text_(&scanner.text()),
        legend_(&legend),
        grid_(text_->name, control),
        first_(scanner.offset()) {}

  void take_row() {
    const std::size_t offset = scanner_->offset();
    row_.clear();
    if (scanner_->at_string()) {
      take_string_row();
    } else if (scanner_->at_list()) {
      take_list_row();
    } else if (text_->content.compare(offset, 3, "...") == 0) {
      text_->fail(offset, legend_->complaint("..."));
    } else {
      scanner_->fail_expecting("a row in brackets or quotes");
    }
    if (row_.size() == 0) {
      text_->fail(offset, "this row is empty; give it at least one cell");
    }
    if (grid_.rows() > 0 && row_.size() != grid_.cols()) {
      text_->fail(offset, fmt::format("row {} has {}, not {}; make every row equally long",
                                      grid_.rows(), counted(row_.size(), "cell"), grid_.cols()));
    }
    grid_.add(row_, static_cast<double>(offset) / static_cast<double>(text_->content.size()));
  }

  Grid finish() && {
    if (grid_.rows() == 0) {
      text_->fail(first_, "the list has no rows; give at least one");
    }
    if (only_numbers_ && !legend_->is_given()) {
      text_->fail(first_, Legend::missing());
    }
    return std::move(grid_).finish();
  }

 private:
  void push(std::string_view symbol, std::size_t offset) {
    const std::optional<Meaning> meaning = legend_->find(symbol);
    if (!meaning) {
      text_->fail(offset, legend_->complaint(symbol));
    }
    if (Markers::is_marker(meaning->glyph)) {
      if (const auto cause = grid_.markers().add(meaning->glyph, {grid_.rows(), row_.size()})) {
        text_->fail(offset, *cause);
      }
    }
    only_numbers_ = only_numbers_ && is_digit(meaning->glyph);
    row_.push(*meaning);
  }

  void take_string_row() {
    const std::size_t first = scanner_->offset() + 1;
    const std::string_view symbols = scanner_->take_word();
    for (std::size_t at = 0; at < symbols.size();) {
      const std::string_view symbol = first_character(symbols.substr(at));
      push(symbol, first + at);
      at += symbol.size();
    }
  }

  void take_list_row() {
    for (scanner_->open_list(); scanner_->next_item();) {
      const std::size_t offset = scanner_->offset();
      if (scanner_->at_list()) {
        text_->fail(offset, "brackets are nested 3 deep here; a grid is a list of rows of cells");
      }
      push(scanner_->take_word(), offset);
    }
  }

  ListScanner* scanner_;
  const Text* text_;
  const Legend* legend_;
  GridCollector grid_;
  std::size_t first_;
  GlyphRow row_;
  bool only_numbers_ = true;
};

}  // namespace

Grid read_nested_table(ListScanner& scanner, const Legend& legend, const Control& control) {
  TableReader reader(scanner, legend, control);
  for (scanner.open_list(); scanner.next_item();) {
    reader.take_row();
  }
  return std::move(reader).finish();
}

Grid read_listed_rows(ListScanner& scanner, const Legend& legend, const Control& control) {
  TableReader reader(scanner, legend, control);
  do {
    reader.take_row();
    scanner.take(',');
  } while (scanner.at_list());
  return std::move(reader).finish();
}

}  // namespace pathcount::formats
