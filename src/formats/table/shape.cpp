#include "formats/table/shape.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {

Lines from_first_filled(Lines lines) {
  return {std::ranges::find_if(lines, is_filled), lines.end()};
}

FieldList some_fields(Lines rows, char separator, std::size_t skipped_in_row) {
  constexpr std::size_t most_rows = 64;
  const std::size_t most_in_row = 4096 / std::clamp<std::size_t>(rows.size(), 1, most_rows);
  FieldList list;
  for (std::size_t row = 0; row < rows.size(); row += 1 + ((rows.size() - 1) / most_rows)) {
    text::Fields fields(rows[row].text, separator);
    std::size_t seen = 0;
    for (auto field = fields.next(); field && seen < most_in_row; field = fields.next()) {
      if (!field->empty() && ++seen > skipped_in_row) {
        list.push_back(*field);
      }
    }
  }
  return list;
}

FieldList first_column(Lines rows, char separator) {
  const std::size_t margin = common_margin(rows, separator);
  FieldList column;
  for (const Line& line : rows) {
    text::Fields fields(line.text, separator);
    for (std::size_t at = 0; at < margin; ++at) {
      fields.next();
    }
    if (!text::is_empty_row(line.text)) {
      column.push_back(fields.next().value_or(""));
    }
  }
  return column;
}

bool is_triangle(Lines rows, char separator, const CellKind& kind) {
  bool grows = kind.of == CellKind::Of::weights && separator != text::bare && rows.size() > 1;
  for (std::size_t row = 0; grows && row < std::min<std::size_t>(rows.size(), 3); ++row) {
    grows = count_fields(rows[row].text, separator) == row + 1;
  }
  return grows;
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
    if (least == std::size_t{0}) {
      break;
    }
  }
  return least.value_or(0);
}

std::optional<Index> counts_up(std::span<const std::string_view> fields) {
  std::optional<Index> last;
  for (const std::string_view field : fields) {
    const std::optional<Index> number = text::whole_number(field);
    if (!number || !text::is_digit(field.front()) ||
        (last && *number - 1 != *last && (last != 9 || number != 0))) {
      return std::nullopt;
    }
    last = number;
  }
  return last ? text::whole_number(fields.front()) : std::nullopt;
}

bool rises(const FieldList& fields) {
  return !fields.empty() &&
         std::ranges::all_of(fields, [last = Index{-1}](std::string_view field) mutable {
           const Index number =
               text::all_digits(field) ? text::whole_number(field).value_or(-1) : -1;
           return std::exchange(last, number) < number;
         });
}

bool are_names(std::span<const std::string_view> fields, const CellKind& kind) {
  // 1e999 has a letter, and is too large for a cell.
  const auto is_numeral = [](std::string_view name) {
    return text::take_real(name, true) && name.empty();
  };
  // Among other names, NA is one too.
  const auto is_name = [&](std::string_view name) {
    return (name.starts_with('[') && text::contains_only(name, "[,]0123456789")) ||
           (std::ranges::any_of(name, text::is_letter) && !text::whole_number(name, true) &&
            !is_numeral(name) && (!kind.holds(name) || (name == "NA" && fields.size() > 1)));
  };
  bool is_alphabet = fields.size() > 1 && !std::ranges::all_of(fields, kind.holds);
  for (std::size_t at = 0; is_alphabet && at < std::min<std::size_t>(fields.size(), 26); ++at) {
    is_alphabet = fields[at].size() == 1 && text::is_letter(fields[at][0]) &&
                  fields[at][0] == fields[0][0] + static_cast<int>(at);
  }
  return is_alphabet || (!fields.empty() && std::ranges::all_of(fields, is_name) &&
                         std::set(fields.begin(), fields.end()).size() == fields.size());
}

bool is_wordy(Lines lines, const CellKind& kind) {
  const char separator = separator_of(lines[0].text, kind);
  const auto is_labelled = [&](const Line& row) {
    const FieldList fields = filled_fields(row.text.substr(0, 4096), separator);
    return fields.size() > 1 && fields.size() == count_fields(lines[0].text, separator) &&
           !kind.holds(fields[0]) && !is_caption(row.text, kind) &&
           std::all_of(fields.begin() + 1, fields.end(), kind.holds);
  };
  return could_be_title(lines[0].text, kind) && (lines.size() < 2 || separator == text::bare ||
                                                 !std::ranges::all_of(lines.first(2), is_labelled));
}

}  // namespace pathcount::formats
