#include "arith/fractions.hpp"

#include <algorithm>

#include "pathcount/amount.hpp"
#include "pathcount/error.hpp"
#include "text/characters.hpp"

namespace pathcount::arith {
namespace {

bool take_any_of(std::string_view& rest, std::string_view letters) {
  const bool is_there = !rest.empty() && letters.find(rest.front()) != std::string_view::npos;
  rest.remove_prefix(is_there ? 1 : 0);
  return is_there;
}

int take_sign(std::string_view& rest) {
  const bool is_negative = rest.starts_with('-');
  take_any_of(rest, "+-");
  return is_negative ? -1 : 1;
}

std::string take_digits(std::string_view& rest) {
  const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
  rest.remove_prefix(digits.size());
  return std::string(digits);
}

}  // namespace

mpz_class power_of_ten(int exponent) {
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(exponent));
  return power;
}

std::optional<int> decimals_of(const mpq_class& fraction) {
  mpz_class rest = fraction.get_den();
  const auto twos = mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), mpz_class(2).get_mpz_t());
  const auto fives = mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), mpz_class(5).get_mpz_t());
  return rest == 1 ? std::optional(static_cast<int>(std::max(twos, fives))) : std::nullopt;
}

mpq_class parse_fraction(std::string_view text) {
  constexpr std::size_t longest = 400;
  std::string_view rest = text::trim(text);
  const int sign = take_sign(rest);
  std::string digits = take_digits(rest);
  const std::string decimals = take_any_of(rest, ".") ? take_digits(rest) : "";
  digits += decimals;
  const bool has_exponent = take_any_of(rest, "eE");
  const int exponent_sign = has_exponent ? take_sign(rest) : 1;
  const std::string exponent = has_exponent ? take_digits(rest) : "0";
  const std::string divisor = take_any_of(rest, "/") ? take_digits(rest) : "1";
  if (text.size() > longest || !rest.empty() || digits.empty() || exponent.empty() ||
      exponent.size() > 3 || divisor.find_first_not_of('0') == std::string::npos) {
    throw InputError("bad-value", {"{} is not valid", text::quote(text)},
                     "write a whole number, a decimal or a fraction, such as 3, 0.25 or 2/3");
  }
  const int tens = (exponent_sign * std::stoi(exponent)) - static_cast<int>(decimals.size());
  mpq_class fraction(sign * mpz_class(digits, 10) * power_of_ten(std::max(tens, 0)),
                     mpz_class(divisor, 10) * power_of_ten(std::max(-tens, 0)));
  fraction.canonicalize();
  return fraction;
}

std::string write_fraction(const mpq_class& fraction) {
  const std::optional<int> decimals = decimals_of(fraction);
  return decimals ? Amount(mpz_class(fraction * power_of_ten(*decimals)), *decimals).to_string()
                  : fraction.get_str();
}

}  // namespace pathcount::arith
