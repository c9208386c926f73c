#include "formats/survey.hpp"

#include <algorithm>
#include <array>

#include "formats/characters.hpp"
#include "grid/rules.hpp"

namespace pathcount::formats {
namespace {

/// Cells marked in a sheet of tabs, such as "\tx" above "x\t", and not rows that are indented.
bool is_sheet_of_tabs(Lines lines, const Legend& legend) {
  const auto tabs = [](const Line& line) {
    return std::count(line.text.begin(), line.text.end(), '\t');
  };
  return tabs(lines.front()) > 0 &&
         std::all_of(lines.begin(), lines.end(),
                     [&](const Line& line) {
                       const std::string_view mark = trim(line.text);
                       return tabs(line) == tabs(lines.front()) &&
                              (mark.empty() || legend.find(mark));
                     }) &&
         std::any_of(lines.begin(), lines.end(), [&](const Line& line) {
           return line.text.find_first_not_of('\t') != lines.front().text.find_first_not_of('\t');
         });
}

/// Lines such as "1.0", "TRUE" or "wall", which are one cell each.
bool is_one_column(Lines lines, const Legend& legend) {
  bool spelled = false;
  for (const Line& line : lines) {
    const std::string_view word = unwrap(line.text);
    if (word.empty()) {
      continue;
    }
    const bool is_map_row =
        !legend.is_given() && std::all_of(word.begin(), word.end(), cell_of_glyph);
    if (is_map_row || !legend.find(word)) {
      return false;
    }
    spelled = spelled || (!all_digits(word) && count_characters(word) > 1);
  }
  return spelled;
}

}  // namespace

std::vector<Line> lines_of(const Sample& sample) {
  std::vector<Line> lines;
  for (Index number = sample.first_line; const std::string& text : sample.lines) {
    if (text.find('\t') != std::string::npos || !is_spacing(text, '|')) {
      lines.push_back({text, number});
    }
    ++number;
  }
  return lines;
}

Lines from_first_filled(Lines lines) {
  while (!lines.empty() && is_empty_row(lines.front().text)) {
    lines = lines.subspan(1);
  }
  return lines;
}

FieldList split(std::string_view line, char separator) {
  FieldList list;
  for (Fields fields(line, separator); const auto field = fields.next();) {
    list.push_back(*field);
  }
  return list;
}

FieldList filled_fields(std::string_view line, char separator) {
  FieldList list = split(line, separator);
  while (!list.empty() && list.back().empty()) {
    list.pop_back();
  }
  list.erase(list.begin(), std::find_if(list.begin(), list.end(),
                                        [](std::string_view field) { return !field.empty(); }));
  return list;
}

char common_separator(Lines lines, const Legend& legend) {
  constexpr std::size_t enough = 64;
  constexpr std::array candidates{';', '|', '\t', ',', ' ', bare};
  lines = lines.first(std::min(lines.size(), enough));
  std::array<Index, candidates.size()> votes{};
  for (const Line& line : lines) {
    if (!trim(line.text).empty()) {
      const char separator = separator_of(line.text, legend);
      ++votes.at(std::find(candidates.begin(), candidates.end(), separator) - candidates.begin());
    }
  }
  if (!lines.empty() && is_sheet_of_tabs(lines, legend)) {
    return '\t';
  }
  const char winner = candidates.at(std::max_element(votes.begin(), votes.end()) - votes.begin());
  // In a sheet of tabs, a row with one mark shows its separator only at its ends.
  const auto has_tab = [](const Line& line) { return line.text.find('\t') != std::string::npos; };
  if (winner == bare && votes[2] > 0 && std::all_of(lines.begin(), lines.end(), has_tab)) {
    return '\t';
  }
  return winner == bare && is_one_column(lines, legend) ? ' ' : winner;
}

Legend legend_for(Lines lines, char separator, const Legend& legend) {
  if (!legend.is_given() || legend.is_exact() || !legend.is_numeric()) {
    return legend;
  }
  constexpr Index enough = 4096;
  Index cells = 0;
  Index glyphs = 0;
  for (const Line& line : lines) {
    Fields fields(line.text, separator);
    for (auto field = fields.next(); field && cells < enough; field = fields.next()) {
      cells += field->empty() ? 0 : 1;
      glyphs += field->size() == 1 && !legend.find(*field) && !is_digit(field->front()) &&
                        cell_of_glyph(field->front())
                    ? 1
                    : 0;
    }
  }
  return 4 * glyphs > cells ? legend.with_glyphs() : legend;
}

std::size_t common_margin(Lines lines, char separator) {
  std::optional<std::size_t> least;
  for (const Line& line : lines) {
    std::size_t empty = 0;
    Fields fields(line.text, separator);
    auto field = fields.next();
    for (; field && field->empty(); field = fields.next()) {
      ++empty;
    }
    least = field ? std::min(least.value_or(empty), empty) : least;
  }
  return least.value_or(0);
}

bool only_marks(Lines lines, const Layout& layout) {
  if (layout.separator == bare || layout.separator == ' ' || !layout.legend.has_open()) {
    return false;
  }
  bool has_empty = false;
  for (const Line& line : lines) {
    Fields fields(line.text, layout.separator);
    for (std::size_t skip = layout.has_index ? layout.margin + 1 : 0; skip > 0; --skip) {
      fields.next();
    }
    while (const auto field = fields.next()) {
      has_empty = has_empty || field->empty();
      if (layout.legend.find(*field, allows_decimal_comma(layout.separator)) == Meaning{}) {
        return false;
      }
    }
  }
  return has_empty;
}

std::optional<Index> counts_up(const FieldList& fields) {
  const std::optional<Index> first = fields.empty() ? std::nullopt : whole_number(fields.front());
  if (first != 0 && first != 1) {
    return std::nullopt;
  }
  for (Index expected = *first; const std::string_view field : fields) {
    if (!all_digits(field) || whole_number(field) != expected++) {
      return std::nullopt;
    }
  }
  return first;
}

}  // namespace pathcount::formats
