#include "formats/samples/column.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "formats/notes.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

/// A number with something stuck to it, as in "$1.50", "12 kg" or "USD 1.50". "r1" and "May 1" are
/// labels, and a date is no one number.
bool is_spoilt_number(std::string_view field, const CellKind& kind) {
  const std::size_t first = field.find_first_of(text::digits);
  if (first == std::string_view::npos) {
    return false;
  }
  const std::string_view number = field.substr(first, field.find_last_of(text::digits) + 1 - first);
  // In UTF-8, the signs of currencies begin with these bytes.
  const bool is_word =
      text::is_letter(field.front()) && !text::contains("\xC2\xE2", field.substr(0, 1));
  return kind.holds(number) &&
         (!is_word || !text::all_digits(number) || text::contains(field, "$"));
}

struct ColumnChoice {
  const text::Text& source;
  const SurveyedTable& table;
  const CellKind& kind;
  const Control& control;

  [[nodiscard]] FieldList split(const Line& row) const {
    return split_row(row.text, table.separator);
  }
  [[noreturn]] void fail(Message message) const {
    text::fail_at({source.name}, std::move(message));
  }

  [[nodiscard]] bool is_list() const {
    const auto runs_on = [](const Line& row) { return text::trim(row.text).ends_with(','); };
    const Lines rows = table.rows;
    if (rows.size() == 1) {
      return (table.separator == ' ' && !table.has_header) ||
             table.names.size() < split(rows[0]).size();
    }
    return table.separator == ',' && table.names.size() < 2 && !runs_on(rows.back()) &&
           std::all_of(rows.begin(), rows.end() - 1, runs_on);
  }

  [[nodiscard]] FieldList all_fields() const {
    const auto is_number = [this](std::string_view field) {
      return kind.holds(field) || is_spoilt_number(field, kind);
    };
    const bool has_labels =
        table.has_index ||
        (table.rows.size() > 1 &&
         std::ranges::none_of(first_column(table.rows, table.separator), is_number));
    const auto skipped = static_cast<std::ptrdiff_t>(
        has_labels ? common_margin(table.rows, table.separator) + 1 : 0);
    FieldList all;
    for (const Line& row : table.rows) {
      FieldList fields = split(row);
      fields.erase(fields.begin(), fields.begin() + std::min(skipped, std::ssize(fields)));
      std::erase(fields, "");
      all.insert(all.end(), fields.begin(), fields.end());
    }
    if (all.size() > 1 && text::is_letter(all[0][0]) && !is_number(all[0])) {
      tell(control, skipped_title({all[0], place_in(source, all[0]).line}, source.name));
      all.erase(all.begin());
    }
    return all;
  }

  [[nodiscard]] std::string title_of(std::size_t index) const {
    return index < table.names.size() && !table.names[index].empty()
               ? text::quote(table.names[index])
               : std::to_string(index + 1);
  }

  /// Lists the first few of the columns, and offers each.
  [[nodiscard]] Message choice_among(const std::vector<std::size_t>& columns,
                                     const char* pattern) const {
    constexpr std::size_t most = 8;
    Message message{"which-column",
                    {},
                    {"choose one with {}, or take them all with {}", Setting{"column", "NAME"},
                     Setting{"column", "all"}}};
    std::string list;
    for (const std::size_t index : std::span(columns).first(std::min(columns.size(), most))) {
      list += (list.empty() ? "" : ", ") + title_of(index);
      message.readings.push_back(
          {{"it is the column {}", title_of(index)}, {{"column", std::to_string(index + 1)}}});
    }
    message.cause = {pattern, list + (columns.size() > most ? ", ..." : "")};
    return message;
  }

  enum class Holds : std::uint8_t { nothing, words, spoilt_number, number };

  /// The most that any field of each column holds.
  [[nodiscard]] std::vector<Holds> contents() const {
    std::vector<Holds> holds;
    for (const Line& row : table.separator == text::whole_line ? Lines() : table.rows) {
      const FieldList fields = split(row);
      holds.resize(std::max(holds.size(), fields.size()));
      for (std::size_t index = table.has_index ? 1 : 0; index < fields.size(); ++index) {
        const std::string_view field = fields[index];
        if (holds[index] != Holds::number && !field.empty()) {
          holds[index] =
              std::max(holds[index],
                       kind.holds(field) && !text::is_missing(field)
                           ? Holds::number
                           : (is_spoilt_number(field, kind) ? Holds::spoilt_number : Holds::words));
        }
      }
    }
    return holds;
  }

  [[nodiscard]] std::size_t only_column() const {
    const std::vector<Holds> holds = contents();
    const auto columns_with = [&](Holds least) {
      std::vector<std::size_t> columns(holds.size());
      std::iota(columns.begin(), columns.end(), 0);
      std::erase_if(columns, [&](std::size_t index) { return holds[index] < least; });
      return columns;
    };
    const std::vector<std::size_t> numbers = columns_with(Holds::number);
    const bool first_counts = !holds.empty() && !table.has_index && table.rows.size() > 1 &&
                              counts_up(first_column(table.rows, table.separator));
    if (numbers.size() > 1) {
      Message message = choice_among(numbers, "several columns hold numbers: {}");
      message = first_counts ? or_else(message, as_index()) : message;
      fail(table.separator == ',' && holds.size() == 2 && !table.has_header
               ? or_else(message, {"the commas mark decimals", {{"decimal", "comma"}}})
               : message);
    }
    // Nor is a first column that counts the sample just because it alone is numbers.
    if (const auto rivals = columns_with(first_counts ? Holds::words : Holds::spoilt_number);
        !numbers.empty() && rivals.size() > 1) {
      fail(choice_among(
          rivals,
          "the sample may be any of the columns {}, though only one of them is plain numbers"));
    }
    const std::size_t chosen =
        numbers.empty() ? std::max<std::size_t>(holds.size(), 1) - 1 : numbers.front();
    if (holds.size() > 1) {
      tell(control, {"chosen-column", {"read the column {}", title_of(chosen)}, {}, {source.name}});
    }
    return chosen;
  }

  [[nodiscard]] std::size_t named_column(const std::string& wanted) const {
    const FieldList& names = table.names;
    if (std::ranges::count(names, wanted) > 1) {
      fail({"which-column",
            {"several columns are called {}", text::quote(wanted)},
            "give the number of one, from 1"});
    }
    std::vector<std::size_t> columns(std::max(split(table.rows[0]).size(), names.size()));
    std::iota(columns.begin(), columns.end(), 0);
    const Index number = text::all_digits(wanted) ? text::whole_number(wanted).value_or(0) : 0;
    if (const auto named = std::ranges::find(names, wanted); named != names.end()) {
      return static_cast<std::size_t>(named - names.begin());
    }
    if (number < 1 || number > std::ssize(columns)) {
      fail({"no-such-column",
            {"there is no column {}", text::quote(wanted)},
            choice_among(columns, "give a name or a number from 1; the columns are {}").cause});
    }
    return static_cast<std::size_t>(number - 1);
  }

  [[nodiscard]] FieldList column(std::size_t index) const {
    const bool is_spaced = table.separator == ' ';
    const std::size_t width = is_spaced ? split(table.rows[0]).size() : table.names.size();
    FieldList cells;
    Index empty_row = 0;
    bool has_told = false;
    for (const Line& row : table.rows) {
      const FieldList fields = split(row);
      // Either way, the fields may have moved to other columns.
      if (is_spaced ? fields.size() != width
                    : table.has_header && width > 1 && fields.size() > width) {
        text::fail_at(
            {source.name, row.number},
            {"ragged-row",
             {"this row has {}, not {}", text::counted(std::ssize(fields), "field"), width},
             "give every row the same columns"});
      }
      if (index >= fields.size() || fields[index].empty()) {
        empty_row = empty_row == 0 ? row.number : empty_row;
        continue;
      }
      // A column that only ends before the others is no surprise.
      if (empty_row != 0 && !std::exchange(has_told, true)) {
        tell(control, {"empty-cells",
                       "skipped this empty cell, and any others",
                       {},
                       {source.name, empty_row}});
      }
      cells.push_back(fields[index]);
    }
    return cells;
  }
};

}  // namespace

Place place_in(const text::Text& source, std::string_view part) {
  Place place = source.place_of(source.offset_of(part));
  place.column = place.column > 1 ? place.column : 0;
  return place;
}

FieldList column_fields(const text::Text& source, const SurveyedTable& table, const CellKind& kind,
                        const std::string& wanted, const Control& control) {
  const ColumnChoice choice{source, table, kind, control};
  if (wanted == "all" || (wanted.empty() && choice.is_list())) {
    return choice.all_fields();
  }
  return choice.column(wanted.empty() ? choice.only_column() : choice.named_column(wanted));
}

}  // namespace pathcount::formats
