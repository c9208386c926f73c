#include "text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pathcount::text {

bool is_one_of(std::string_view word, std::string_view list) {
  for (std::size_t at = 0; !word.empty() && (at = list.find(word, at)) != list.npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) {
      return true;
    }
  }
  return false;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  for (std::size_t at = 0; !old.empty() && (at = text.find(old, at)) != std::string::npos;
       at += with.size()) {
    text.replace(at, old.size(), with);
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t at = 0; at <= text.size(); at += pieces.back().size() + 1) {
    pieces.push_back(text.substr(at, text.find(separator, at) - at));
  }
  return pieces;
}

Words words_of(std::string_view text, std::string_view separators) {
  Words words;
  for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != text.npos;
       at += words.back().size()) {
    words.emplace_back(text.substr(at, text.find_first_of(separators, at) - at));
  }
  return words;
}

std::string joined(std::span<const std::string> pieces, std::string_view separator) {
  return fmt::to_string(fmt::join(pieces, separator));
}

}  // namespace pathcount::text
