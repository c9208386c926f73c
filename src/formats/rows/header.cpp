#include "formats/rows/header.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "formats/rows/line_kinds.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

/// A longer line is a row. Splitting it would take many times its size in memory.
constexpr std::size_t longest_header = std::size_t{1} << 20;

constexpr auto index_names = std::to_array<std::string_view>(
    {"#", "id", "idx", "index", "no", "no.", "row", "rows", "unnamed: 0"});

/// A, B, C as spreadsheets name their columns, or x, y, z. Some of these are glyphs too.
bool is_alphabet(const FieldList& names) {
  for (std::size_t at = 0; at < std::min<std::size_t>(names.size(), 26); ++at) {
    if (names[at].size() != 1 || !text::is_letter(names[at][0]) ||
        names[at][0] != names[0][0] + static_cast<int>(at)) {
      return false;
    }
  }
  return names.size() >= 3;
}

bool are_names(const FieldList& names, const Layout& layout) {
  const auto is_name = [](std::string_view name) {
    const bool is_r_label = name.starts_with('[') && text::contains_only(name, "[,]0123456789");
    return is_r_label || (std::any_of(name.begin(), name.end(), text::is_letter) &&
                          !text::whole_number(name, true));
  };
  return is_alphabet(names) || (!names.empty() && count_cells(names, layout) == 0 &&
                                std::all_of(names.begin(), names.end(), is_name) &&
                                std::set(names.begin(), names.end()).size() == names.size());
}

bool could_be_index(const FieldList& column, const Layout& layout) {
  return counts_up(column) || are_names(column, layout);
}

/// The line has one name fewer than the rows have fields, and leaves the gap at its left.
bool has_corner(const Line& line, std::size_t names, Lines rows, const Layout& layout) {
  rows = from_first_filled(rows);
  if (rows.empty()) {
    return false;
  }
  if (layout.separator == ' ') {
    return line.text.find_first_not_of(text::blanks) >
               rows[0].text.find_first_not_of(text::blanks) &&
           names + 1 == width_of(rows, layout);
  }
  const std::size_t margin = common_margin(rows, layout.separator);
  const std::size_t fields = count_fields(rows[0].text, layout.separator, true);
  return common_margin({&line, 1}, layout.separator) == margin + 1 &&
         (names + 1 == count_fields(rows[0].text, layout.separator, false) ||
          margin + names + 1 == fields || margin + names + 2 == fields);
}

FieldList names_in(const Line& line, const Layout& layout) {
  return line.text.size() > longest_header ? FieldList()
                                           : filled_fields(line.text, layout.separator);
}

}  // namespace

FieldList first_column(Lines rows, char separator) {
  const std::size_t margin = common_margin(rows, separator);
  FieldList column;
  for (const Line& line : rows) {
    text::Fields fields(line.text, separator);
    for (std::size_t at = 0; at < margin; ++at) {
      fields.next();
    }
    if (!text::is_empty_row(line.text)) {
      column.push_back(fields.next().value_or(""));
    }
  }
  return column;
}

bool is_plainly_index(const FieldList& column, const Layout& layout, bool under_header) {
  const std::size_t others = column.size() - count_cells(column, layout);
  return under_header ? others >= 1 && could_be_index(column, layout)
                      : others >= 2 && counts_up(column);
}

Header named_header(const Line& line, Lines rows, const Layout& layout) {
  const FieldList names = layout.separator == text::bare ? FieldList() : names_in(line, layout);
  if (names.empty() || can_be_row(line, rows, layout) ||
      (layout.separator == ' ' && is_comment(line.text, layout.legend))) {
    return Header::none;
  }
  const FieldList column = first_column(rows, layout.separator);
  const std::size_t width = width_of(rows, layout);
  const FieldList others(names.begin() + 1, names.end());
  const bool names_index = std::find(index_names.begin(), index_names.end(),
                                     text::lower_case(names[0])) != index_names.end();
  // Words above rows that begin with 0 and 1 are more often a title than the header of an index.
  const bool is_long_index = column.size() >= 4 || count_cells(column, layout) < column.size();
  bool has_index = false;
  if (names.size() == width && width > 1) {
    const bool is_numbered = counts_up(others) && others.size() > 1;
    has_index = names_index ? is_numbered || are_names(others, layout)
                            : is_numbered && are_names({names[0]}, layout);
  } else if (are_names(names, layout)) {
    has_index = (layout.separator != ' ' && has_corner(line, names.size(), rows, layout)) ||
                (names.size() + 1 == width && is_long_index);
  }
  if (has_index && could_be_index(column, layout)) {
    return Header::columns_and_index;
  }
  return names.size() == width && width > 1 && are_names(names, layout) ? Header::columns
                                                                        : Header::none;
}

Header numbered_header(const Line& line, Lines rows, const Layout& layout, bool told) {
  const FieldList names = names_in(line, layout);
  const std::optional<Index> first = counts_up(names);
  if (!first) {
    // A ruler such as 1234567890 does not count up, but it stands out above a map.
    const bool stands_out =
        !told && names.size() > 2 && text::all_digits(names.back()) && !layout.legend.is_given() &&
        line.text.find_first_of(".#") == std::string::npos && !any_has(rows, text::digits);
    return stands_out ? Header::unlikely : Header::none;
  }
  const bool is_row = !told && can_be_row(line, rows, layout);
  if (layout.separator != text::bare && (!is_row || names.size() >= 3 || rows.size() >= 3) &&
      has_corner(line, names.size(), rows, layout) &&
      could_be_index(first_column(rows, layout.separator), layout)) {
    return Header::columns_and_index;
  }
  if (names.size() != width_of(rows, layout) || !text::all_digits(names.back()) ||
      names.size() < (first == 0 || told ? 2U : 3U)) {
    return Header::none;
  }
  if (layout.separator == text::bare || layout.separator == ' ') {
    // Nothing saves these with a header, and a board of jumps may well begin 1 2 3.
    const bool is_odd =
        first == 0 ? names.size() > 2 : names.size() > 4 || !any_has(rows, text::digits);
    return told ? Header::columns : (is_odd ? Header::unlikely : Header::none);
  }
  if (!is_row) {
    return Header::columns;
  }
  // Nobody starts on a dead end, or writes a row of rising jumps above a map that has no other.
  const bool is_odd_row =
      layout.legend.find(0) == grid::GlyphCell{'0'} && names.size() >= 3 &&
      (first == 0 || rows[0].text.find_first_of("0123456789") == std::string::npos);
  return is_odd_row || (first == 0 && names.size() >= 4) ? Header::doubtful : Header::unlikely;
}

}  // namespace pathcount::formats
