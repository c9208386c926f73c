#include "text/characters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "text/decode.hpp"

namespace pathcount::text {
namespace {

/// UTF-8 sorts as its code points do.
constexpr bool is_within(std::string_view character, std::string_view first,
                         std::string_view last) {
  return first <= character && character <= last;
}

/// The low byte of the code point of a character beyond ASCII.
constexpr unsigned low_byte(std::string_view character) {
  return ((character[character.size() - 2] & 3U) << 6U) | (character.back() & 0x3FU);
}

void append_plain(std::string& text, std::string_view character) {
  const auto among = [character](std::string_view list) { return contains(list, character); };
  if (is_within(character, "\u2000", "\u200A") || among("\f\v\u00A0\u202F\u205F\u3000")) {
    text += ' ';
  } else if (is_within(character, "\uFF01", "\uFF5E")) {
    text += static_cast<char>(low_byte(character) + ' ');
  } else if (among("\u2018\u2019")) {
    text += '\'';
  } else if (among("\u201C\u201D")) {
    text += '"';
  } else if (among("\u2013\u2212")) {
    text += '-';
  } else if (among("\u2026")) {
    text += "...";
  } else if (!is_within(character, "\u200B", "\u200F") &&
             !among("\x1A\u00AD\u2060\uFE0E\uFE0F\uFEFF")) {
    text += character;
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

std::string with_bad_bytes_marked(std::string_view bytes) {
  if (std::all_of(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) == 0; })) {
    return std::string(bytes);
  }
  std::string valid;
  Decoder("UTF-8", BadByte::mark).append(bytes, valid);
  return valid;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) {
    byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  }
  return lower;
}

bool is_among(std::string_view word, std::string_view list) {
  return word.size() < list.size() && !contains(word, "|") &&
         contains(list, "|" + lower_case(word) + "|");
}

std::string_view trim(std::string_view text, std::string_view edges) {
  text.remove_prefix(std::min(text.find_first_not_of(edges), text.size()));
  return text.substr(0, text.find_last_not_of(edges) + 1);
}

std::string_view first_character(std::string_view text) {
  return {text.begin(), std::find_if(text.begin() + 1, text.end(), begins_character)};
}

std::int64_t count_characters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), begins_character);
}

std::string_view clean_line(std::string_view line, std::string& storage) {
  if (is_plain(line)) {
    return line;
  }
  const std::string valid = with_bad_bytes_marked(line);
  storage.clear();
  for (std::size_t at = 0, size = 1; at < valid.size(); at += std::exchange(size, 1)) {
    const std::string_view rest = std::string_view(valid).substr(at);
    if (rest.front() >= ' ' && rest.front() <= '~') {
      storage += rest.front();
    } else if (rest.front() == '\0') {
      storage.append(rest.size() > 1 && rest[1] == '\0' ? 1 : 0, '\0');
    } else if (size = colour_code_size(rest); size == 0) {
      size = first_character(rest).size();
      append_plain(storage, rest.substr(0, size));
    }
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

std::string escaped(std::string_view text, std::string_view kept, std::size_t most_characters) {
  const std::string valid = with_bad_bytes_marked(text);
  std::string_view rest = valid;
  std::string shown;
  for (std::size_t count = 0; !rest.empty() && count < most_characters; ++count) {
    const std::string_view character = first_character(rest);
    if ((character < " " || character == "\x7F") && !contains(kept, character)) {
      shown += character == "\t" ? "\\t" : fmt::format("\\x{:02X}", character.front());
    } else if (has_undecoded(character)) {
      shown += fmt::format("\\x{:02X}", low_byte(character));
    } else if (is_within(character, "\xC2\x80", "\xC2\x9F")) {
      shown += fmt::format("\\u00{:02X}", low_byte(character));
    } else if (const unsigned low = character.size() == 3 ? low_byte(character) : 0;
               is_within(character, "\u2000", "\u2070") &&
               ((low >= 0x28 && low <= 0x2E) || (low >= 0x66 && low <= 0x69))) {
      // These break a line or reorder it.
      shown += fmt::format("\\u20{:02X}", low);
    } else {
      shown += character;
    }
    rest.remove_prefix(character.size());
  }
  return rest.empty() ? shown : shown + "...";
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  return "'" + escaped(text.substr(0, 4 * (longest + 1)), "", longest) + "'";
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view alphabet =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t index = 0; index < 3; ++index) {
      bits = (bits << 8U) | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
    }
    for (std::size_t index = 0; index < 4; ++index) {
      text += index <= group.size() ? alphabet[(bits >> (18 - (6 * index))) & 63U] : '=';
    }
  }
  return text;
}

}  // namespace pathcount::text
