// Tells the rows that sum up a table from its data, in any language.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "formats/table/shape.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"
#include "text/reals.hpp"

namespace pathcount::formats {
namespace {

/// What the first few columns of some rows come to.
class ColumnSums {
 public:
  enum class Match : std::uint8_t { none, other_summary, total_or_mean };

  ColumnSums(char separator, DecimalMark mark) : separator_(separator), mark_(mark) {}

  void add(const Line& row) {
    for_each_number(row, [](Column& column, double value, std::string_view /*field*/) {
      column = {column.count + 1, column.sum + value, std::min(column.least, value),
                std::max(column.most, value)};
    });
  }

  /// A mean may be rounded, if that is allowed and changes it by under a twentieth.
  Match match(const Line& row, bool may_be_rounded) {
    Match worst = Match::total_or_mean;
    bool differs = false;
    const bool has_several = filled_fields(row.text, separator_).size() > 2;
    for_each_number(row, [&](const Column& column, double value, std::string_view field) {
      const std::size_t mark = field.rfind(mark_ == DecimalMark::comma ? ',' : '.');
      const auto places = static_cast<double>(mark < field.size() ? field.size() - mark - 1 : 0);
      const double slack = (may_be_rounded && (places > 0 || has_several)) || places > 3
                               ? std::min(0.5 * std::pow(10, -places), std::abs(value) / 20)
                               : 0;
      const auto is = [&](double other, double within) {
        return std::abs(value - other) <= within + (1e-9 * std::abs(value));
      };
      differs = differs || column.least < column.most;
      if (column.count == 0 || !(is(column.sum, slack) || is(column.sum / column.count, slack))) {
        const bool is_other = is(column.count, 0) || is(column.least, 0) || is(column.most, 0);
        worst = std::min(worst, is_other ? Match::other_summary : Match::none);
      }
    });
    return differs ? worst : std::min(worst, Match::other_summary);
  }

 private:
  struct Column {
    double count = 0;
    double sum = 0;
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
  };

  template <class Use>
  void for_each_number(const Line& row, const Use& use) {
    text::Fields fields(row.text, separator_);
    for (Column& column : columns_) {
      const std::string_view field = fields.next().value_or("");
      const auto whole = text::all_digits(field) ? text::whole_number(field) : std::nullopt;
      if (const auto value = whole ? static_cast<double>(*whole) : text::real_of(field, mark_)) {
        use(column, *value, field);
      }
    }
  }

  char separator_;
  DecimalMark mark_;
  std::array<Column, 12> columns_{};
};

}  // namespace

std::string_view label_of(const Line& row, char separator, const CellKind& kind) {
  const std::string_view label = first_column({&row, 1}, separator).at(0);
  return std::ranges::any_of(label, text::is_letter) && !kind.holds(label) ? label : "";
}

bool is_total_name(std::string_view name) {
  return text::is_among(text::trim(name, ":"), "|total|sum|mean|average|median|count|합계|평균|");
}

Lines find_totals(Lines rows, char separator, const CellKind& kind, DecimalMark mark) {
  constexpr std::size_t most_summaries = 8;
  // Labels that differ only in their digits, as r2 and r3 do, are both those of data.
  const auto word_at = [&](std::size_t at) {
    std::string word(label_of(rows[at], separator, kind));
    std::erase_if(word, text::is_digit);
    return word;
  };
  std::size_t first = rows.size();
  while (first > 2 && rows.size() - first < most_summaries && !word_at(first - 1).empty() &&
         word_at(first - 1) != word_at(first - 2)) {
    --first;
  }
  ColumnSums sums(separator, mark);
  for (std::size_t at = 0; first < rows.size() && at < rows.size(); sums.add(rows[at++])) {
    for (std::size_t next = at; at >= first && next < rows.size(); ++next) {
      // Rounding makes chance matches likely, so it is allowed only at the very end.
      const ColumnSums::Match match = sums.match(rows[next], next + 3 >= rows.size());
      if (match == ColumnSums::Match::total_or_mean) {
        return rows.subspan(at);
      }
      if (match == ColumnSums::Match::none) {
        break;
      }
    }
  }
  return {};
}

}  // namespace pathcount::formats
