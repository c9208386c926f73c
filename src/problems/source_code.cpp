#include "problems/source_code.hpp"

#include <algorithm>
#include <array>

#include "problems/readers.hpp"

namespace pathcount::problems {
namespace {

constexpr auto language_words = std::to_array<std::string_view>(
    {"new", "int", "const", "let", "var", "val", "vector", "std::vector", "arrayOf", "intArrayOf",
     "listOf", "array", "np.array", "numpy.array"});

/// Programmers shows a test under these labels.
constexpr auto translated_labels = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"입력값 〉", "Input:"}, {"기댓값 〉", "Output:"}});

/// The length of the `[][]` or `<vector<int>>` that the text begins with.
std::size_t type_suffix_size(std::string_view text) {
  constexpr std::size_t longest = 64;
  if (text.starts_with('<')) {
    const std::string_view type =
        text.substr(0, std::min(longest, text.substr(0, longest).find_first_of("([{=,\n")));
    return type.rfind('>') + 1;
  }
  std::size_t size = 0;
  while (text.substr(size).starts_with("[]")) {
    size += 2;
  }
  return size;
}

}  // namespace

std::string_view leading_word(std::string_view text) {
  std::size_t size = text.starts_with("std::") ? 5 : 0;
  while (size < text.size() && (formats::is_letter(text[size]) || text[size] == '_' ||
                                text[size] == '.' || (size > 0 && formats::is_digit(text[size])))) {
    ++size;
  }
  return text.substr(0, size);
}

void blank_language_words(std::string& content) {
  for (const auto& [label, english] : translated_labels) {
    if (const std::size_t at = content.find(label); at != std::string::npos) {
      content.replace(at, label.size(), std::string(label.size() - english.size(), ' ') += english);
    }
  }
  for (std::size_t at = 0; at < content.size();) {
    const std::string_view rest = std::string_view(content).substr(at);
    std::size_t size = leading_word(rest).size();
    if (size == 0) {
      // Markdown puts these around code and table cells.
      content[at] = rest.front() == '|' || rest.front() == '`' ? ' ' : rest.front();
      size = 1;
    } else if (std::ranges::find(language_words, rest.substr(0, size)) != language_words.end()) {
      size += type_suffix_size(rest.substr(size));
      content.replace(at, size, size, ' ');
    }
    at += size;
  }
}

}  // namespace pathcount::problems
