// Single characters: decoding them, undoing what editors and web pages do to them, showing them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "pathcount/grid.hpp"

namespace pathcount::formats {

inline constexpr std::string_view blanks = " \t";

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
/// Bytes of characters beyond ASCII count as letters.
constexpr bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte & 0x80) != 0;
}
bool all_digits(std::string_view text);
std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text, std::string_view edges = blanks);

/// A surrogate becomes the replacement character.
void append_utf8(std::string& text, char32_t code);
/// The first character of UTF-8 text that is not empty; one byte if it is malformed.
std::string_view first_character(std::string_view text);
Index count_characters(std::string_view text);

/// One line as valid UTF-8, from UTF-8, CP949 or Latin-1. Odd spaces, full-width forms, curly
/// quotes and dashes become ASCII; zero-width characters and colour codes go. The result is `line`
/// itself when that is plain ASCII, and otherwise lives in `storage`.
std::string_view clean_line(std::string_view line, std::string& storage);

/// The fewest bytes to insert, delete or replace, for suggesting what a typo meant.
std::size_t edit_distance(std::string_view from, std::string_view to);

/// Any bytes as a short quotation that is valid UTF-8 and safe on a terminal.
std::string quote(std::string_view text);

/// The value of "12", "-1", "1.0", "1.", "1e0", "TRUE" or "false", and of "1,0" if `decimal_comma`.
/// Empty for anything else, for a fraction, for "01", and beyond 63 bits. It never rounds.
std::optional<Index> whole_number(std::string_view text, bool decimal_comma = false);

/// `encoding` is a name that iconv knows. Nothing if the bytes are not valid in it.
std::optional<std::string> to_utf8(std::string bytes, const char* encoding);

}  // namespace pathcount::formats
