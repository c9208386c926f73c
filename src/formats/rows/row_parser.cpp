#include "formats/rows/row_parser.hpp"

#include <utility>

#include "message/doubt.hpp"
#include "pathcount/error.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {

void RowParser::parse(const Line& line, Index number, grid::GlyphRow& row) {
  line_ = line;
  number_ = number;
  row.clear();
  if (layout_.spaced_cols > 0) {
    for (std::string_view rest =
             line_.text.substr(layout_.has_index ? text::first_character(line_.text).size() : 0);
         !rest.empty();) {
      add_cell(text::first_character(rest), row);
      rest.remove_prefix(text::first_character(rest).size());
    }
    // Editors drop the spaces at the end of a line.
    while (row.size() < layout_.spaced_cols) {
      row.push(*layout_.legend.find(" "));
    }
    return;
  }
  text::Fields fields(line_.text, layout_.separator);
  skip_margin(fields);
  std::optional<std::string_view> empty_field;
  while (const std::optional<std::string_view> field = fields.next()) {
    if (field->empty() && layout_.empty_is_open) {
      row.push({});
    } else if (field->empty()) {
      empty_field = empty_field.value_or(*field);
    } else if (empty_field) {
      fail(*empty_field, {"empty-field", "this field inside the grid is empty", "fill it in"});
    } else {
      add_cell(*field, row);
    }
  }
  if (row.size() == 0) {
    text::fail_at({input_, line_.number},
                  {"empty-row", "this row has no cells", "fill it in or delete it"});
  }
}

void RowParser::skip_margin(text::Fields& fields) const {
  for (std::size_t at = 0; at < layout_.margin; ++at) {
    if (const auto field = fields.next(); field && !field->empty()) {
      fail(*field, {"misaligned-row", "this column is empty in the rows above", "align the rows"});
    }
  }
  const std::string_view index = layout_.has_index ? fields.next().value_or("") : "";
  if (layout_.first_index && text::whole_number(index) != *layout_.first_index + number_) {
    text::fail_at({input_, line_.number},
                  {"wrong-index",
                   {"the index is {}, not {}", text::quote(index), *layout_.first_index + number_},
                   has_words(index) ? Phrase("if the rows end above it, leave out the rest with {}",
                                             Setting{"footer"})
                                    : Phrase("a row is missing or extra")});
  }
}

void RowParser::add_cell(std::string_view field, grid::GlyphRow& row) {
  std::optional<grid::GlyphCell> cell = layout_.legend.find(field, true);
  if (!cell || (field.size() > 4 && text::may_be_thousand(field))) {
    cell = unusual_cell(field, row.size() == 0);
  } else {
    see_marks(field);
  }
  if (layout_.empty_is_open && cell == grid::GlyphCell{}) {
    fail(field,
         {"open-two-ways", "this cell is written as open, but above it open cells are left empty",
          "write them all one way"});
  }
  if (grid::Markers::is_marker(cell->glyph)) {
    try {
      markers.add(cell->glyph, {number_, row.size()});
    } catch (const InputError& error) {
      fail(field, error.message());
    }
  }
  row.push(*cell);
}

grid::GlyphCell RowParser::unusual_cell(std::string_view field, bool is_first) {
  const Legend& legend = layout_.legend;
  const auto point = legend.find(field, DecimalMark::point);
  const auto comma = legend.find(field, DecimalMark::comma);
  // Where a thousand is no cell, there is one reading.
  const bool is_open = text::may_be_thousand(field) &&
                       (layout_.is_decimal_told || (text::contains(field, ",") ? point : comma));
  if (is_open) {
    if (const auto cell = assume_mark(field) == DecimalMark::point ? point : comma) {
      return *cell;
    }
    if (!layout_.is_decimal_told) {
      fail(field, thousand_doubt(field));
    }
  } else if (point || comma) {
    see_marks(field);
    return point ? *point : *comma;
  }
  const Message complaint = legend.complaint(field);
  if (is_first && layout_.has_labels) {
    fail(field, or_else(complaint, as_index()));
  }
  const bool may_be_title = number_ == 0 && !layout_.size && has_words(line_.text);
  fail(field, may_be_title ? or_else(complaint, {"this line is a title", {{"header", "yes"}}})
                           : complaint);
}

void RowParser::see_marks(std::string_view field) {
  int points = 0;
  int commas = 0;
  bool is_point = false;
  for (const char byte : field) {
    if (byte == '.' || byte == ',') {
      is_point = byte == '.';
      ++(is_point ? points : commas);
    }
  }
  if (points + commas == 0 || field.size() == 1) {
    is_evenly_written_ = is_evenly_written_ && !text::is_digit(field.back());
  } else if (text::is_digit(field.back()) || field.back() == '.') {
    // The last mark is that of decimals, unless it is repeated.
    (is_point == ((is_point ? points : commas) == 1) ? shows_point_ : shows_comma_) = true;
  }
}

DecimalMark RowParser::assume_mark(std::string_view field) {
  const bool has_comma = text::contains(field, ",");
  is_evenly_written_ = is_evenly_written_ && !has_comma;
  if (!layout_.is_decimal_told && !doubt_) {
    doubt_ = thousand_doubt(field);
    doubt_->place = {input_, line_.number, line_.column_of(field)};
    if (shows_point_ != shows_comma_ || !assumed_) {
      const bool is_comma = shows_point_ != shows_comma_ ? shows_comma_ : has_comma;
      assumed_ = is_comma ? DecimalMark::comma : DecimalMark::point;
    }
  }
  return assumed_.value_or(DecimalMark::point);
}

void RowParser::require_settled_mark() const {
  const bool is_settled = assumed_ == DecimalMark::point
                              ? !shows_comma_ && (shows_point_ || is_evenly_written_)
                              : shows_comma_ && !shows_point_;
  if (doubt_ && !is_settled) {
    throw InputError(*doubt_);
  }
}

void RowParser::fail(std::string_view field, Message message) const {
  text::fail_at({input_, line_.number, line_.column_of(field)}, std::move(message));
}

}  // namespace pathcount::formats
