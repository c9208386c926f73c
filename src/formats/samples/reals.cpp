#include "formats/samples/reals.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

/// Without the marks that stand before each three digits, if that is where they all are.
std::optional<std::string> ungrouped(std::string_view whole, std::string_view marks) {
  const std::size_t lead = std::min(whole.find_first_of(marks), whole.size());
  if (lead < whole.size() && (lead == 0 || lead > 3 || whole.front() == '0')) {
    return std::nullopt;
  }
  std::string digits(whole.substr(0, lead));
  for (std::size_t at = lead; at < whole.size(); at += 4) {
    if (whole[at] != whole[lead] || at + 4 > whole.size()) {
      return std::nullopt;
    }
    digits += whole.substr(at + 1, 3);
  }
  return text::all_digits(digits) ? std::optional(digits) : std::nullopt;
}

/// As far as the fields are numbers under the mark.
std::vector<double> leading_reals(const Views& fields, DecimalMark mark) {
  std::vector<double> values;
  values.reserve(fields.size());
  for (const std::string_view field : fields) {
    const std::optional<double> value = real_of(field, mark);
    if (!value) {
      break;
    }
    values.push_back(*value);
  }
  return values;
}

[[noreturn]] void refuse_field(const SampleSource& source, std::string_view field) {
  if (is_missing(field)) {
    source.fail(field, {"missing-value",
                        {"{} is a missing value", text::quote(field)},
                        "leave out the values that are missing"});
  }
  source.fail(field, is_value(field) ? Message{"mixed-decimals",
                                               {"{} has another decimal mark", text::quote(field)},
                                               "write all the numbers with the same one"}
                                     : Message{"not-a-number",
                                               {"{} is not a number", text::quote(field)},
                                               "write it as 12, -0.5 or 1e-3, with no unit"});
}

}  // namespace

std::optional<double> real_of(std::string_view field, DecimalMark mark) {
  const double sign = field.starts_with('-') ? -1 : 1;
  if (!field.empty() && text::is_letter(field.back())) {
    return text::non_finite(field).ends_with("inf")
               ? std::optional(sign * std::numeric_limits<double>::infinity())
               : std::nullopt;
  }
  field.remove_prefix(sign < 0 || field.starts_with('+') ? 1 : 0);
  const bool comma = mark == DecimalMark::comma;
  const std::size_t end = std::min(field.find_first_of(comma ? ",eE" : ".eE"), field.size());
  std::optional<std::string> plain = ungrouped(field.substr(0, end), comma ? ". '" : ", '");
  if (!plain) {
    return std::nullopt;
  }
  *plain += field.substr(end);
  std::replace(plain->begin(), plain->end(), comma ? ',' : '.', '.');
  std::string_view rest = *plain;
  const std::optional<double> value = text::take_real(rest);
  return value && rest.empty() && std::isfinite(*value) ? std::optional(sign * *value)
                                                        : std::nullopt;
}

bool is_spreadsheet_error(std::string_view field) {
  return field.starts_with('#') && !text::contains(field, " ") &&
         (field == "#N/A" || field.ends_with('!') || field.ends_with('?'));
}

bool is_missing(std::string_view field) {
  return is_spreadsheet_error(field) ||
         text::contains("|na|n/a|<na>|nan|-nan|null|none|missing|.|-|?|",
                        "|" + text::lower_case(field) + "|");
}

bool is_value(std::string_view field) {
  return real_of(field, DecimalMark::point) || real_of(field, DecimalMark::comma) ||
         is_missing(field);
}

std::vector<double> reals_of(const SampleSource& source, const Views& fields,
                             std::optional<DecimalMark> mark) {
  std::vector<double> values = leading_reals(fields, mark.value_or(DecimalMark::point));
  const auto with_comma =
      std::ranges::find_if(fields, [](std::string_view each) { return text::contains(each, ","); });
  if (!mark && with_comma != fields.end()) {
    std::vector<double> others = leading_reals(fields, DecimalMark::comma);
    if (others.size() == fields.size() && values.size() == fields.size()) {
      source.fail(*with_comma,
                  {"decimal-mark",
                   {"the comma in {} may mark decimals or thousands", text::quote(*with_comma)},
                   {"add {} or {}", Setting{"decimal", "comma"}, Setting{"decimal", "point"}}});
    }
    if (others.size() > values.size()) {
      values = std::move(others);
    }
  }
  if (values.size() < fields.size()) {
    refuse_field(source, fields[values.size()]);
  }
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (std::abs(values[index]) >= 0x1p53 && text::all_digits(text::trim(fields[index], "-"))) {
      source.tell(fields[index],
                  {"rounded-values", "whole numbers beyond 2^53 are rounded, which can make ties",
                   "subtract a constant from both samples"});
      break;
    }
  }
  return values;
}

}  // namespace pathcount::formats
