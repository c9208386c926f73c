#include "formats/cell_rows.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "pathcount/error.hpp"
#include "text/characters.hpp"
#include "text/lines.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {

CellRows::CellRows(Legend legend, std::string name, const Control& control)
    : legend_(std::move(legend)),
      name_(std::move(name)),
      budget_(control),
      monitor_(control),
      only_numbers_(!legend_.is_given()) {}

void CellRows::require_room(Index rows, Index cols) const {
  const Grid sized(rows, cols);
  const double cells = static_cast<double>(sized.rows()) * static_cast<double>(sized.cols());
  // Jumps and weights take at least a byte a cell, and other rules a bit.
  const bool takes_bytes =
      legend_.has_weights() || (legend_.is_given() && legend_.glyph_of('9') == '9');
  constexpr double scratch_bytes_per_column = 48;
  budget_.require({.seconds = cells * 1e-9,
                   .bytes = (cells * (takes_bytes ? 1.125 : 0.125)) +
                            (static_cast<double>(cols) * scratch_bytes_per_column)},
                  {"storing a {} x {} grid", rows, cols}, "give a size and only the special cells");
}

void CellRows::add_number(Index number) {
  // Nearly every number is one digit, whose glyph is in a table.
  if (number >= 0 && number <= 9 && !legend_.has_weights()) {
    if (const char glyph = legend_.glyph_of(static_cast<char>('0' + number)); glyph != 0) {
      row_.push({glyph});
      return;
    }
  }
  const auto cell = legend_.find(number);
  cell ? row_.push(*cell) : reject(std::to_string(number));
}

void CellRows::add_number(double number) {
  const auto cell = std::isfinite(number) ? legend_.find(Weight::of(number)) : std::nullopt;
  if (cell) {
    row_.push(*cell);
  } else if (std::isfinite(number) || !legend_.has_weights()) {
    add_symbol(fmt::format("{}", number));
  } else {
    add_blocked();
  }
}

void CellRows::add_number(Weight number, std::string_view written) {
  const auto cell = legend_.find(number);
  cell ? row_.push(*cell) : reject(written);
}

void CellRows::add_symbol(std::string_view symbol) {
  const auto cell = legend_.find(symbol);
  if (cell) {
    row_.push(*cell);
  } else if (legend_.has_weights() && legend_.holds("nan") &&
             text::is_among(symbol, "|null|none|--|")) {
    // Lists have further words for no value. In a table they could be a title or a rule.
    add_blocked();
  } else {
    reject(symbol);
  }
}

void CellRows::end_row(std::optional<double> share_done) {
  if (row_.size() == 0) {
    fail({"empty-row", {"row {} is empty", rows()}, "give it at least one cell"});
  }
  try {
    builder_.add(row_);
  } catch (const InputError& error) {
    fail(error.message());
  }
  only_numbers_ = only_numbers_ && text::all_digits(row_.glyphs);
  row_.clear();
  budget_.require({.bytes = builder_.bytes()}, "holding the rows read so far");
  monitor_.report(share_done);
}

void CellRows::reject(std::string_view cell) const {
  Message message = legend_.complaint(cell);
  if (!locate) {
    message.cause = {"at {}: {}", to_string(Position{rows(), row_.size()}), message.cause};
  }
  fail(std::move(message));
}

void CellRows::fail(Message message) const {
  text::fail_at(locate ? locate() : Place{name_}, std::move(message));
}

Grid CellRows::finish() && {
  if (rows() == 0) {
    fail({"no-rows", "the list has no rows", "give at least one"});
  }
  if (only_numbers_) {
    fail(Legend::missing());
  }
  return std::move(builder_).finish();
}

}  // namespace pathcount::formats
