#include "formats/rows/survey.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "formats/rows/line_kinds.hpp"
#include "grid/rules.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

/// Cells marked in a sheet of tabs, such as "\tx" above "x\t", and not rows that are indented.
bool is_sheet_of_tabs(Lines lines, const Legend& legend) {
  const auto tabs = [](const Line& line) {
    return std::count(line.text.begin(), line.text.end(), '\t');
  };
  const auto is_row = [&](const Line& line) {
    const std::string_view mark = text::trim(line.text);
    return tabs(line) == tabs(lines.front()) &&
           (mark.size() <= 1 || (!text::all_digits(mark) && legend.find(mark)));
  };
  return tabs(lines.front()) > 0 && std::all_of(lines.begin(), lines.end(), is_row);
}

/// Lines such as "1.0", "TRUE" or "wall", which are one cell each.
bool is_one_column(Lines lines, const Legend& legend) {
  bool spelled = false;
  for (const Line& line : lines) {
    const std::string_view word = text::unwrap(line.text);
    if (word.empty()) {
      continue;
    }
    const bool is_map_row =
        !legend.is_given() && std::all_of(word.begin(), word.end(), grid::cell_of_glyph);
    if (is_map_row || !legend.find(word)) {
      return false;
    }
    spelled = spelled || (!text::all_digits(word) && text::count_characters(word) > 1);
  }
  return spelled;
}

}  // namespace

std::vector<Line> lines_of(const Sample& sample) {
  std::vector<Line> lines;
  for (Index number = sample.first_line; const std::string& line : sample.lines) {
    if (line.find('\t') != std::string::npos || !is_spacing(line, '|')) {
      lines.push_back({line, number});
    }
    ++number;
  }
  return lines;
}

Lines from_first_filled(Lines lines) {
  while (!lines.empty() && text::is_empty_row(lines.front().text)) {
    lines = lines.subspan(1);
  }
  return lines;
}

bool any_has(Lines lines, std::string_view bytes) {
  return std::any_of(lines.begin(), lines.end(),
                     [&](const Line& line) { return text::contains_any(line.text, bytes); });
}

FieldList filled_fields(std::string_view line, char separator) {
  FieldList list;
  for (text::Fields fields(line, separator); const auto field = fields.next();) {
    if (!list.empty() || !field->empty()) {
      list.push_back(*field);
    }
  }
  while (!list.empty() && list.back().empty()) {
    list.pop_back();
  }
  return list;
}

std::size_t count_fields(std::string_view line, char separator, bool with_empty_ends) {
  if (separator == text::bare) {
    return static_cast<std::size_t>(text::count_characters(text::unwrap(line)));
  }
  std::size_t seen = 0;
  std::size_t count = 0;
  for (text::Fields fields(line, separator); const auto field = fields.next();) {
    const bool counts = with_empty_ends || !field->empty();
    seen += counts || seen > 0 ? 1 : 0;
    count = counts ? seen : count;
  }
  return count;
}

std::size_t width_of(Lines rows, const Layout& layout) {
  const Lines filled = from_first_filled(rows);
  return count_fields((filled.empty() ? rows : filled).front().text, layout.separator,
                      layout.empty_is_open);
}

bool is_cell(std::string_view field, const Layout& layout) {
  return layout.legend.find(field, text::allows_decimal_comma(layout.separator)).has_value();
}

std::size_t count_cells(const FieldList& fields, const Layout& layout) {
  return static_cast<std::size_t>(
      std::count_if(fields.begin(), fields.end(),
                    [&](std::string_view field) { return is_cell(field, layout); }));
}

bool can_be_row(const Line& line, Lines rows, const Layout& layout) {
  std::size_t cells = 0;
  for (text::Fields fields(line.text, layout.separator); const auto field = fields.next();) {
    cells += (field->empty() ? layout.empty_is_open : is_cell(*field, layout)) ? 1 : 0;
  }
  return cells == width_of(rows, layout) && cells == width_of({&line, 1}, layout);
}

bool is_triangle(Lines rows, const Layout& layout) {
  bool grows = layout.legend.has_weights() && layout.separator != text::bare && rows.size() > 1;
  for (std::size_t row = 0; grows && row < std::min<std::size_t>(rows.size(), 3); ++row) {
    grows = count_fields(rows[row].text, layout.separator, false) == row + 1;
  }
  return grows;
}

char common_separator(Lines lines, const Legend& legend) {
  constexpr std::size_t enough = 64;
  constexpr std::array candidates{text::bare, ';', '|', '\t', ',', ' '};
  lines = lines.first(std::min(lines.size(), enough));
  std::array<Index, candidates.size()> votes{};
  for (const Line& line : lines) {
    // One cell alone fits every separator, but a separator alone is a row of two empty fields.
    if (const std::string_view row = text::trim(line.text);
        row.size() > 1 || row == "," || row == ";") {
      const char separator = separator_of(line.text, legend);
      ++votes.at(std::find(candidates.begin(), candidates.end(), separator) - candidates.begin());
    }
  }
  if (!lines.empty() && is_sheet_of_tabs(lines, legend)) {
    return '\t';
  }
  // The apex of a triangle looks bare.
  if (legend.has_weights() && std::reduce(votes.begin() + 1, votes.end()) > 0) {
    votes.front() = 0;
  }
  const char winner = candidates.at(std::max_element(votes.begin(), votes.end()) - votes.begin());
  return winner == text::bare && is_one_column(lines, legend) ? ' ' : winner;
}

Legend legend_for(Lines lines, char separator, const Legend& legend) {
  if (!legend.is_given() || legend.is_exact() || !legend.is_numeric()) {
    return legend;
  }
  constexpr Index enough = 4096;
  Index cells = 0;
  Index glyphs = 0;
  for (const Line& line : lines) {
    text::Fields fields(line.text, separator);
    for (auto field = fields.next(); field && cells < enough; field = fields.next()) {
      cells += field->empty() ? 0 : 1;
      glyphs += field->size() == 1 && !legend.find(*field) && !text::is_digit(field->front()) &&
                        grid::cell_of_glyph(field->front())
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
    text::Fields fields(line.text, separator);
    auto field = fields.next();
    for (; field && field->empty(); field = fields.next()) {
      ++empty;
    }
    least = field ? std::min(least.value_or(empty), empty) : least;
  }
  return least.value_or(0);
}

bool only_marks(Lines lines, const Layout& layout) {
  if (layout.separator == text::bare || layout.separator == ' ' || !layout.legend.has_open()) {
    return false;
  }
  bool has_empty = false;
  for (const Line& line : lines) {
    text::Fields fields(line.text, layout.separator);
    for (std::size_t skip = layout.has_index ? layout.margin + 1 : 0; skip > 0; --skip) {
      fields.next();
    }
    while (const auto field = fields.next()) {
      has_empty = has_empty || field->empty();
      if (layout.legend.find(*field, text::allows_decimal_comma(layout.separator)) ==
          grid::GlyphCell{}) {
        return false;
      }
    }
  }
  return has_empty;
}

std::optional<Index> counts_up(const FieldList& fields) {
  const std::optional<Index> first =
      fields.empty() ? std::nullopt : text::whole_number(fields.front());
  if (first != 0 && first != 1) {
    return std::nullopt;
  }
  for (Index expected = *first; const std::string_view field : fields) {
    if (text::whole_number(field) != expected++ || !text::is_digit(field.front())) {
      return std::nullopt;
    }
  }
  return first;
}

}  // namespace pathcount::formats
