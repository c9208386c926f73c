#include "formats/samples/column.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "formats/samples/reals.hpp"
#include "text/characters.hpp"
#include "text/fields.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

using Rows = std::span<const std::string_view>;

/// No line holds it, so each is one field.
constexpr char no_separator = '\n';

/// Without the empty fields at the end.
Views split_row(std::string_view line, char separator) {
  Views fields;
  text::Fields reader(line, separator);
  while (const std::optional<std::string_view> field = reader.next()) {
    fields.push_back(*field);
  }
  while (!fields.empty() && fields.back().empty()) {
    fields.pop_back();
  }
  return fields;
}

/// The first mark that stands in half of the rows. A comma or a space may instead be part of a
/// number, as in 1,5 or 1 200: so it is if each row is one number, and some line has no such mark.
char find_separator(Rows lines, const SampleOptions& options) {
  constexpr std::size_t telling_rows = 1000;
  std::vector<std::string> rows;
  std::string_view heading;
  bool are_numbers = true;
  for (const std::string_view line : lines.first(std::min(lines.size(), telling_rows))) {
    const std::string_view whole = text::trim(line, " \t\"");
    const bool is_number = is_value(whole);
    if (rows.empty() && !is_number && line.data() != lines.back().data() &&
        !text::contains_any(whole.substr(0, 1), "0123456789+-.")) {
      heading = whole;
      continue;
    }
    are_numbers = are_numbers && is_number;
    rows.push_back(text::outside_quotes(text::trim(line, " ")));
  }
  for (const char mark : {'\t', ';', '|', ',', ' '}) {
    const auto has_mark = [&](std::string_view row) { return text::contains(row, {&mark, 1}); };
    const auto marked = static_cast<std::size_t>(std::ranges::count_if(rows, has_mark));
    const bool is_declared =
        options.decimal == DecimalMark::comma && options.column.empty() && !has_mark(heading);
    const bool has_plain_line = heading.empty() ? marked < rows.size() : !has_mark(heading);
    const bool is_inner = (mark == ',' && is_declared) ||
                          ((mark == ',' || mark == ' ') && are_numbers && has_plain_line);
    if (2 * marked >= rows.size() && !is_inner) {
      return mark;
    }
  }
  return no_separator;
}

class SampleTable {
 public:
  SampleTable(const SampleSource& source, const SampleOptions& options)
      : source_(&source),
        options_(&options),
        rows_(source.lines()),
        separator_(find_separator(rows_, options)) {}

  Views fields() {
    take_header();
    take_totals();
    if (rows_.empty()) {
      return {};
    }
    if (options_->column == "all" || (options_->column.empty() && is_list())) {
      return all_fields();
    }
    const Views first = split(rows_.front());
    const bool is_numbered = counts_rows();
    // R leaves out the name of the column that numbers the rows.
    if (is_numbered && names_.size() + 1 == first.size()) {
      names_.insert(names_.begin(), "");
    }
    return column(options_->column.empty() ? only_column(is_numbered) : named_column(first.size()));
  }

 private:
  [[nodiscard]] Views split(std::string_view line) const { return split_row(line, separator_); }

  void skip(std::string_view line, const char* what) const {
    source_->tell(line, {"skipped-line", {"skipped the {} {}", Phrase(what), text::quote(line)}});
  }

  /// Words above the first number are titles and then a header. A row with an empty corner is a
  /// header too if the rows below it count from 0, because pandas names columns by numbers.
  [[nodiscard]] bool is_heading(Rows rows) const {
    const Views fields = split(rows.front());
    if (std::ranges::none_of(fields, is_value)) {
      return true;
    }
    if (rows.size() == 1 || fields.size() < 2) {
      return false;
    }
    const Views next = split(rows[1]);
    const bool are_words =
        separator_ == ' ' && fields.size() != next.size() && !is_value(fields[0]);
    return are_words || (fields.front().empty() && !next.empty() && next.front() == "0");
  }

  /// Of the `count` lines above the first number, the first that has a name for every column, or
  /// else the last.
  [[nodiscard]] std::size_t find_header(std::size_t count) const {
    const std::size_t width = split(rows_[count]).size();
    for (std::size_t index = 0; index < count && width > 1 && separator_ != ' '; ++index) {
      if (split(rows_[index]).size() >= width) {
        return index;
      }
    }
    return count - 1;
  }

  /// A first value with a slip in it, such as "(2.5)" or "about 2.5", must not pass for a name.
  [[nodiscard]] bool is_spoilt_value(std::string_view line) const {
    line = text::trim(line, " \t\"");
    const std::string_view word = line.substr(line.rfind(' ') + 1);
    return separator_ == no_separator && text::contains_any(line, text::digits) &&
           (!text::is_letter(line.front()) || (is_value(word) && !text::all_digits(word)));
  }

  void take_header() {
    std::size_t count = 0;
    while (options_->header != false && count < rows_.size() && is_heading(rows_.subspan(count))) {
      ++count;
    }
    if (count == rows_.size()) {
      source_->fail(rows_.back(), {"empty-sample",
                                   {"{} is not a number, and no line before it holds one",
                                    text::quote(rows_.back())},
                                   "write numbers as 12, -0.5 or 1e-3, with no unit"});
    }
    while (count > 0 && !options_->header && is_spoilt_value(rows_[count - 1])) {
      --count;
    }
    const std::size_t header = count > 0 ? find_header(count) : 0;
    count = std::max<std::size_t>(count, options_->header == true ? 1 : 0);
    for (std::size_t index = 0; index < count; ++index) {
      if (index > header && text::contains_any(rows_[index], text::digits)) {
        count = index;
      } else if (index != header || !options_->header) {
        skip(rows_[index], index == header ? "header" : "line");
      }
    }
    names_ = count > 0 ? split(rows_[header]) : Views();
    rows_ = rows_.subspan(count);
    if (!options_->header && count == 0 && rows_.size() > 2 && rows_[0] == "0" &&
        text::contains(rows_[1], ".") && text::contains(rows_[2], ".")) {
      source_->tell(rows_[0], {"doubtful-header",
                               "took 0 as a value, but pandas also writes it as a header",
                               {"if it is one, add {}", Setting{"header", "yes"}}});
    }
  }

  void take_totals() {
    while (rows_.size() > 1) {
      const Views fields = split(rows_.back());
      if (fields.empty() ||
          !text::contains("|total|sum|mean|average|median|count|합계|평균|",
                          "|" + text::lower_case(text::trim(fields.front(), ":")) + "|")) {
        break;
      }
      skip(rows_.back(), "summary");
      rows_ = rows_.first(rows_.size() - 1);
    }
  }

  [[nodiscard]] bool is_list() const {
    const auto runs_on = [](std::string_view row) { return text::trim(row).ends_with(','); };
    if (rows_.size() == 1) {
      return separator_ == ' ' || names_.size() < split(rows_.front()).size();
    }
    return separator_ == ',' && names_.size() < 2 && !runs_on(rows_.back()) &&
           std::all_of(rows_.begin(), rows_.end() - 1, runs_on);
  }

  [[nodiscard]] Views all_fields() const {
    Views all;
    for (const std::string_view row : rows_) {
      std::ranges::copy_if(split(row), std::back_inserter(all),
                           [](std::string_view field) { return !field.empty(); });
    }
    if (all.size() > 1 && text::is_letter(all.front().front()) && !is_value(all.front())) {
      skip(all.front(), "name");
      all.erase(all.begin());
    }
    return all;
  }

  /// Whether a header names the first column as one that numbers the rows, or leaves it unnamed.
  [[nodiscard]] bool counts_rows() const {
    const std::size_t width = split(rows_.front()).size();
    if (names_.empty() || width < 2) {
      return false;
    }
    const bool is_named_so = text::contains("||id|no|no.|index|row|unnamed: 0|번호|",
                                            "|" + text::lower_case(names_[0]) + "|");
    return (is_named_so || names_.size() + 1 == width) &&
           std::ranges::all_of(rows_, [&, last = std::int64_t{-1}](std::string_view row) mutable {
             const std::int64_t number =
                 text::whole_number(text::Fields(row, separator_).next().value_or("")).value_or(-1);
             return std::exchange(last, number) < number;
           });
  }

  [[nodiscard]] std::string title_of(std::size_t index) const {
    return index < names_.size() && !names_[index].empty() ? text::quote(names_[index])
                                                           : std::to_string(index + 1);
  }

  [[nodiscard]] std::string titles_of(const std::vector<std::size_t>& columns) const {
    constexpr std::size_t most = 8;
    std::string list;
    for (std::size_t index = 0; index < std::min(columns.size(), most); ++index) {
      list += (index > 0 ? ", " : "") + title_of(columns[index]);
    }
    return list + (columns.size() > most ? ", ..." : "");
  }

  [[nodiscard]] std::size_t only_column(bool is_numbered) const {
    if (separator_ == no_separator) {
      return 0;
    }
    std::vector<std::size_t> columns;
    std::vector<bool> has_number;
    for (const std::string_view row : rows_) {
      const Views fields = split(row);
      has_number.resize(std::max(has_number.size(), fields.size()));
      for (std::size_t index = is_numbered ? 1 : 0; index < fields.size(); ++index) {
        if (!has_number[index] && is_value(fields[index]) && !is_missing(fields[index])) {
          has_number[index] = true;
          columns.push_back(index);
        }
      }
    }
    std::ranges::sort(columns);
    if (columns.size() > 1) {
      Phrase advice{"choose one with {}, or take them all with {}", Setting{"column", "NAME"},
                    Setting{"column", "all"}};
      if (separator_ == ',' && has_number.size() == 2 && names_.empty()) {
        advice = {"{}; if the commas mark decimals, add {}", advice, Setting{"decimal", "comma"}};
      }
      source_->fail({}, {"which-column",
                         {"several columns hold numbers: {}", titles_of(columns)},
                         std::move(advice)});
    }
    const std::size_t chosen =
        columns.empty() ? std::max<std::size_t>(has_number.size(), 1) - 1 : columns.front();
    if (has_number.size() > 1) {
      source_->tell({}, {"chosen-column", {"read the column {}", title_of(chosen)}});
    }
    return chosen;
  }

  [[nodiscard]] std::size_t named_column(std::size_t width) const {
    const std::string& wanted = options_->column;
    if (std::ranges::count(names_, wanted) > 1) {
      source_->fail({}, {"which-column",
                         {"several columns are called {}", text::quote(wanted)},
                         "give the number of one, from 1"});
    }
    if (const auto named = std::ranges::find(names_, wanted); named != names_.end()) {
      return static_cast<std::size_t>(named - names_.begin());
    }
    std::vector<std::size_t> columns(std::max(width, names_.size()));
    std::iota(columns.begin(), columns.end(), 0);
    const std::int64_t number =
        text::all_digits(wanted) ? text::whole_number(wanted).value_or(0) : 0;
    if (number < 1 || number > std::ssize(columns)) {
      source_->fail({},
                    {"no-such-column",
                     {"there is no column {}", text::quote(wanted)},
                     {"give a name or a number from 1; the columns are {}", titles_of(columns)}});
    }
    return static_cast<std::size_t>(number - 1);
  }

  [[nodiscard]] Views column(std::size_t index) const {
    const std::size_t width = split(rows_.front()).size();
    Views cells;
    std::string_view empty_row;
    bool has_told = false;
    for (const std::string_view row : rows_) {
      const Views fields = split(row);
      // Either way, the fields may have moved to other columns.
      if (separator_ == ' ' ? fields.size() != width
                            : names_.size() > 1 && fields.size() > names_.size()) {
        source_->fail(row, {"ragged-row",
                            {"this row has {}, not {}", text::counted(std::ssize(fields), "field"),
                             separator_ == ' ' ? width : names_.size()},
                            "give every row the same columns"});
      }
      if (index >= fields.size() || fields[index].empty()) {
        empty_row = empty_row.empty() ? row : empty_row;
        continue;
      }
      // A column that only ends before the others is no surprise.
      if (!empty_row.empty() && !std::exchange(has_told, true)) {
        source_->tell(empty_row, {"empty-cells", "skipped this empty cell, and any others"});
      }
      cells.push_back(fields[index]);
    }
    return cells;
  }

  const SampleSource* source_;
  const SampleOptions* options_;
  Rows rows_;
  char separator_;
  Views names_;
};

}  // namespace

Views column_fields(const SampleSource& source, const SampleOptions& options) {
  return SampleTable(source, options).fields();
}

}  // namespace pathcount::formats
