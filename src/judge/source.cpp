#include "judge/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <optional>
#include <system_error>

#include "pathcount/error.hpp"
#include "text/decode.hpp"

namespace pathcount::judge {
namespace {

bool is_word_byte(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return std::isalnum(value) != 0 || byte == '_' || byte == '$' || value >= 0x80;
}

/// The length of the text up to and including `closing`, searched for from `from`.
std::size_t length_through(std::string_view text, std::size_t from, std::string_view closing) {
  const std::size_t at = text.find(closing, from);
  return at == std::string_view::npos ? text.size() : at + closing.size();
}

/// A quote that is never closed, such as the one in 1'000, ends with its line.
std::size_t quote_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text.front() && text[at] != '\n') {
    at += text[at] == '\\' ? 2 : 1;
  }
  return std::min(at + 1, text.size());
}

}  // namespace

std::string read_source(const std::filesystem::path& path) {
  constexpr std::size_t largest = 4U << 20U;
  std::ifstream file(path, std::ios::binary);
  std::string bytes(largest, '\0');
  file.read(bytes.data(), largest);
  if (!file.is_open() || file.bad()) {
    throw InputError(
        fmt::format("cannot read {}: {}", path.string(), std::generic_category().message(errno)));
  }
  if (!file.eof()) {
    throw InputError(fmt::format("{} is over 4 MiB; give a source file", path.string()));
  }
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return text::decode(bytes, {}, text::BadByte::name).text;
}

Outline outline(std::string_view source, bool hash_comments) {
  Outline found;
  for (std::size_t length = 0; !source.empty(); source.remove_prefix(length)) {
    length = 1;
    if (source.starts_with(hash_comments ? "#" : "//")) {
      length = length_through(source, 1, "\n");
    } else if (!hash_comments && source.starts_with("/*")) {
      length = length_through(source, 2, "*/");
    } else if (source.starts_with(R"(""")") || source.starts_with("'''")) {
      length = length_through(source, 3, source.substr(0, 3));
    } else if (source.front() == '"' || source.front() == '\'') {
      length = quote_length(source);
      found.quoted.emplace_back(source.substr(1, std::max<std::size_t>(length, 2) - 2));
    } else if (std::isspace(static_cast<unsigned char>(source.front())) == 0) {
      while (is_word_byte(source[0]) && length < source.size() && is_word_byte(source[length])) {
        ++length;
      }
      found.tokens.emplace_back(source.substr(0, length));
    }
  }
  return found;
}

bool Outline::has(std::string_view token) const {
  return std::ranges::find(tokens, token) != tokens.end();
}

std::string Outline::public_class() const {
  int depth = 0;
  bool is_public = false;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::string& token = tokens[at];
    depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
    is_public = depth == 0 && (is_public || token == "public");
    if (is_public && is_word_byte(tokens[at + 1].front()) &&
        (token == "class" || token == "interface" || token == "enum" || token == "record")) {
      return tokens[at + 1];
    }
  }
  return {};
}

std::string Outline::data_file() const {
  const auto found = std::ranges::find_if(quoted, [](const std::string& text) {
    return text.ends_with(".txt") || text.ends_with(".in") || text.ends_with(".inp") ||
           text.ends_with(".dat");
  });
  return found == quoted.end() ? "" : *found;
}

}  // namespace pathcount::judge
