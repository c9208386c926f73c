#include "formats/rows/line_kinds.hpp"

#include <algorithm>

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

/// A label may have a space in it, but cells with a space between them are two cells.
bool has_spaced_cells(std::string_view line, const Legend& legend) {
  for (text::Fields fields(line, '\t'); const auto field = fields.next();) {
    Index cells = 0;
    Index words = 0;
    for (text::Fields parts(*field, ' '); const auto word = parts.next(); ++words) {
      cells += legend.find(*word) || text::whole_number(*word) ? 1 : 0;
    }
    if (words > 1 && cells == words) {
      return true;
    }
  }
  return false;
}

bool is_date(std::string_view line) {
  const std::string pattern = pattern_of(without_trailing(text::trim(line, " \t\""), " \t,;\""));
  return (pattern.starts_with("9-9-9") || pattern.starts_with("9/9/9")) &&
         (pattern.size() == 5 || pattern.substr(6).starts_with("9:9"));
}

bool is_prompt(std::string_view line, const Legend& legend) {
  const std::size_t marks = line.find_first_not_of('>');
  if (marks < 1 || marks > 3 || line[marks] != ' ') {
    return line.starts_with("In [") || line.starts_with("Out[");
  }
  // One mark before cells is the glyph of a one-way cell.
  const std::string_view command = line.substr(marks, telling_bytes);
  return !legend.find(" ") && std::any_of(command.begin(), command.end(), [&](const char& byte) {
    return text::is_letter(byte) &&
           (marks > 1 || !(grid::cell_of_glyph(byte) || legend.find(std::string_view(&byte, 1))));
  });
}

}  // namespace

char separator_of(std::string_view line, const Legend& legend) {
  const std::string_view core = text::unwrap(line).substr(0, telling_bytes);
  if (core.size() > 1 && !text::contains_any(core, separators) && !text::whole_number(core) &&
      !legend.find(core)) {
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
    return has_spaced_cells(outside, legend) ? ' ' : '\t';
  }
  if (has(",")) {
    return ',';
  }
  return has(" ") ? ' ' : text::bare;
}

bool is_markdown_rule(std::string_view line) {
  return text::contains_only(line, " |-:") &&
         (text::contains(line, "--") || text::contains(line, ":-") || text::contains(line, "-:"));
}

bool is_spacing(std::string_view line, char separator) {
  return (separator == '|' && is_markdown_rule(line)) ||
         text::contains_only(line, separator == '\t' ? " " : text::blanks);
}

bool has_r_label(std::string_view line) {
  const std::string pattern = pattern_of(line);
  return pattern.starts_with("[,9]") ||
         (pattern.starts_with("[9,] ") && !text::contains_any(pattern.substr(5), "[]"));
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

bool is_comment(std::string_view line, const Legend& legend) {
  line = text::trim(line, " \t\"");
  if (!line.starts_with("# ") || legend.find(" ")) {
    return false;
  }
  const std::string_view words = text::trim(line.substr(1, 64));
  const std::string_view letters(words.begin(),
                                 std::find_if_not(words.begin(), words.end(), text::is_letter));
  // One byte that does not decode is more likely an odd space than a word.
  return has_words(letters) &&
         (!text::has_undecoded(letters) || text::count_characters(letters) > 1) &&
         !legend.find(words.substr(0, words.find_first_of(separators)));
}

bool is_caption(std::string_view line, const Legend& legend) {
  line = text::trim(line);
  return !line.empty() &&
         ((is_date(line) && !legend.find("-") && !legend.find("/")) || is_prompt(line, legend) ||
          (text::is_letter(line.front()) && line.ends_with(" =") && !legend.find("=")));
}

bool could_be_title(std::string_view line, const Legend& legend) {
  if (is_caption(line, legend)) {
    return true;
  }
  line = text::trim(line).substr(0, telling_bytes);
  // A spreadsheet pads a title with empty fields, which say nothing about it.
  if (std::count_if(line.begin(), line.end(), text::is_letter) >= 3) {
    line = without_trailing(line, separators);
  }
  Index visible = 0;
  Index known = 0;
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t,;|\"'[]{}"));
    const bool is_cell = legend.find(word) || text::whole_number(word);
    for (std::string_view rest = word; !rest.empty(); ++visible) {
      const std::string_view character = text::first_character(rest);
      known += is_cell || grid::cell_of_glyph(character.front()) || legend.find(character) ? 1 : 0;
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

bool is_footer(std::string_view line, const Legend& legend) {
  line = text::trim(line);
  return is_comment(line, legend) || (!line.empty() && is_prompt(line, legend)) ||
         (line.size() <= 3 && text::contains_only(line, ">") && !legend.find(">")) ||
         (line.starts_with('[') && pattern_of(line) == "[9 rows x 9 columns]");
}

}  // namespace pathcount::formats
