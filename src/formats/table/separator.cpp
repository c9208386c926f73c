// What parts the cells of a table.
#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <utility>

#include "formats/table/survey.hpp"
#include "grid/rules.hpp"
#include "message/doubt.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

/// Cells marked in a sheet of tabs, such as "\tx" above "x\t", and not rows that are indented.
bool is_sheet_of_tabs(Lines lines, const CellKind& kind) {
  const auto tabs = [](const Line& line) {
    return std::count(line.text.begin(), line.text.end(), '\t');
  };
  const auto is_row = [&](const Line& line) {
    const std::string_view mark = text::trim(line.text);
    return tabs(line) == tabs(lines.front()) &&
           (mark.size() <= 1 || (!text::all_digits(mark) && kind.holds(mark)));
  };
  return tabs(lines.front()) > 0 && std::all_of(lines.begin(), lines.end(), is_row);
}

/// Lines such as "1.0", "TRUE" or "wall", which are one cell each.
bool is_one_column(Lines lines, const CellKind& kind) {
  bool spelled = false;
  for (const Line& line : lines) {
    const std::string_view word = text::unwrap(line.text);
    if (word.empty()) {
      continue;
    }
    const bool is_map_row =
        kind.of == CellKind::Of::map && std::all_of(word.begin(), word.end(), grid::cell_of_glyph);
    if (is_map_row || !kind.holds(word)) {
      return false;
    }
    spelled = spelled || (!text::all_digits(word) && text::count_characters(word) > 1);
  }
  return spelled;
}

/// The one that most of the lines use.
char common_separator(Lines lines, const CellKind& kind) {
  constexpr std::array candidates{text::bare, ';', '|', '\t', ',', ' '};
  lines = at_most(lines, 64);
  std::array<Index, candidates.size()> votes{};
  for (const Line& line : lines) {
    // One cell alone fits every separator, but a separator alone is a row of two empty fields.
    if (const std::string_view row = text::trim(line.text);
        row.size() > 1 || !kind.is_grid() || row == "," || row == ";") {
      const char separator = separator_of(line.text, kind);
      ++votes.at(std::find(candidates.begin(), candidates.end(), separator) - candidates.begin());
    }
  }
  if (!lines.empty() && kind.is_grid() && is_sheet_of_tabs(lines, kind)) {
    return '\t';
  }
  // The apex of a triangle looks bare, and so does the short last line of a list.
  const Index separated = std::reduce(votes.begin() + 1, votes.end());
  if (separated > 0 &&
      (kind.of == CellKind::Of::weights || (!kind.is_grid() && separated >= votes.front()))) {
    votes.front() = 0;
  }
  const char winner = candidates.at(std::max_element(votes.begin(), votes.end()) - votes.begin());
  return winner == text::bare && (!kind.is_grid() || is_one_column(lines, kind)) ? text::whole_line
                                                                                 : winner;
}

/// The rows seem to be parted by `mark`, which is a comma or a semicolon.
[[noreturn]] void doubt_comma(const Line& row, char mark, bool is_grouped,
                              const std::string& input) {
  std::vector<PossibleReading> readings{
      {"it marks decimals", {{"decimal", "comma"}}},
      {is_grouped ? "it marks thousands" : "it parts columns", {{"decimal", "point"}}},
      {"it parts columns", {{"input_format", "csv"}}}};
  readings.resize(mark == ';' ? 1 : (is_grouped ? 3 : 2));
  const Phrase cause{"the comma in {} may be part of one number", text::quote(row.text)};
  text::fail_at({input, row.number}, doubt("decimal-mark", cause, std::move(readings),
                                           mark == ';' ? "otherwise correct it" : ""));
}

/// Lines that each read as one decimal, and may as well be rows of cells.
void refuse_doubtful_column(Lines rows, char mark, const CellKind& kind, const std::string& input) {
  const auto core = [](const Line& row) { return text::trim(row.text, " \t;"); };
  const auto all = [&](const auto& test) { return std::ranges::all_of(rows, test, core); };
  const auto any = [&](const auto& test) { return std::ranges::any_of(rows, test, core); };
  const auto is_pair = [&](std::string_view row) {
    return text::contains(row, ",") && kind.holds(row);
  };
  const auto has_cents = [](std::string_view row) {
    return row.size() > 3 && row.substr(row.size() - 3, 2) == ",0" && row[0] != '0';
  };
  // MATLAB ends its rows as in "1,2;", and a second column is seldom padded as in "1,05".
  if ((mark == ';' || mark == ',') && all(is_pair) && (mark == ';' || any(has_cents))) {
    doubt_comma(rows[0], mark, false, input);
  }
  // "1.1" above "111" may be a map.
  const auto has_point = [](std::string_view row) {
    return text::contains(row, ".") && !row.ends_with(".0");
  };
  if (mark == text::whole_line && any(has_point) && any(text::all_digits) &&
      all([&](std::string_view row) { return row.size() == core(rows[0]).size(); })) {
    text::fail_at({input, rows[0].number},
                  doubt("column-or-map",
                        "these lines may be one column of decimals, or a map with points in it",
                        {{"they are decimals", {{"decimal", "point"}}}}, "otherwise correct it"));
  }
}

/// In "0,5, 1,5" only the commas before a space may part numbers. A table that is padded, as in
/// "1, 2,10", is in doubt only if every number could be such.
void refuse_two_kinds_of_comma(Lines rows, char mark, const CellKind& kind,
                               const std::string& input) {
  const auto has_both = [&](const Line& row) {
    const FieldList numbers = split_row(row.text.substr(0, 4096), ' ');
    const auto core = [](std::string_view number) { return text::trim(number, ","); };
    const auto marked = std::ranges::count_if(
        numbers, [](std::string_view number) { return text::contains(number, ","); }, core);
    return numbers.size() > 1 && std::ranges::all_of(numbers, kind.holds, core) &&
           marked >= (kind.is_grid() || rows.size() > 1 ? std::ssize(numbers) : 1);
  };
  if (mark == ',' && kind.of >= CellKind::Of::weights && std::ranges::all_of(rows, has_both)) {
    text::fail_at({input, rows[0].number},
                  {"decimal-mark",
                   {"the comma in {} may be part of one number", text::quote(rows[0].text)},
                   "put semicolons between the numbers"});
  }
}

}  // namespace

char find_separator(Lines rows, Lines titles, const CellKind& kind, const ReadOptions& told,
                    const SurveyOptions& options) {
  const char mark = common_separator(rows, kind);
  if (kind.of == CellKind::Of::weights &&
      (!told.decimal || (mark == ';' && told.decimal == DecimalMark::point))) {
    refuse_doubtful_column(rows, mark, kind, options.input);
  }
  refuse_two_kinds_of_comma(rows, mark, kind, options.input);
  const std::size_t names = titles.empty() ? 0 : count_fields(text::trim(titles.back().text), mark);
  if (kind.of < CellKind::Of::weights || (mark != ',' && (mark != ' ' || kind.is_grid())) ||
      (mark == ',' && names > 1 && names == count_fields(rows[0].text, mark)) ||
      is_triangle(rows, mark, kind)) {
    return mark;
  }
  // The mark may be part of each line's one number, as in 1,5 and 1,000 and 1 200.
  bool is_even = true;
  bool is_grouped = true;
  bool is_padded = false;
  bool begins_short = true;
  for (const Line& row : at_most(rows, 1000)) {
    const std::string_view whole = text::trim(row.text, " \t\"");
    if (kind.is_grid() ? !text::plain_number(whole, told.decimal.value_or(DecimalMark::point))
                       : !kind.holds(whole)) {
      return mark;
    }
    is_even = is_even && text::contains(whole, {&mark, 1});
    is_grouped = is_grouped && text::plain_number(whole, DecimalMark::point);
    is_padded = is_padded || text::contains(whole, ",0");
    begins_short = begins_short && text::trim(whole, "-").find(',') < 3;
  }
  // Two columns are seldom like 1,050, or all like 1,200 and 35,400.
  is_grouped = is_grouped && (is_padded || begins_short);
  // One name above such lines is that of one column, unless they count or columns are asked for.
  const bool is_one = !kind.is_grid() && names == 1;
  if (!is_even ||
      (mark == ',' && told.decimal && (is_grouped || told.decimal == DecimalMark::comma)) ||
      (is_one && !options.wants_columns && !counts_up(first_column(rows, mark)))) {
    return text::whole_line;
  }
  if (mark == ',' && !told.decimal && (kind.is_grid() ? is_grouped : is_one && !is_grouped)) {
    doubt_comma(rows[0], mark, is_grouped, options.input);
  }
  return mark;
}

}  // namespace pathcount::formats
