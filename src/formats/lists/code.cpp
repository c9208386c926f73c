#include "formats/lists/code.hpp"

#include <algorithm>
#include <cmath>

#include "formats/lists/list_scanner.hpp"
#include "formats/notes.hpp"
#include "text/characters.hpp"
#include "text/reals.hpp"
#include "text/words.hpp"

namespace pathcount::formats {
namespace {

[[noreturn]] void refuse_code(const text::Text& source, std::size_t offset, std::string_view code) {
  code = text::trim(code, " \t\n");
  source.fail(offset, {"text-outside-list",
                       {"{} is outside the list, and may change it", text::quote(code)},
                       std::ranges::any_of(code, text::is_digit) &&
                               !text::contains_any(code, "()*") && !code.starts_with("dtype")
                           ? Phrase("remove it, or name the problem whose input this is with {}",
                                    Setting{"problem"})
                           : Phrase("give the values that the code computes, or remove it")});
}

/// NumPy makes 2.5 a 2 under `dtype=int`, and a 1 under `dtype=bool`.
bool is_changed_by(std::string_view type, std::string_view list) {
  const bool is_bool = text::contains(type, "bool");
  return (is_bool || text::contains(type, "int")) &&
         std::ranges::any_of(text::words_of(list, " \t\n,;[]()"), [&](const std::string& word) {
           const double value = text::real_of(word, DecimalMark::point).value_or(0);
           return is_bool ? value != 0 && value != 1 : value != std::trunc(value);
         });
}

}  // namespace

bool is_language_word(std::string_view word) {
  for (const std::string_view module : {"np.", "numpy.", "pd.", "torch.", "std::"}) {
    word.remove_prefix(word.starts_with(module) ? module.size() : 0);
  }
  return text::is_among(
      word,
      "|new|const|let|var|val|int|int8|uint8|int32|int64|long|float|float64|double|"
      "bool|string|vector|vec|list|tuple|array|asarray|matrix|tensor|series|"
      "dataframe|c|arrayof|intarrayof|listof|list.of|arrays.aslist|print|");
}

std::string_view leading_word(std::string_view text) {
  std::size_t size = text.starts_with("std::") ? 5 : 0;
  while (size < text.size() && (text::is_letter(text[size]) || text[size] == '_' ||
                                text[size] == '.' || (size > 0 && text::is_digit(text[size])))) {
    ++size;
  }
  return text.substr(0, size);
}

void skip_code_before(const text::Text& source, std::size_t first, std::size_t opening,
                      const Control& control) {
  const std::string_view code = std::string_view(source.content).substr(first, opening + 1 - first);
  // Left of the last assignment stand only names, so nothing but a call matters there.
  const std::size_t arrow = code.rfind("<-");
  const std::size_t value =
      std::max(code.find_last_of("=:") + 1, arrow < code.size() ? arrow + 2 : 0);
  for (std::size_t at = 0; at < code.size();) {
    const std::string_view word = leading_word(code.substr(at));
    const std::string_view next = text::trim(code.substr(at + word.size()));
    const bool is_dimension =
        text::is_digit(code[at]) && code.rfind('[', at) + 1 > code.rfind(']', at) + 1;
    const bool is_operator =
        at >= value
            ? !is_dimension && !text::contains(" \t\n()[]{<>,&!", code.substr(at, 1))
            : text::contains("+-*/%^", code.substr(at, 1)) && next.substr(1).starts_with('=');
    if (word.empty() ? is_operator : next.starts_with('(') && !is_language_word(word)) {
      const std::size_t from = std::min(at, value);
      refuse_code(source, first + at, code.substr(from, code.size() - 1 - from));
    }
    at += std::max<std::size_t>(word.size(), 1);
  }
  if (std::ranges::any_of(code, text::is_letter)) {
    tell(control, {"skipped-code",
                   {"skipped {} around the list",
                    text::quote(text::trim(code.substr(0, code.size() - 1), " \t\n"))},
                   {},
                   {source.name, source.place_of(first).line}});
  }
}

void skip_code_after(const text::Text& source, std::size_t opening, std::size_t end,
                     const CellKind& kind) {
  for (ListScanner scanner(source, end);
       scanner.peek() != 0 || scanner.offset() < source.content.size();) {
    const std::size_t at = scanner.offset();
    const std::string_view line = source.line_from(at);
    const bool is_below = source.content.find('\n', end) < at;
    const std::string_view word = leading_word(line);
    if (is_below && is_footer(line, kind)) {
      scanner.move_to(at + line.size());
    } else if (line.starts_with("dtype=") || line.starts_with("shape=(")) {
      const std::string_view argument =
          line.substr(0, line.find_first_of(word == "shape" ? ")" : ",)"));
      if (is_changed_by(argument,
                        std::string_view(source.content).substr(opening, end - opening))) {
        refuse_code(source, at, argument);
      }
      scanner.move_to(at + argument.size());
    } else if (text::contains(")};,>", line.substr(0, 1)) || is_language_word(word)) {
      scanner.move_to(at + std::max<std::size_t>(word.size(), 1));
    } else if (is_below || line.starts_with('[') || line.starts_with('{')) {
      source.fail(at, {"text-after-grid", "this follows the list",
                       kind.is_grid() ? Phrase("give one grid, with nothing after it")
                                      : Phrase("give one list, with nothing after it")});
    } else {
      refuse_code(source, at, line);
    }
  }
}

}  // namespace pathcount::formats
