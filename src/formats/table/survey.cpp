#include "formats/table/survey.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "formats/notes.hpp"
#include "formats/table/header.hpp"
#include "text/decode.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

struct Surveyor {
  std::vector<Line> lines;
  const CellKind& kind;
  const ReadOptions& told;
  const SurveyOptions& options;
  SurveyedTable table{};
  std::optional<char> separator = options.separator;
  std::vector<Line> titles{};
  /// From the last line up.
  std::vector<Line> footer{};
  /// The user says that there is a header, and no line has yet needed that to be skipped.
  bool expects_header = told.header == true;
  bool knows_footer = told.footer == 0;
  /// The header numbers the first column like the others, so that it is no index.
  bool numbers_first_column = false;

  SurveyedTable run() && {
    read_declarations();
    while (cut_last_if([this](const Line& line) { return is_below_rows(line); })) {
    }
    if (const Lines rows = pass_titles(); !rows.empty()) {
      const bool has_top = rows.size() > 1 && (must_skip() || (kind.is_grid() && size_in(rows[0])));
      const Lines voters = rows.subspan(has_top ? 1 : 0);
      table.separator =
          separator ? *separator : find_separator(voters, titles, kind, told, options);
      options.fit(voters, table.separator);
      read_top(kind.is_grid() ? rows : pass_words());
    }
    std::erase_if(lines, [this](const Line& line) { return line.number < table.first_line; });
    table.decimal = told.decimal;
    if (table.separator != text::bare) {
      table.decimal =
          told.decimal ? told.decimal : text::mark_shown_by(some_fields(lines, table.separator));
      cut_totals();
      refuse_column_of_totals();
    }
    read_index(from_first_filled(lines));
    std::transform(footer.rbegin(), footer.rend(), std::back_inserter(table.notes),
                   [this](const Line& line) { return skipped_footer(line, options.input); });
    table.rows = std::move(lines);
    return std::move(table);
  }

  [[noreturn]] void fail(const Line& line, Message message) const {
    text::fail_at({options.input, line.number}, std::move(message));
  }
  [[nodiscard]] LineAbove above(const Line& line, Lines rows) const {
    return {line, rows, table.separator, kind};
  }
  /// The user says that there is a header, and no line has been taken for one.
  [[nodiscard]] bool must_skip() const {
    return told.header == true && titles.empty() && !table.has_header;
  }
  void skip(const Line& line, bool is_header = false) {
    table.first_line = std::max(table.first_line, line.number + 1);
    table.notes.push_back(
        is_header ? skipped("skipped-header", "skipped {} as a header", line, options.input)
                  : skipped_title(line, options.input));
    if (is_header) {
      table.has_header = true;
      table.names = split_row(table.separator == text::bare ? "" : line.text, table.separator);
    }
  }

  /// What the text says outright: its separator, and where a Markdown header is.
  void read_declarations() {
    for (const Line& line : lines) {
      if (const std::string_view bare = text::trim(line.text);
          bare.size() < 12 && bare.starts_with("1.0e") && bare.ends_with(" *")) {
        fail(line, {"scaled-matrix", "MATLAB printed this matrix rounded, and with a common factor",
                    "save it as CSV"});
      }
      if (const char* program = wrapper_of(line.text)) {
        fail(line, {"wrapped-matrix",
                    {"{} printed this matrix in several pieces of columns", program},
                    "save it as CSV, or print it in a wider window"});
      }
    }
    const std::string_view first = lines.empty() ? "" : text::trim(lines[0].text, " \"");
    if (first.size() >= 5 && first.starts_with("sep=") && text::is_empty_row(first.substr(4))) {
      separator = first[4];
      table.first_line = lines[0].number + 1;
      lines.erase(lines.begin());
    }
    const auto has_bar = [](const Line& line) { return text::contains(line.text, "|"); };
    if (const auto top = std::ranges::find_if(lines, has_bar); lines.end() - top > 1) {
      const bool may_be_row =
          kind.has_glyph("-") && !are_names(filled_fields(top->text, '|'), kind);
      table.rule_line = is_markdown_rule(top[1].text, may_be_row) ? top[1].number : 0;
      // Markdown demands a header, so an empty one is no row of open cells.
      if (table.rule_line != 0 && text::is_empty_row(top->text) && told.header != false) {
        skip(*top, true);
        expects_header = false;
        lines.erase(top);
      }
    }
    std::erase_if(lines, [this](const Line& line) {
      return line.number == table.rule_line || is_markdown_rule(line.text);
    });
  }

  /// Cuts the last line that is not empty, if it passes the test.
  bool cut_last_if(const std::function<bool(const Line&)>& test) {
    const auto last = std::find_if(lines.rbegin(), lines.rend(), is_filled);
    if (!options.is_whole || last == lines.rend() || !test(*last)) {
      return false;
    }
    footer.push_back(*last);
    table.end_line = last->number;
    lines.erase(last.base() - 1, lines.end());
    return true;
  }

  bool is_below_rows(const Line& line) {
    // ">>>" is a prompt, unless the row above has three cells too.
    const std::size_t size = text::trim(line.text).size();
    const bool is_plain = &line != lines.data() && is_footer(line.text, kind) &&
                          (size > 3 || size != text::trim((&line - 1)->text).size());
    // A count that covers only comments says nothing about the rows above them.
    const bool is_told = std::ssize(footer) < told.footer.value_or(0);
    knows_footer = knows_footer || (is_told && !is_plain);
    return is_plain || is_told;
  }

  void cut_totals() {
    std::vector<Line> rows;
    std::ranges::copy_if(options.is_whole && !knows_footer ? lines : Lines(),
                         std::back_inserter(rows), is_filled);
    const Lines totals =
        find_totals(rows, table.separator, kind, table.decimal.value_or(DecimalMark::point));
    const std::size_t comments = footer.size();
    while (!rows.empty() && cut_last_if([&](const Line& line) {
      return line.number > rows[0].number && is_total_name(label_of(line, table.separator, kind));
    })) {
    }
    if (!totals.empty() && totals[0].number < table.end_line) {
      const Setting cut{"footer", std::to_string(totals.size() + comments)};
      const Setting kept{"footer", std::to_string(footer.size() > comments ? footer.size() : 0)};
      const Phrase cause{"the row {} may sum up the rows above it", text::quote(totals[0].text)};
      fail(totals[0],
           doubt("total-or-row", cause, {{"it is a summary", {cut}}, {"it is data", {kept}}}));
    }
  }

  /// A pivot table has totals at its right too, under the name of its last row.
  void refuse_column_of_totals() const {
    const std::string_view name =
        kind.is_grid() && table.names.size() > 2 ? table.names.back() : "";
    const auto has_name = [&](const Line& row) {
      return label_of(row, table.separator, kind) == name;
    };
    if (is_total_name(name) || (!name.empty() && std::ranges::any_of(footer, has_name))) {
      text::fail_at({options.input}, {"total-or-column",
                                      {"the column {} may sum up the others", text::quote(name)},
                                      "delete it, or rename it if it holds cells"});
    }
  }

  /// Sets aside the first lines that may be titles, and gives the rest.
  Lines pass_titles() {
    Lines rows = from_first_filled(lines);
    const auto pass = [&] {
      titles.push_back(rows[0]);
      rows = from_first_filled(rows.subspan(1));
    };
    if (expects_header && kind.is_grid() && rows.size() > 1 && has_words(rows[0].text)) {
      expects_header = could_be_title(rows[0].text, kind);
      pass();
    }
    while (!rows.empty() && (is_comment(rows[0].text, kind) || is_wordy(rows, kind))) {
      pass();
    }
    if (rows.empty() && !table.has_header) {
      // With no row below them, they are rows of words, or of symbols that are yet to be explained.
      titles.clear();
      rows = from_first_filled(lines);
      if (!kind.is_grid() && rows.size() > 1) {
        pass();
      }
    }
    return rows.empty() ? Lines(lines).subspan(titles.size()) : rows;
  }

  /// Any column of a sample may hold words, so its titles are the first lines with no number. One
  /// may have a number in it, if it is of another width or a header follows.
  Lines pass_words() {
    Lines rows = lines;
    for (titles.clear(); rows.size() > 1; rows = rows.subspan(1)) {
      const bool is_odd = table.separator == ' ' && !above(rows[0], rows.last(1)).is_as_wide() &&
                          !above(rows[0], rows.subspan(1)).is_as_wide();
      if (std::ranges::any_of(filled_fields(rows[0].text, table.separator), kind.holds) &&
          !is_caption(rows[0].text, kind) &&
          !(is_wordy(rows, kind) &&
            (is_odd || are_names(filled_fields(rows[1].text, table.separator), kind)))) {
        break;
      }
      titles.push_back(rows[0]);
    }
    return rows;
  }

  void read_top(Lines rows) {
    const bool skips_first = must_skip();
    const bool has_passed = kind.is_grid() ? read_grid_titles(rows) : read_sample_titles(rows);
    if (!has_passed || table.has_header || told.header == false) {
      return;
    }
    if (rows.size() > 1 && (expects_header || !is_triangle(rows, table.separator, kind))) {
      read_first_line(above(rows[0], rows.subspan(1)));
    }
    if (skips_first && table.first_line <= rows[0].number) {
      skip(rows[0], true);
    }
  }

  /// Takes the line if it is a header by its names or its corner.
  bool take_names(const LineAbove& top) {
    const Header header = told.header == false || table.has_header ? Header::none : top.header();
    if (header == Header::maybe_with_index && !told.index && options.doubts_row) {
      fail(top.line,
           index_doubt(
               "this line may be a title, or name the columns after one that numbers the rows"));
    }
    if (header == Header::maybe_row && !told.header) {
      fail(top.line, header_doubt("this line may number the columns or be a row"));
    }
    if (header == Header::none || (header == Header::maybe_with_index && told.index != true)) {
      return false;
    }
    skip(top.line, true);
    table.has_index = header != Header::columns;
    if (table.has_index && !table.names[0].empty() && table.names.size() < top.width()) {
      table.names.insert(table.names.begin(), "");
    }
    return true;
  }

  /// False if one of them is as wide as the rows, and so is left to be refused as a row.
  bool read_grid_titles(Lines rows) {
    for (const Line& title : titles) {
      if (&title == &titles.back() && take_names(above(title, rows))) {
        break;
      }
      const LineAbove top = above(title, rows.subspan(rows.size() > 1 && size_in(rows[0]) ? 1 : 0));
      // The width of what does not decode is unknown.
      if ((text::has_undecoded(title.text) && kind.goes_beyond_ascii) ||
          (top.is_as_wide() && !is_caption(title.text, kind) && !top.can_be_row() &&
           !top.is_prose())) {
        if (told.header != true) {
          return false;
        }
        expects_header = false;
      }
      skip(title);
    }
    return true;
  }

  /// The header is the first that names every column, or else the last. Units may follow it.
  bool read_sample_titles(Lines rows) {
    const auto names_all = [&](const Line& title) { return above(title, rows).names_all(); };
    const auto header =
        std::find_if(titles.begin(), titles.end() - (titles.empty() ? 0 : 1), names_all);
    for (auto title = titles.begin(); title != titles.end(); ++title) {
      const LineAbove top = above(*title, rows);
      if (title == header && !told.header && top.is_spoilt_value(titles.size() > 1)) {
        fail(*title, doubt("not-a-number", {"{} is not a number", text::quote(title->text)},
                           {{"it is a header", {{"header", "yes"}}}}, "otherwise correct it"));
      }
      // One column's name is short, and stands right above it.
      const bool is_name = top.width() == 1 && title->number + 1 == rows[0].number &&
                           count_fields(title->text, ' ') < 3;
      const bool is_header = title == header && (is_name || top.names_all());
      if (title > header ? text::contains_any(title->text, text::digits)
                         : is_header && told.header == false) {
        return false;
      }
      table.names = title == header ? split_row(title->text, top.separator) : table.names;
      if (title != header || !take_names(top)) {
        skip(*title, is_header);
      }
    }
    return true;
  }

  void read_first_line(const LineAbove& top) {
    const Line& line = top.line;
    const bool is_row = top.can_be_row();
    const bool is_numbered =
        top.numbers_columns(expects_header || line.number + 1 == table.rule_line);
    // "1,2" above more than one row numbers the columns, and so does "123" above a map.
    const bool may_be_size =
        kind.is_grid() && (!is_numbered || (top.rows.size() == 1 && top.separator != text::bare));
    const std::optional<DeclaredSize> size =
        may_be_size && !top.has_hole() ? size_in(line) : std::nullopt;
    if ((!size || top.header() == Header::columns_and_index) && take_names(top)) {
      return;
    }
    if (size && (expects_header || !is_row || is_triangle(top.rows, top.separator, kind))) {
      table.size = size;
      table.first_line = line.number + 1;
    } else if (is_numbered && (expects_header || !is_row)) {
      skip(line, true);
      numbers_first_column = true;
    } else if (size && text::contains_any(line.text, "xX*")) {
      fail(line, size_doubt(line.number));
    } else if (is_numbered && options.doubts_row) {
      fail(line, header_doubt("this line may number the columns or be a row"));
    } else if (!kind.is_grid() && !expects_header && top.alone_begins_with_word()) {
      fail(line, header_doubt("this line begins with a word, and the rows below it with numbers"));
    } else {
      table.possible_size = size;
    }
  }

  void read_index(Lines rows) {
    if (rows.empty() || count_fields(rows[0].text, table.separator, kind.holds("")) < 2) {
      table.has_index = false;
      return;
    }
    const FieldList column = first_column(rows, table.separator);
    const Index first = counts_up(column).value_or(-1);
    const bool counts = first >= 0 && column.size() > 1;
    const bool is_bare = table.separator == text::bare;
    const auto others = std::ranges::count_if(counts || table.has_header ? column : FieldList(),
                                              std::not_fn(kind.holds));
    const auto name = std::ranges::find_if_not(table.names, &std::string_view::empty);
    const bool is_named = table.has_header && name != table.names.end() && is_index_name(*name);
    // With nothing above it to say so, it is an index only if it cannot be cells, even with a typo.
    const bool is_no_cells = table.has_header
                                 ? others > 0 && (first >= 0 || are_names(column, kind))
                                 : others > 1 && first <= 1;
    table.has_index =
        told.index.value_or(table.has_index || (is_named && (others > 0 || rises(column))) ||
                            (kind.is_grid() && !is_bare && is_no_cells));
    if (table.has_index) {
      table.notes.push_back(
          {"skipped-index", "skipped the first column as an index", {}, {options.input}});
      table.first_index =
          first >= 0 && !is_bare && rises(column) ? std::optional(first) : std::nullopt;
      return;
    }
    const bool is_usual = table.has_header ? first <= 1 || column.size() > 2
                                           : is_saved_with_labels(table.separator) &&
                                                 is_long_count(first, column.size());
    const bool is_only_digits =
        counts && first <= 1 && kind.is_grid() && has_only_index_digits(rows, table.separator);
    if ((is_named || is_only_digits || (counts && is_usual && !numbers_first_column)) &&
        others == 0 && !told.index && !table.size && options.doubts_column) {
      fail(rows[0], index_doubt("the first column may number the rows or hold data"));
    }
  }
};

}  // namespace

SurveyedTable survey_table(std::vector<Line> lines, const CellKind& kind, const ReadOptions& told,
                           const SurveyOptions& options) {
  return Surveyor{std::move(lines), kind, told, options}.run();
}

}  // namespace pathcount::formats
