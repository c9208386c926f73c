#include "formats/characters.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace pathcount::formats {
namespace {

constexpr char32_t malformed = 0xFFFFFFFF;

struct Character {
  char32_t code;
  std::size_t size;
};

Character decode(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) {
    return {lead, 1};
  }
  if (size == 1 || size > 4 || size > text.size()) {
    return {malformed, 1};
  }
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xC0) != 0x80) {
      return {malformed, 1};
    }
    code = (code << 6U) | (byte & 0x3F);
  }
  const char32_t least = size == 2 ? 0x80 : (size == 3 ? 0x800 : 0x10000);
  const bool valid = code >= least && code <= 0x10FFFF && code >> 11U != 0x1B;
  return valid ? Character{code, size} : Character{malformed, 1};
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const Character character = decode(text);
    if (character.code == malformed) {
      return false;
    }
    text.remove_prefix(character.size);
  }
  return true;
}

std::string from_latin1(std::string_view source) {
  std::string text;
  for (const char byte : source) {
    append_utf8(text, static_cast<unsigned char>(byte));
  }
  return text;
}

void append_plain(std::string& text, char32_t code) {
  const auto within = [code](char32_t first, char32_t last) {
    return first <= code && code <= last;
  };
  const auto among = [code](std::u32string_view codes) {
    return codes.find(code) != std::u32string_view::npos;
  };
  if (within(' ', '~')) {
    text += static_cast<char>(code);
  } else if (within(0x2000, 0x200A) || among(U"\f\v\u00A0\u202F\u205F\u3000")) {
    text += ' ';
  } else if (within(0xFF01, 0xFF5E)) {
    text += static_cast<char>(code - 0xFF01 + '!');
  } else if (among(U"\u2018\u2019")) {
    text += '\'';
  } else if (among(U"\u201C\u201D")) {
    text += '"';
  } else if (among(U"\u2013\u2212")) {
    text += '-';
  } else if (code == U'\u2026') {
    text += "...";
  } else if (!within(0x200B, 0x200F) && !among(U"\x1A\u00AD\u2060\uFE0E\uFE0F\uFEFF")) {
    append_utf8(text, code);
  }
}

std::size_t colour_code_size(std::string_view text) {
  if (!text.starts_with("\x1B[")) {
    return 0;
  }
  const std::size_t end = text.find_first_not_of("0123456789;", 2);
  return end != std::string_view::npos && text[end] == 'm' ? end + 1 : 0;
}

bool is_plain(std::string_view line) {
  std::uint8_t odd = 0;
  for (const char byte : line) {
    odd |= static_cast<std::uint8_t>(static_cast<std::uint8_t>(byte - ' ') > '~' - ' ' &&
                                     byte != '\t');
  }
  return odd == 0;
}

template <class Integer>
std::optional<Integer> integer_of(std::string_view text) {
  Integer value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(value)
                                                                  : std::nullopt;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits(text.begin(), std::find_if_not(text.begin(), text.end(), is_digit));
  text.remove_prefix(digits.size());
  return digits;
}

/// `digits` times ten to the power `scale`, if that is whole and fits.
std::optional<Index> scaled(std::string digits, Index scale) {
  const std::size_t last = digits.find_last_not_of('0');
  if (last == std::string::npos) {
    return 0;
  }
  scale += static_cast<Index>(digits.size() - last - 1);
  if (scale < 0 || scale > 18) {
    return std::nullopt;
  }
  digits.resize(last + 1);
  return integer_of<Index>(digits.append(static_cast<std::size_t>(scale), '0'));
}

std::optional<Index> unsigned_number(std::string_view text, bool decimal_comma) {
  const std::string_view whole = take_digits(text);
  // "0010" is more likely four cells than the number ten.
  if (whole.empty() || (whole.size() > 1 && whole.front() == '0')) {
    return std::nullopt;
  }
  if (text.empty()) {
    return integer_of<Index>(whole);
  }
  std::string_view fraction;
  if (text.front() == '.' || (decimal_comma && text.front() == ',' && text.size() > 1)) {
    text.remove_prefix(1);
    fraction = take_digits(text);
  }
  std::optional<int> exponent = 0;
  if (!text.empty()) {
    const bool has_plus = text.size() > 2 && text[1] == '+' && is_digit(text[2]);
    exponent = text.front() == 'e' || text.front() == 'E'
                   ? integer_of<int>(text.substr(has_plus ? 2 : 1))
                   : std::nullopt;
  }
  if (!exponent) {
    return std::nullopt;
  }
  return scaled(std::string(whole).append(fraction),
                *exponent - static_cast<Index>(fraction.size()));
}

}  // namespace

std::optional<std::string> to_utf8(std::string bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return std::nullopt;
  }
  std::string text(3 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return unread == 0 ? std::optional(text) : std::nullopt;
}

bool all_digits(std::string_view text) {
  // No early exit, so that it vectorises.
  std::uint8_t highest = 0;
  for (const char byte : text) {
    highest = std::max(highest, static_cast<std::uint8_t>(byte - '0'));
  }
  return highest <= 9;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) {
    byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  }
  return lower;
}

std::string_view trim(std::string_view text, std::string_view edges) {
  text.remove_prefix(std::min(text.find_first_not_of(edges), text.size()));
  return text.substr(0, text.find_last_not_of(edges) + 1);
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  code = code >> 11U == 0x1B ? U'\uFFFD' : code;
  unsigned tail = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
  text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
  while (tail-- > 0) {
    text += static_cast<char>(0x80U | ((code >> (6 * tail)) & 0x3FU));
  }
}

std::string_view first_character(std::string_view text) {
  return text.substr(0, decode(text).size);
}

Index count_characters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string_view clean_line(std::string_view line, std::string& storage) {
  if (is_plain(line)) {
    return line;
  }
  std::optional<std::string> recoded;
  if (!is_utf8(line)) {
    recoded = to_utf8(std::string(line), "CP949");
    line = recoded ? *recoded : recoded.emplace(from_latin1(line));
  }
  storage.clear();
  while (!line.empty()) {
    std::size_t size = colour_code_size(line);
    if (size == 0) {
      const Character character = decode(line);
      append_plain(storage, character.code == malformed ? U'\uFFFD' : character.code);
      size = character.size;
    }
    line.remove_prefix(size);
  }
  return storage;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t at = 1; at <= to.size(); ++at) {
      const std::size_t best =
          std::min({costs[at] + 1, costs[at - 1] + 1, diagonal + (letter == to[at - 1] ? 0 : 1)});
      diagonal = std::exchange(costs[at], best);
    }
  }
  return costs.back();
}

std::string quote(std::string_view text) {
  constexpr int longest = 60;
  std::string shown = "'";
  for (int count = 0; !text.empty() && count < longest; ++count) {
    const auto [code, size] = decode(text);
    const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    if (code == malformed || code < ' ') {
      shown += code == '\t' ? "\\t" : fmt::format("\\x{:02X}", text.front() & 0xFF);
    } else if ((code >= 0x7F && code < 0xA0) || reorders) {
      shown += fmt::format("\\u{:04X}", std::uint32_t{code});
    } else {
      shown += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  return shown + (text.empty() ? "'" : "...'");
}

std::optional<Index> whole_number(std::string_view text, bool decimal_comma) {
  if (text.starts_with('-')) {
    const std::optional<Index> size = unsigned_number(text.substr(1), decimal_comma);
    return size ? std::optional(-*size) : std::nullopt;
  }
  if ((text.size() == 4 || text.size() == 5) && is_letter(text.front())) {
    const std::string word = lower_case(text);
    return word == "true" || word == "false" ? std::optional<Index>(word == "true") : std::nullopt;
  }
  return unsigned_number(text, decimal_comma);
}

}  // namespace pathcount::formats
