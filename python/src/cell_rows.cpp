#include "cell_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "grid/rules.hpp"
#include "job/budget.hpp"
#include "pathcount/error.hpp"

namespace pathcount::python {
namespace {

/// Returns `cols`, once a grid of that size is known to be valid and affordable.
Index affordable_width(const formats::Legend& legend, Index rows, Index cols,
                       const Control& control) {
  const Grid sized(rows, cols);
  const double cells = static_cast<double>(rows) * static_cast<double>(cols);
  const bool has_jumps = legend.is_given() && legend.glyph_of('9') == '9';
  constexpr double scratch_bytes_per_column = 48;
  job::Budget(control).require({.seconds = cells * 1e-9,
                                .bytes = (cells * (has_jumps ? 1.125 : 0.125)) +
                                         (static_cast<double>(cols) * scratch_bytes_per_column)},
                               {"storing a {} x {} grid", rows, cols},
                               "give a size and only the special cells");
  return sized.cols();
}

bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

}  // namespace

CellRows::CellRows(std::string_view legend, Index rows, Index cols, const Control& control)
    : legend_(formats::Legend::parse(legend)),
      builder_(affordable_width(legend_, rows, cols, control)) {}

void CellRows::add_glyphs(std::string_view glyphs) {
  builder_.add_row(glyphs);
  ++row_;
}

bool CellRows::add_symbols(std::string_view symbols) {
  const std::string_view glyphs =
      legend_.is_given() ? legend_.translate(symbols, glyphs_) : symbols;
  if (glyphs.find('\0') != std::string_view::npos) {
    return false;
  }
  only_numbers_ = only_numbers_ && std::all_of(symbols.begin(), symbols.end(), is_digit);
  add_glyphs(glyphs);
  return true;
}

void CellRows::add_number(Index number) {
  const auto meaning = legend_.find(number);
  if (!meaning) {
    reject(std::to_string(number));
  }
  meanings_.push_back(*meaning);
}

void CellRows::add_number(double number) {
  if (std::floor(number) != number || std::abs(number) > 0x1p62) {
    reject(fmt::format("{}", number));
  }
  add_number(static_cast<Index>(number));
}

void CellRows::add_symbol(std::string_view symbol) {
  const auto meaning = legend_.find(symbol);
  if (!meaning) {
    reject(symbol);
  }
  only_numbers_ = only_numbers_ && (symbol.size() > 1 || is_digit(symbol.front()));
  meanings_.push_back(*meaning);
}

void CellRows::reject(std::string_view cell) const {
  const Position at{row_, static_cast<Index>(meanings_.size())};
  throw InputError(fmt::format("at {}: {}", to_string(at), legend_.complaint(cell)));
}

void CellRows::end_row() {
  glyphs_.clear();
  bool has_long_jump = false;
  for (const formats::Meaning meaning : meanings_) {
    glyphs_ += meaning.glyph;
    has_long_jump = has_long_jump || meaning.long_jump != 0;
  }
  if (has_long_jump && glyphs_.find_first_of("SG") == std::string::npos) {
    cells_.resize(meanings_.size());
    std::transform(meanings_.begin(), meanings_.end(), cells_.begin(),
                   [](formats::Meaning meaning) { return meaning.cell(); });
    builder_.add_row(cells_);
  } else {
    for (Index col = 0; const formats::Meaning meaning : meanings_) {
      if (meaning.long_jump != 0) {
        late_jumps_.cells.emplace_back(Position{row_, col}, meaning.cell());
      }
      ++col;
    }
    builder_.add_row(glyphs_);
  }
  meanings_.clear();
  ++row_;
}

Grid CellRows::finish() && {
  if (only_numbers_ && !legend_.is_given()) {
    throw InputError(formats::Legend::missing());
  }
  Grid grid = std::move(builder_).finish();
  grid.apply(late_jumps_);
  return grid;
}

}  // namespace pathcount::python
