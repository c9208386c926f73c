// What kind of line this is in a map or table, judged from the line alone.
#pragma once

#include <string_view>

#include "formats/legend.hpp"

namespace pathcount::formats {

/// The separator that this line seems to use.
char separator_of(std::string_view line, const Legend& legend);

/// The line under a Markdown table's header, such as |---|:-:|.
bool is_markdown_rule(std::string_view line);
/// A line that holds no fields at all: a blank one, or a Markdown rule.
bool is_spacing(std::string_view line, char separator);

/// It begins with R's label of a row or column, such as [2,] or [,3].
bool has_r_label(std::string_view line);

/// It has three letters in a row, one of which is no glyph.
bool has_words(std::string_view line);

/// "# Saved 2024-05-01", as numpy.savetxt writes a header.
bool is_comment(std::string_view line, const Legend& legend);

/// A date, or what an interpreter shows above a matrix: ">>> grid", "> m", "Out[3]:" or "A =".
bool is_caption(std::string_view line, const Legend& legend);

/// It is a caption, or fewer than half of its visible characters are cells or separators.
bool could_be_title(std::string_view line, const Legend& legend);

/// What a program prints below a matrix: a comment, a prompt, or "[5 rows x 6 columns]".
bool is_footer(std::string_view line, const Legend& legend);

}  // namespace pathcount::formats
