// Splitting one line of a map or table into fields, and telling what kind of line it is.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/legend.hpp"

namespace pathcount::formats {

/// The separator of a line with one character a cell. The separator ' ' is any run of blanks.
inline constexpr char bare = 0;

constexpr bool allows_decimal_comma(char separator) {
  return separator == ';' || separator == '\t';
}

/// Gives the fields of a line in turn, without their blanks and quotes, as views into the line.
class Fields {
 public:
  Fields(std::string_view line, char separator);
  std::optional<std::string_view> next();

 private:
  std::string_view rest_;
  char separator_;
  bool ended_ = false;
};

/// A bare row without the blanks, quotes and comma that source code puts around it.
std::string_view unwrap(std::string_view line);

/// The separator that this line seems to use.
char separator_of(std::string_view line, const Legend& legend);

/// Nothing but blanks and separators.
bool is_empty_row(std::string_view line);

/// A line that holds no fields at all: a blank one, or the rule under a Markdown table's header.
bool is_spacing(std::string_view line, char separator);

/// It has three letters in a row, one of which is no glyph.
bool has_words(std::string_view line);

/// Fewer than half of its visible characters are cells or separators.
bool could_be_title(std::string_view line, const Legend& legend);

}  // namespace pathcount::formats
