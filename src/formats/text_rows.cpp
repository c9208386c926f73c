#include "formats/text_rows.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/characters.hpp"
#include "formats/glyph_rows.hpp"
#include "formats/line_shape.hpp"
#include "pathcount/error.hpp"

namespace pathcount::formats {
namespace {

/// Rows under this many cells cost more to hand to the vector kernel than to pack.
constexpr Index narrow_cols = 256;
constexpr Index narrow_rows_at_once = 128;

class TextRows final : public grid::RowSource {
 public:
  /// Reads as far as the first row, which gives the width.
  TextRows(TextReader text, Layout layout) : text_(std::move(text)), layout_(std::move(layout)) {
    while (text_.line_number() < layout_.first_line && text_.peek_line()) {
      text_.take_line();
    }
    if (const auto& size = layout_.size) {
      if (std::min(size->rows, size->cols) < 1 || std::max(size->rows, size->cols) > max_side) {
        text_.fail({size->line},
                   fmt::format("a grid cannot be {} x {}; keep each side from 1 to {}", size->rows,
                               size->cols, max_side));
      }
      cols_ = size->cols;
      most_rows_ = size->rows;
    }
    only_numbers_ = !layout_.legend.is_given();
    only_empty_ = layout_.empty_is_open;
    if (!parse_next_row()) {
      finish();
    }
  }

  [[nodiscard]] Index cols() const override { return cols_; }
  [[nodiscard]] std::optional<double> share_done() const override {
    if (const std::optional<double> share = text_.bytes().share_done(); share || !layout_.size) {
      return share;
    }
    return static_cast<double>(rows_) / static_cast<double>(most_rows_);
  }

  /// Between calls one row is held in `row_`, which is how a block is known not to be the last.
  const grid::RowBlock& next(grid::RowBlock& block) override {
    block.reset({rows_ - 1, 0}, cols_);
    do {
      row_.append_to(block);
      append_alike_rows(block);
      block.last = !parse_next_row();
    } while (!block.last && !block.full());
    if (block.last) {
      finish();
    }
    markers_.mark(block);
    return block;
  }

 private:
  /// Stops at the first line that is off in any way, and leaves it to parse_next_row.
  void append_alike_rows(grid::RowBlock& block) {
    while (shape_ && !block.full() && rows_ < most_rows_) {
      if (cols_ < narrow_cols && rows_ >= singly_until_ && append_narrow_rows(block)) {
        continue;
      }
      const std::string_view glyphs = glyphs_of(alike_symbols());
      const grid::GlyphScan scan = append(glyphs, block);
      if (!scan.valid) {
        return;
      }
      for (std::size_t col = 0; scan.has_marker && col < glyphs.size(); ++col) {
        if (Markers::is_marker(glyphs[col])) {
          add_marker(glyphs[col], static_cast<Index>(col),
                     {text_.line_number(), shape_->column_of(col)});
        }
      }
      pass_alike_rows(glyphs, 1);
    }
  }

  /// Packs many rows as one. If any has a marker or a fault, they are left to be read singly.
  bool append_narrow_rows(grid::RowBlock& block) {
    const Index most = std::min({narrow_rows_at_once, block.rows_to_full(), most_rows_ - rows_});
    const std::string_view glyphs =
        glyphs_of(shape_->symbols_of_lines(alike_bytes(), most, symbols_));
    const Index count = static_cast<Index>(glyphs.size()) / cols_;
    if (!pack_plain_cells(glyphs)) {
      singly_until_ = rows_ + count;
      return false;
    }
    block.append_folded(trial_);
    pass_alike_rows(glyphs, count);
    return true;
  }

  std::string_view alike_bytes() { return text_.bytes().peek(shape_->size() + 1); }
  std::string_view alike_symbols() { return shape_->symbols(alike_bytes(), symbols_); }

  void pass_alike_rows(std::string_view glyphs, Index count) {
    only_numbers_ = only_numbers_ && all_digits(glyphs);
    rows_ += count;
    text_.skip_lines(count, static_cast<std::size_t>(count) * shape_->size());
  }

  static grid::GlyphScan append(std::string_view glyphs, grid::RowBlock& block) {
    return glyphs.empty() ? grid::GlyphScan{.valid = false} : block.append_glyphs(glyphs);
  }

  /// Packs them as the one row of `trial_`. False if one is a marker or not a glyph.
  bool pack_plain_cells(std::string_view glyphs) {
    trial_.reset({}, static_cast<Index>(glyphs.size()));
    const grid::GlyphScan scan = append(glyphs, trial_);
    return scan.valid && !scan.has_marker;
  }

  std::string_view glyphs_of(std::string_view symbols) {
    return layout_.legend.is_given() ? layout_.legend.translate(symbols, glyphs_) : symbols;
  }

  void add_marker(char glyph, Index col, Place place) {
    if (const auto cause = markers_.add(glyph, {rows_, col})) {
      text_.fail(place, *cause);
    }
  }

  /// Puts the next row in `row_`. False at the end of the input.
  bool parse_next_row() {
    if (shape_ && rows_ < most_rows_ && parse_plain_cells(alike_symbols())) {
      pass_alike_rows(row_.glyphs, 1);
      return true;
    }
    std::optional<Index> empty_row;
    std::optional<Index> fence;
    for (; const std::optional<Line> line = text_.peek_line(); text_.take_line()) {
      if (line->is_fence()) {
        fence = fence.value_or(line->number);
      } else if (is_spacing(line->text, layout_.separator)) {
        continue;
      } else if (!layout_.empty_is_open && is_empty_row(line->text)) {
        empty_row = empty_row.value_or(line->number);
      } else if (rows_ > 0 && fence) {
        text_.fail({line->number}, fmt::format("this follows the code fence that ends the grid on "
                                               "line {}; give one grid, with nothing after it",
                                               *fence));
      } else if (rows_ > 0 && empty_row) {
        text_.fail({*empty_row}, "this row inside the grid is empty; fill it in or delete it");
      } else {
        parse_row(*line);
        const bool is_plain = line->text.data() == text_.bytes().peek(0).data();
        const std::string_view raw = text_.take_line();
        if (is_plain && !layout_.empty_is_open && !layout_.has_index) {
          shape_ = LineShape::of(raw, cols_, layout_.separator);
        }
        return true;
      }
    }
    return false;
  }

  void parse_row(const Line& line) {
    if (rows_ == most_rows_) {
      text_.fail({line.number},
                 layout_.size
                     ? fmt::format("this is a row beyond the {} that line {} declares; delete it "
                                   "or correct the size",
                                   most_rows_, layout_.size->line)
                     : fmt::format("a grid may have at most {} rows; split it", max_side));
    }
    row_.clear();
    if (layout_.separator != bare || !parse_plain_cells(unwrap(line.text))) {
      parse_cells(line);
    }
    if (cols_ == 0) {
      cols_ = Grid(1, row_.size()).cols();
      first_row_line_ = line.number;
    }
    if (row_.size() != cols_) {
      text_.bytes().fail(fmt::format(
          "line {} has {}, not {} as line {} {}", line.number, counted(row_.size(), "cell"), cols_,
          layout_.size ? layout_.size->line : first_row_line_,
          layout_.size ? "declares; correct the row or the size, which is rows, then columns"
                       : "has; make every row equally long"));
    }
    only_numbers_ = only_numbers_ && all_digits(layout_.empty_is_open ? marks() : row_.glyphs);
    only_empty_ = only_empty_ && marks().empty();
    ++rows_;
  }

  [[nodiscard]] std::string marks() const {
    std::string marks = row_.glyphs;
    std::erase(marks, '.');
    return marks;
  }

  /// Fills `row_` in vector loops, unless a symbol is a marker or is not a one-byte cell.
  bool parse_plain_cells(std::string_view symbols) {
    const std::string_view glyphs = glyphs_of(symbols);
    if (!pack_plain_cells(glyphs)) {
      return false;
    }
    row_.clear();
    row_.glyphs = glyphs;
    return true;
  }

  void parse_cells(const Line& line) {
    Fields fields(line.text, layout_.separator);
    skip_margin(line, fields);
    std::optional<std::string_view> empty_field;
    while (const std::optional<std::string_view> field = fields.next()) {
      if (field->empty() && !layout_.empty_is_open) {
        empty_field = empty_field.value_or(*field);
        continue;
      }
      if (empty_field) {
        text_.fail(line.place_of(*empty_field), "this field inside the grid is empty; fill it in");
      }
      const Meaning meaning = field->empty() ? Meaning{} : meaning_of(line, *field);
      if (Markers::is_marker(meaning.glyph)) {
        add_marker(meaning.glyph, row_.size(), line.place_of(*field));
      }
      row_.push(meaning);
    }
    if (row_.size() == 0) {
      text_.fail({line.number}, "this row has no cells; fill it in or delete it");
    }
  }

  void skip_margin(const Line& line, Fields& fields) const {
    for (std::size_t at = 0; at < layout_.margin; ++at) {
      if (const auto field = fields.next(); field && !field->empty()) {
        text_.fail(line.place_of(*field), "this column is empty in the rows above; align the rows");
      }
    }
    const std::string_view index = layout_.has_index ? fields.next().value_or("") : "";
    if (layout_.first_index && whole_number(index) != *layout_.first_index + rows_) {
      text_.fail({line.number}, fmt::format("the index is {}, not {}; a row is missing or extra",
                                            quote(index), *layout_.first_index + rows_));
    }
  }

  [[nodiscard]] Meaning meaning_of(const Line& line, std::string_view field) const {
    const auto meaning = layout_.legend.find(field, allows_decimal_comma(layout_.separator));
    if (!meaning) {
      const bool may_be_title = rows_ == 0 && !layout_.size && has_words(line.text);
      text_.fail(line.place_of(field),
                 layout_.legend.complaint(field).append(may_be_title ? title_advice : ""));
    }
    if (layout_.empty_is_open && meaning == Meaning{}) {
      text_.fail(line.place_of(field),
                 "this cell is written as open, but above it open cells are left empty; write "
                 "them all one way");
    }
    return *meaning;
  }

  void finish() const {
    if (layout_.size && rows_ != most_rows_) {
      text_.fail({layout_.size->line},
                 fmt::format("{} declared, {} found; add the missing rows or correct the size",
                             counted(most_rows_, "row"), rows_));
    }
    if (rows_ == 0) {
      text_.bytes().fail("there is no grid in it; give rows of cells, such as ..#");
    }
    if (only_numbers_ && !only_empty_) {
      text_.bytes().fail(Legend::missing());
    }
    if (const auto& size = layout_.possible_size;
        size && size->rows == rows_ - 1 && size->cols == cols_) {
      text_.bytes().fail(fmt::format(
          "line {} may be a size or a row; add --header yes if it is a size, or --header no",
          size->line));
    }
  }

  TextReader text_;
  Layout layout_;
  Index rows_ = 0;
  Index cols_ = 0;
  Index most_rows_ = max_side;
  Index first_row_line_ = 0;
  Index singly_until_ = 0;
  /// No legend was given, and every cell so far is a number.
  bool only_numbers_ = false;
  /// Every cell so far is an empty field, which needs no legend.
  bool only_empty_ = false;
  Markers markers_;
  GlyphRow row_;
  std::optional<LineShape> shape_;
  std::string symbols_;
  std::string glyphs_;
  grid::RowBlock trial_;
};

}  // namespace

grid::GridOrRows read_rows(TextReader text, Layout layout) {
  const Control& control = text.bytes().control();
  const bool is_small = text.bytes().peek(ByteStream::window).size() < ByteStream::window;
  grid::GridOrRows rows = std::make_unique<TextRows>(std::move(text), std::move(layout));
  return is_small ? grid::load_grid(std::move(rows), control) : std::move(rows);
}

grid::GridOrRows read_rows(TextReader text, const Legend& legend, DeclaredSize size) {
  Layout layout = layout_of_rows(text.sample(), legend, size);
  return read_rows(std::move(text), std::move(layout));
}

}  // namespace pathcount::formats
