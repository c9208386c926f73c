// A sample: one column of a table, or a list of numbers.
#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "formats/lists/code.hpp"
#include "formats/lists/list_scanner.hpp"
#include "formats/notes.hpp"
#include "formats/samples/column.hpp"
#include "formats/text_reader.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"
#include "text/reals.hpp"

namespace pathcount {
namespace formats {
namespace {

/// Without empty rows, comments and the rules of a drawn table.
std::vector<Line> filled_lines(const text::Text& source, const CellKind& kind) {
  std::vector<Line> lines;
  Index number = source.first_line;
  for (std::string_view rest = source.content; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(line.size() + 1);
    const bool is_rule = text::trim(line).size() >= 3 && text::contains_only(line, "|-=:+ ");
    if (!text::is_empty_row(line) && !is_rule && !is_comment(line, kind)) {
      lines.push_back({line, number});
    }
  }
  return lines;
}

/// R prints the index of its first value before each line, as in "[13] 0.5 0.25".
std::optional<FieldList> printed_by_r(Lines lines, const CellKind& kind) {
  FieldList items;
  for (const Line& line : lines) {
    if (is_caption(line.text, kind) || is_footer(line.text, kind)) {
      continue;
    }
    if (!text::trim(line.text).starts_with("[" + std::to_string(items.size() + 1) + "] ")) {
      return std::nullopt;
    }
    const FieldList fields = split_row(line.text, ' ');
    items.insert(items.end(), fields.begin() + 1, fields.end());
  }
  return items;
}

/// The bracket that holds the values, as in `double[] x = {`, `{"x": [`, `np.array([` or `c(`.
std::size_t find_values(std::string_view line, const CellKind& kind) {
  const std::size_t name_end = line.substr(0, line.find(',')).find_last_of("=:") + 1;
  for (std::size_t at = line.find_first_of("[({", name_end); at != std::string_view::npos;
       at = line.find_first_of("[({", at + 1)) {
    const std::string_view inside = text::trim(line.substr(at + 1), " \t\"'");
    const bool is_call = line[at] == '(' && at > 0 &&
                         (text::is_letter(line[at - 1]) || text::is_digit(line[at - 1]));
    if (inside.empty() || inside.find_first_of("[({") == 0
            ? !is_call || (inside.empty() && line[at - 1] == 'c')
            : kind.holds(inside.substr(0, inside.find_first_of(" \t,;])}\"'"))) ||
                  (!is_call && inside.starts_with("np."))) {
      return at;
    }
  }
  return std::string_view::npos;
}

/// A list as JSON and source code write it, under any titles.
std::optional<FieldList> listed_fields(const text::Text& source, Lines lines, const CellKind& kind,
                                       const Control& control) {
  const Lines top = at_most(lines, 8);
  const auto line = std::ranges::find_if(top, [&](const Line& each) {
    return !could_be_title(each.text, kind) ||
           find_values(each.text, kind) != std::string_view::npos;
  });
  if (line == top.end() || !could_be_title(line->text, kind)) {
    return std::nullopt;
  }
  // "Weight (2024)" heads a column, and in accounts (5) is a negative number.
  const std::size_t opening = find_values(line->text, kind);
  const std::string_view last = text::trim(lines.back().text, " \t,;");
  const bool ends_list = is_footer(last, kind) || (last.find_last_of("])}") + 1 == last.size() &&
                                                   (lines.size() == 1 || !last.starts_with('(')));
  if (!ends_list && line->text.find_first_of("])}", opening) != std::string_view::npos &&
      lines.size() > 1) {
    return std::nullopt;
  }
  auto code = line;
  while (code != top.begin() && text::trim(code[-1].text).ends_with('(')) {
    --code;
  }
  const std::size_t bracket = source.offset_of(line->text) + opening;
  std::for_each(top.begin(), code,
                [&](const Line& title) { tell(control, skipped_title(title, source.name)); });
  skip_code_before(source, source.offset_of(code->text), bracket, control);
  ListScanner scanner(source, bracket);
  FieldList items;
  std::size_t lists = 0;
  // As in MATLAB, a semicolon ends a row.
  std::size_t rows = 1;
  bool ends_row = false;
  for (scanner.open_list(); scanner.depth() > 0; ends_row = scanner.take(';')) {
    if (!scanner.next_item()) {
      continue;
    }
    rows += ends_row ? 1 : 0;
    if (scanner.at_list()) {
      ++lists;
      scanner.open_list();
    } else {
      // What an escape stands for would not outlast the next word.
      const std::size_t first = scanner.offset();
      const std::string_view word = scanner.take_word();
      const auto written =
          std::string_view(source.content).substr(first, scanner.position() - first);
      items.push_back(text::contains(written, "\\") ? written : word);
    }
  }
  if (const std::size_t most = std::max(lists, rows); most > 1 && most != items.size()) {
    source.fail(bracket, {"nested-sample", "this list holds several lists", "give one of them"});
  }
  skip_code_after(source, bracket, scanner.position(), kind);
  return items;
}

/// All the fields share one mark. Throws InputError if it is in doubt, or a field is no number.
std::vector<double> values_of(const text::Text& source, const FieldList& fields,
                              const CellKind& kind, std::optional<DecimalMark> mark,
                              const Control& control) {
  std::vector<double> values;
  values.reserve(fields.size());
  bool has_told = false;
  for (const std::string_view field : fields) {
    const auto fail = [&](Message message) {
      text::fail_at(place_in(source, field), std::move(message));
    };
    if (!mark && text::may_be_thousand(field)) {
      fail(thousand_doubt(field));
    }
    const std::optional<double> value = text::real_of(field, mark.value_or(DecimalMark::point));
    if (!value) {
      const std::string shown = text::quote(field);
      fail(text::is_missing(field) ? Message{"missing-value",
                                             {"{} is a missing value", shown},
                                             "leave out the values that are missing"}
           : kind.holds(field)     ? Message{"mixed-decimals",
                                             {"{} has another decimal mark", shown},
                                             "write all the numbers with the same one"}
                                   : Message{"not-a-number",
                                             {"{} is not a number", shown},
                                             "write it as 12, -0.5 or 1e-3, with no unit"});
    }
    if (std::abs(values.emplace_back(value.value_or(0))) >= 0x1p53 &&
        text::all_digits(text::trim(field, "-")) && !std::exchange(has_told, true)) {
      tell(control, {"rounded-values", "whole numbers beyond 2^53 are rounded, which can make ties",
                     "subtract a constant from both samples", place_in(source, field)});
    }
  }
  return values;
}

}  // namespace
}  // namespace formats

std::vector<double> read_sample(Input input, const SampleOptions& options, const Control& control) {
  using namespace formats;
  // A value of one digit takes two bytes here, and then its line, its field and its number.
  constexpr double bytes_a_byte = 48;
  const text::Text source = TextReader(input, options.encoding, control).rest(true);
  job::Budget(control).require({.bytes = bytes_a_byte * static_cast<double>(source.content.size())},
                               {"reading {}", source.name});
  const CellKind kind{.holds = [](std::string_view field) {
    return text::real_of(field, DecimalMark::point) || text::real_of(field, DecimalMark::comma) ||
           text::is_missing(field);
  }};
  std::vector<Line> lines = filled_lines(source, kind);
  std::optional<DecimalMark> mark = DecimalMark::point;
  std::optional<FieldList> fields = printed_by_r(lines, kind);
  fields = fields ? std::move(fields) : listed_fields(source, lines, kind, control);
  if (!fields) {
    const std::string& wanted = options.column;
    const SurveyedTable table =
        survey_table(std::move(lines), kind,
                     {.header = options.header,
                      .index = options.index,
                      .footer = options.footer,
                      .decimal = options.decimal},
                     {.input = source.name,
                      .doubts_column = wanted == "all",
                      .wants_columns = wanted == "all" || text::whole_number(wanted)});
    std::ranges::for_each(table.notes, [&](const Message& note) { tell(control, note); });
    fields = table.rows.empty() ? FieldList() : column_fields(source, table, kind, wanted, control);
    mark = options.decimal ? options.decimal : text::mark_shown_by(*fields);
  }
  if (fields->empty()) {
    text::fail_at({source.name},
                  {"empty-sample", "there are no numbers in it", "give at least one number"});
  }
  return values_of(source, *fields, kind, mark, control);
}

}  // namespace pathcount
