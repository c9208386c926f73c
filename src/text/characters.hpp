// Characters of UTF-8 text: undoing what editors and web pages do to them, and showing them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace pathcount::text {

inline constexpr std::string_view blanks = " \t";
inline constexpr std::string_view digits = "0123456789";

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
/// Bytes of characters beyond ASCII count as letters.
constexpr bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte & 0x80) != 0;
}
/// Any byte but the second or a later one of a character.
constexpr bool begins_character(char byte) { return (byte & 0xC0) != 0x80; }

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
constexpr bool contains_any(std::string_view text, std::string_view bytes) {
  return text.find_first_of(bytes) != std::string_view::npos;
}
constexpr bool contains_only(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == std::string_view::npos;
}

std::string lower_case(std::string_view text);
/// Whether the word, in any case, is one of those in a list such as "|id|no|".
bool is_among(std::string_view word, std::string_view list);
std::string_view trim(std::string_view text, std::string_view edges = blanks);

/// The text must not be empty.
std::string_view first_character(std::string_view text);
std::int64_t count_characters(std::string_view text);

/// One line as valid UTF-8, with a BadByte::mark for each byte that is not. Odd spaces, full-width
/// forms, curly quotes and dashes become ASCII; zero-width characters, lone NULs and colour codes
/// go. The result is `line` itself when that is plain ASCII, and otherwise lives in `storage`.
std::string_view clean_line(std::string_view line, std::string& storage);

/// The fewest bytes to insert, delete or replace, for suggesting what a typo meant.
std::size_t edit_distance(std::string_view from, std::string_view to);

/// Any bytes as valid UTF-8 that is safe on a terminal. Control characters are spelled out, but for
/// those in `kept`.
std::string escaped(std::string_view text, std::string_view kept = "\n",
                    std::size_t most_characters = std::string_view::npos);

/// The same as a short quotation on one line.
std::string quote(std::string_view text);

std::string base64(std::string_view bytes);

}  // namespace pathcount::text
