// Questions about several lines of a table: how they split, and what their columns hold.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "formats/table/line_kinds.hpp"
#include "pathcount/read.hpp"
#include "text/fields.hpp"
#include "text/lines.hpp"

namespace pathcount::formats {

using text::Line;
using Lines = std::span<const Line>;
using text::count_fields, text::FieldList, text::filled_fields, text::split_row;

inline bool is_filled(const Line& line) { return !text::is_empty_row(line.text); }
/// From the first line that has a field which is not empty.
Lines from_first_filled(Lines lines);
inline Lines at_most(Lines lines, std::size_t count) {
  return lines.size() > count ? lines.first(count) : lines;
}

/// A few thousand fields that are not empty, from the beginnings of rows that are spread over all.
FieldList some_fields(Lines rows, char separator, std::size_t skipped_in_row = 0);
/// The first field after the margin, in each row that is not empty.
FieldList first_column(Lines rows, char separator);

/// The number of empty fields with which every line begins.
std::size_t common_margin(Lines lines, char separator);
/// The rows are weights, and the first three have 1, 2 and 3 of them.
bool is_triangle(Lines rows, char separator, const CellKind& kind);

/// The first of the numbers, if they count up by one. As on a ruler, 0 may follow 9.
std::optional<Index> counts_up(std::span<const std::string_view> fields);
/// They are whole numbers, each larger than the last.
bool rises(const FieldList& fields);
/// They are distinct, have letters and are no cells. So are A, B, C and x, y, though G and x are
/// glyphs too.
bool are_names(std::span<const std::string_view> fields, const CellKind& kind);

/// The first line could be a title, and is no label and cells like the next: "Greater Seoul,1,2".
bool is_wordy(Lines lines, const CellKind& kind);

/// Empty unless the row's first field is a word. The row must not be empty.
std::string_view label_of(const Line& row, char separator, const CellKind& kind);
/// One of the few that the docs promise, such as "Total" or "Mean:".
bool is_total_name(std::string_view name);
/// The last rows, from one that has a word for a label and is the total or the mean of two or more
/// differing rows above it. Their count, least or greatest may come first. Empty if there is none.
Lines find_totals(Lines rows, char separator, const CellKind& kind, DecimalMark mark);

}  // namespace pathcount::formats
