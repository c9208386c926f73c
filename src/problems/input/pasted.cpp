#include "problems/input/pasted.hpp"

#include <algorithm>
#include <optional>

#include "formats/lists/code.hpp"
#include "formats/notes.hpp"
#include "text/characters.hpp"

namespace pathcount::problems {
namespace {

constexpr std::string_view input_words = "|input|stdin|입력|입력값|입력예시|예제입력|";
constexpr std::string_view output_words =
    "|output|stdout|expected|answer|result|return|explanation|got|출력|기댓값|정답|결과|출력예시|"
    "예제출력|";
constexpr std::string_view other_label_words =
    "|sample|example|test|case|your|copy|예제|예시|예|복사|실행|";
/// Programmers ends its labels with this.
constexpr std::string_view angle = "〉";

struct SampleLabel {
  bool is_input = false;
  /// The label is the start of its line, up to here.
  std::size_t size = 0;
};

/// A run of label words, numbers and Markdown's marks. It ends at a colon or with its line, or else
/// at two spaces or a tab, as in a report's columns.
std::optional<SampleLabel> sample_label(std::string_view line) {
  std::optional<SampleLabel> label;
  std::optional<SampleLabel> before_column;
  bool has_word = false;
  for (std::string_view rest = line;;) {
    const std::string_view gap = rest.substr(0, rest.find_first_not_of(" \t#*>[]()"));
    rest.remove_prefix(gap.size());
    const std::size_t at = line.size() - rest.size();
    if (label && (rest.empty() || rest.starts_with(':') || rest.starts_with(angle))) {
      const std::size_t mark = rest.starts_with(angle) ? angle.size() : 1;
      return SampleLabel{label->is_input,
                         std::min(line.find_first_not_of('*', at + mark), line.size())};
    }
    if (label && (gap.starts_with("  ") || gap.starts_with('\t'))) {
      before_column = SampleLabel{label->is_input, at - gap.size()};
    }
    const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
    std::string_view word = digits > 0 ? rest.substr(0, digits) : rest.substr(0, 32);
    if (digits == 0) {
      word = word.substr(0, static_cast<std::size_t>(
                                std::ranges::find_if_not(word, text::is_letter) - word.begin()));
      word = word.substr(0, word.find(angle));
    }
    const bool is_input = text::is_among(word, input_words);
    if (is_input || text::is_among(word, output_words)) {
      label = label.value_or(SampleLabel{is_input});
    } else if (digits > 0 ? !has_word || before_column : !text::is_among(word, other_label_words)) {
      return before_column;
    }
    // A label has one number, so "Input 3 7" is none.
    has_word = digits == 0;
    rest.remove_prefix(word.size());
  }
}

/// Under the heading "Input", a statement has prose. Under a sample's label there is data.
bool begins_with_data(std::string_view rest) {
  rest = text::trim(rest.substr(0, 256), " \t\n");
  const std::string_view line = rest.substr(0, rest.find('\n'));
  const std::string_view word = formats::leading_word(line);
  if (word.empty() || !text::is_letter(word.front())) {
    return !line.empty();
  }
  return text::trim(line.substr(word.size())).find_first_of("=(") == 0 ||
         text::lower_case(line) == "copy" || line == "복사";
}

bool ends_with_data(std::string_view above) {
  above = text::trim(above, " \t\n");
  const std::string_view line = above.substr(above.rfind('\n') + 1);
  return line.ends_with("]]") || (!line.empty() && std::ranges::none_of(line, text::is_letter));
}

/// The length of the `[][]`, `[0][2]` or `<vector<int>>` that the text begins with.
std::size_t type_suffix_size(std::string_view text) {
  constexpr std::size_t longest = 64;
  if (text.starts_with('<')) {
    const std::string_view type =
        text.substr(0, std::min(longest, text.substr(0, longest).find_first_of("([{=,\n")));
    return type.rfind('>') + 1;
  }
  std::size_t size = 0;
  if (text.starts_with("[0][")) {
    return text.substr(0, longest).find(']', 4) + 1;
  }
  while (text.substr(size).starts_with("[]")) {
    size += 2;
  }
  return size;
}

}  // namespace

void skip_text(text::Text& text, std::size_t first, std::size_t end, const Phrase& what,
               const Control& control) {
  if (const std::size_t at = text.content.find_first_not_of(" \t\n", first); at < end) {
    const std::string_view line = text.line_from(at).substr(0, end - at);
    formats::tell(control, {"skipped-text",
                            {"skipped {} as {}", text::quote(text::trim(line)), what},
                            {},
                            {text.name, text.place_of(at).line}});
  }
  char* const bytes = text.content.data();
  std::replace_if(bytes + first, bytes + end, [](char byte) { return byte != '\n'; }, ' ');
}

void blank_sample_labels(text::Text& text, const Control& control) {
  const std::string_view content = text.content;
  std::optional<std::size_t> input_end;
  std::optional<std::size_t> output_first;
  for (std::size_t first = 0, end = 0; first < content.size(); first = end + 1) {
    end = std::min(content.find('\n', first), content.size());
    const auto label = sample_label(content.substr(first, end - first));
    if (!label) {
      continue;
    }
    if (label->is_input && !input_end && begins_with_data(content.substr(first + label->size))) {
      input_end = first + label->size;
      output_first.reset();
    } else if (!label->is_input && !output_first) {
      output_first = first;
      // The first sample may have been copied without its own label.
      if (input_end || ends_with_data(content.substr(0, first))) {
        break;
      }
    }
  }
  if (input_end) {
    skip_text(text, 0, *input_end, "a title", control);
  }
  if (output_first && content.find_first_not_of(" \t\n") < *output_first) {
    skip_text(text, *output_first, content.size(), "the expected answer and what follows it",
              control);
  }
}

void blank_language_words(std::string& content) {
  // Digits, commas and brackets make up nearly all of a large input.
  const auto may_matter = [](char byte) {
    return text::is_letter(byte) || byte == '|' || byte == '`';
  };
  for (auto at = content.begin();
       (at = std::find_if(at, content.end(), may_matter)) != content.end();) {
    const std::string_view rest(at, content.end());
    std::size_t size = formats::leading_word(rest).size();
    if (size == 0) {
      // Markdown puts these around code and table cells.
      *at = ' ';
    } else if (formats::is_language_word(rest.substr(0, size)) && size > 1 &&
               text::trim(rest.substr(size, 8), " \"'").find_first_of("=:") != 0) {
      // `new int[0][2]` is a table with no rows.
      const bool is_empty = rest.substr(size).starts_with("[0][");
      size += type_suffix_size(rest.substr(size));
      std::fill_n(at, size, ' ');
      std::ranges::copy(std::string_view(is_empty ? "[]" : ""), at);
    }
    at += static_cast<std::ptrdiff_t>(size);
  }
}

}  // namespace pathcount::problems
