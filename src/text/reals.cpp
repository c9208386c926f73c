#include "text/reals.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::text {

std::optional<std::string> plain_number(std::string_view field, DecimalMark mark) {
  const bool comma = mark == DecimalMark::comma;
  std::string plain(field.starts_with('-') ? "-" : "");
  field.remove_prefix(field.starts_with('-') || field.starts_with('+') ? 1 : 0);
  if (!contains_any(field.substr(0, 2), digits)) {
    return std::nullopt;
  }
  const std::string_view whole = field.substr(0, field.find_first_of(comma ? ",eE" : ".eE"));
  std::string rest(field.substr(whole.size()));
  // One kind of mark may stand before each three digits.
  const std::size_t lead = std::min(whole.find_first_of(comma ? ". '" : ", '"), whole.size());
  bool holds = lead == whole.size() || (lead > 0 && lead <= 3 && whole.front() != '0');
  std::string bare(whole.substr(0, lead));
  for (std::size_t at = lead; holds && at < whole.size(); at += 4) {
    holds = whole[at] == whole[lead] && at + 4 <= whole.size();
    bare += whole.substr(at + 1, 3);
  }
  if (!holds || !all_digits(bare) || rest == "," ||
      rest.find_first_not_of("0123456789eE+-", 1) != std::string::npos) {
    return std::nullopt;
  }
  std::ranges::replace(rest, ',', '.');
  return plain.append(bare).append(rest);
}

std::optional<double> real_of(std::string_view field, DecimalMark mark) {
  if (!field.empty() && is_letter(field.back()) && non_finite(field).ends_with("inf")) {
    return (field.starts_with('-') ? -1 : 1) * std::numeric_limits<double>::infinity();
  }
  const std::string plain = plain_number(field, mark).value_or("");
  std::string_view rest = plain;
  const std::optional<double> value = take_real(rest);
  return value && rest.empty() && std::isfinite(*value) ? value : std::nullopt;
}

bool may_be_thousand(std::string_view field) {
  return field.size() > 4 && (field[field.size() - 4] == '.' || field[field.size() - 4] == ',') &&
         plain_number(field, DecimalMark::point) && plain_number(field, DecimalMark::comma);
}

std::optional<DecimalMark> mark_shown_by(std::span<const std::string_view> fields) {
  bool all_have_points = true;
  for (const std::string_view field : fields) {
    const bool is_marked = contains_any(field, ".,");
    const bool point = is_marked ? plain_number(field, DecimalMark::point).has_value()
                                 : all_digits(trim(field, "+-"));
    if (is_marked && point != plain_number(field, DecimalMark::comma).has_value()) {
      return point ? DecimalMark::point : DecimalMark::comma;
    }
    all_have_points = all_have_points && (!point || contains(field, "."));
  }
  return all_have_points ? std::optional(DecimalMark::point) : std::nullopt;
}

bool is_missing(std::string_view field) {
  return (field.starts_with('#') && !contains(field, " ") &&
          (field.ends_with('!') || field.ends_with('?'))) ||
         is_among(field, "|na|n/a|#n/a|<na>|nan|-nan|null|none|missing|.|-|?|");
}

}  // namespace pathcount::text
