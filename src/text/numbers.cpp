#include "text/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "text/characters.hpp"

namespace pathcount::text {
namespace {

template <class Integer>
std::optional<Integer> integer_of(std::string_view text) {
  Integer value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(value)
                                                                  : std::nullopt;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view run(text.begin(), std::find_if_not(text.begin(), text.end(), is_digit));
  text.remove_prefix(run.size());
  return run;
}

/// `run` times ten to the power `scale`, if that is whole and fits.
std::optional<std::int64_t> scaled(std::string run, std::int64_t scale) {
  const std::size_t last = run.find_last_not_of('0');
  if (last == std::string::npos) {
    return 0;
  }
  scale += static_cast<std::int64_t>(run.size() - last - 1);
  if (scale < 0 || scale > 18) {
    return std::nullopt;
  }
  run.resize(last + 1);
  return integer_of<std::int64_t>(run.append(static_cast<std::size_t>(scale), '0'));
}

std::optional<std::int64_t> unsigned_number(std::string_view text, bool decimal_comma) {
  const std::string_view whole = take_digits(text);
  // "0010" is more likely four cells than the number ten.
  if (whole.empty() || (whole.size() > 1 && whole.front() == '0')) {
    return std::nullopt;
  }
  if (text.empty()) {
    return integer_of<std::int64_t>(whole);
  }
  std::string_view fraction;
  if (text.front() == '.' || (decimal_comma && text.front() == ',' && text.size() > 1)) {
    text.remove_prefix(1);
    fraction = take_digits(text);
  }
  std::optional<int> exponent = 0;
  if (!text.empty()) {
    const bool has_plus = text.size() > 2 && text[1] == '+' && is_digit(text[2]);
    exponent = text.front() == 'e' || text.front() == 'E'
                   ? integer_of<int>(text.substr(has_plus ? 2 : 1))
                   : std::nullopt;
  }
  if (!exponent) {
    return std::nullopt;
  }
  return scaled(std::string(whole).append(fraction),
                *exponent - static_cast<std::int64_t>(fraction.size()));
}

}  // namespace

bool all_digits(std::string_view text) {
  // No early exit, so that it vectorises.
  std::uint8_t highest = 0;
  for (const char byte : text) {
    highest = std::max(highest, static_cast<std::uint8_t>(byte - '0'));
  }
  return highest <= 9;
}

std::optional<std::int64_t> whole_number(std::string_view text, bool decimal_comma) {
  if (text.starts_with('-')) {
    const std::optional<std::int64_t> size = unsigned_number(text.substr(1), decimal_comma);
    return size ? std::optional(-*size) : std::nullopt;
  }
  if ((text.size() == 4 || text.size() == 5) && is_letter(text.front())) {
    const std::string word = lower_case(text);
    return word == "true" || word == "false" ? std::optional<std::int64_t>(word == "true")
                                             : std::nullopt;
  }
  return unsigned_number(text, decimal_comma);
}

std::string_view non_finite(std::string_view text) {
  const bool negative = text.starts_with('-');
  const std::string word = lower_case(text.substr(negative || text.starts_with('+') ? 1 : 0, 9));
  if (word == "inf" || word == "infinity") {
    return negative ? "-inf" : "inf";
  }
  return word == "nan" ? "nan" : "";
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace pathcount::text
