// The lines of a sample that may be rows, and the questions about them that decide a layout.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/rows/layout.hpp"

namespace pathcount::formats {

using text::Line;
using Lines = std::span<const Line>;
using FieldList = std::vector<std::string_view>;

/// The lines that hold more than blanks, and those of tabs alone, which may be rows of empty
/// fields.
std::vector<Line> lines_of(const Sample& sample);
/// From the first line that has a field which is not empty.
Lines from_first_filled(Lines lines);

bool any_has(Lines lines, std::string_view bytes);

/// Without the empty fields at both ends.
FieldList filled_fields(std::string_view line, char separator);

std::size_t count_fields(std::string_view line, char separator, bool with_empty_ends);

/// The number of cells in the first row that has a field which is not empty. There must be a row.
std::size_t width_of(Lines rows, const Layout& layout);
bool is_cell(std::string_view field, const Layout& layout);
std::size_t count_cells(const FieldList& fields, const Layout& layout);
/// It is as wide as the rows, and holds only cells.
bool can_be_row(const Line& line, Lines rows, const Layout& layout);

/// The rows are weights, and the first three have 1, 2 and 3 of them.
bool is_triangle(Lines rows, const Layout& layout);

/// The separator that most of the lines use.
char common_separator(Lines lines, const Legend& legend);
/// A numeric legend keeps the glyphs only for a map, so that a stray x in a table is an error.
Legend legend_for(Lines lines, char separator, const Legend& legend);
/// The number of empty fields with which every line begins.
std::size_t common_margin(Lines lines, char separator);
/// Some field is empty, and none is written as open.
bool only_marks(Lines lines, const Layout& layout);

/// The first of the numbers, if they count up by one from 0 or 1.
std::optional<Index> counts_up(const FieldList& fields);

}  // namespace pathcount::formats
