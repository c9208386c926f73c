#include "formats/table/line_kinds.hpp"

#include <algorithm>
#include <string>

#include "grid/rules.hpp"
#include "text/characters.hpp"
#include "text/decode.hpp"
#include "text/fields.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

constexpr std::string_view separators = " \t,;|";
/// This much of a line shows what kind it is, however wide the grid.
constexpr std::size_t telling_bytes = 1024;

std::string_view without_trailing(std::string_view line, std::string_view bytes) {
  return line.substr(0, line.find_last_not_of(bytes) + 1);
}

/// The beginning of the line with each run of digits as one 9, such as "[9,] 9 9".
std::string pattern_of(std::string_view line) {
  std::string pattern;
  for (const char byte : text::trim(line).substr(0, 64)) {
    if (!text::is_digit(byte) || !pattern.ends_with('9')) {
      pattern += text::is_digit(byte) ? '9' : byte;
    }
  }
  return pattern;
}

/// A label may have a space in it, and so may 1 200, but cells with a space between them are two.
bool are_spaced_cells(std::string_view field, const CellKind& kind) {
  Index words = 0;
  for (text::Fields parts(field, ' '); const auto word = parts.next(); ++words) {
    if (!kind.holds(*word) && !text::whole_number(*word)) {
      return false;
    }
  }
  return words > 1 && !kind.holds(field);
}

bool is_date(std::string_view line) {
  const std::string pattern = pattern_of(without_trailing(text::trim(line, " \t\""), " \t,;\""));
  return (pattern.starts_with("9-9-9") || pattern.starts_with("9/9/9")) &&
         (pattern.size() == 5 || pattern.substr(6).starts_with("9:9"));
}

bool is_prompt(std::string_view line, const CellKind& kind) {
  const std::size_t marks = line.find_first_not_of('>');
  if (marks < 1 || marks > 3 || line[marks] != ' ') {
    return line.starts_with("In [") || line.starts_with("Out[");
  }
  // One mark before cells is the glyph of a one-way cell.
  const std::string_view command = line.substr(marks, telling_bytes);
  return !kind.has_glyph(" ") && std::any_of(command.begin(), command.end(), [&](const char& byte) {
    return text::is_letter(byte) &&
           (marks > 1 || !(grid::cell_of_glyph(byte) || kind.has_glyph({&byte, 1})));
  });
}

}  // namespace

char separator_of(std::string_view line, const CellKind& kind) {
  const std::string_view core = text::unwrap(line).substr(0, telling_bytes);
  // In this order, the long text is searched in vectors.
  if (core.size() > 1 && !text::contains_any(separators, core) && !text::whole_number(core) &&
      !kind.holds(core)) {
    return text::bare;
  }
  const std::string outside = text::outside_quotes(text::trim(line).substr(0, telling_bytes));
  const auto has = [&](std::string_view part) { return text::contains(outside, part); };
  if (has_r_label(line)) {
    return ' ';
  }
  if (has(";")) {
    return ';';
  }
  if (has("|")) {
    return '|';
  }
  if (has("\t") && !has(",\t")) {
    text::Fields fields(outside, '\t');
    auto field = fields.next();
    while (field && !are_spaced_cells(*field, kind)) {
      field = fields.next();
    }
    return field ? ' ' : '\t';
  }
  if (has(",") && !are_spaced_cells(outside, kind)) {
    return ',';
  }
  return has(" ") ? ' ' : text::bare;
}

bool is_markdown_rule(std::string_view line, bool only_long) {
  return text::contains_only(line, " |-:") && text::contains(line, "|") &&
         (text::contains(line, only_long ? "--" : "-") || text::contains(line, ":-") ||
          text::contains(line, "-:"));
}

bool has_r_label(std::string_view line) {
  const std::string pattern = pattern_of(line);
  return pattern.starts_with("[,9]") ||
         (pattern.starts_with("[9,] ") && !text::contains_any(pattern.substr(5), "[]"));
}

const char* wrapper_of(std::string_view line) {
  line = text::trim(line);
  if (line.starts_with("Columns ") && text::contains(line, " through ")) {
    return "MATLAB";
  }
  const bool is_r = line.starts_with("[,") && has_r_label(line) && !line.starts_with("[,1]");
  return is_r ? "R" : (line.ends_with("  \\") ? "pandas" : nullptr);
}

bool has_words(std::string_view line) {
  line = line.substr(0, telling_bytes);
  for (std::size_t at = 0; at + 3 <= line.size(); ++at) {
    const std::string_view three = line.substr(at, 3);
    if (std::all_of(three.begin(), three.end(), text::is_letter) &&
        !std::all_of(three.begin(), three.end(), grid::cell_of_glyph)) {
      return true;
    }
  }
  return false;
}

bool is_comment(std::string_view line, const CellKind& kind) {
  line = text::trim(line, " \t\"");
  if (!kind.is_grid()) {
    // "#" may head an index, and "#N/A" is a value.
    return line.starts_with("//") || (line.starts_with('#') && line.find_first_of(",;\t") != 1 &&
                                      !kind.holds(line.substr(0, line.find_first_of(",;\t"))));
  }
  if (!line.starts_with("# ") || kind.has_glyph(" ")) {
    return false;
  }
  const std::string_view words = text::trim(line.substr(1, 64));
  const std::string_view first = words.substr(0, words.find_first_of(separators));
  // A row has a cell next. One byte that does not decode is more likely an odd space than a word.
  return has_words(words) && !first.empty() && !kind.holds(first) &&
         (!text::has_undecoded(first) ||
          (std::ranges::all_of(first, text::is_letter) && text::count_characters(first) > 1));
}

bool is_caption(std::string_view line, const CellKind& kind) {
  line = text::trim(line);
  return !line.empty() &&
         ((is_date(line) && !kind.has_glyph("-") && !kind.has_glyph("/")) ||
          is_prompt(line, kind) ||
          (text::is_letter(line.front()) && line.ends_with(" =") && !kind.has_glyph("=")));
}

bool could_be_title(std::string_view line, const CellKind& kind) {
  if (is_caption(line, kind)) {
    return true;
  }
  line = text::trim(line).substr(0, telling_bytes);
  if (!kind.is_grid()) {
    line = text::trim(line, "\"|, \t");
    return !kind.holds(line.substr(0, line.find_first_of(" \t,;|\"")));
  }
  // A spreadsheet pads a title with empty fields, which say nothing about it.
  if (std::count_if(line.begin(), line.end(), text::is_letter) >= 3) {
    line = without_trailing(line, separators);
  }
  Index visible = 0;
  Index known = 0;
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t,;|\"'[]{}"));
    const bool is_cell = kind.holds(word) || text::whole_number(word);
    for (std::string_view rest = word; !rest.empty(); ++visible) {
      const std::string_view character = text::first_character(rest);
      known +=
          is_cell || grid::cell_of_glyph(character.front()) || kind.has_glyph(character) ? 1 : 0;
      rest.remove_prefix(character.size());
    }
    line.remove_prefix(word.size());
    if (!line.empty()) {
      const bool is_bracket = line.find_first_of("[]{}") == 0;
      const bool is_mark = text::blanks.find(line.front()) == std::string_view::npos;
      visible += is_mark ? 1 : 0;
      known += is_mark && !is_bracket ? 1 : 0;
      line.remove_prefix(1);
    }
  }
  return 2 * known < visible;
}

bool is_footer(std::string_view line, const CellKind& kind) {
  line = text::trim(line);
  return is_comment(line, kind) || text::contains(line.substr(0, telling_bytes), "dtype: ") ||
         (!line.empty() && is_prompt(line, kind)) ||
         (line.size() <= 3 && text::contains_only(line, ">") && !kind.has_glyph(">")) ||
         (line.starts_with('[') && pattern_of(line) == "[9 rows x 9 columns]");
}

}  // namespace pathcount::formats
