#include "pathcount/number.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "arith/big_float.hpp"
#include "pathcount/error.hpp"

namespace pathcount {
namespace {

/// exponent * log10(2) as a whole part and a fraction. Long double would lose the last digits of
/// the fraction once the exponent reaches millions.
std::pair<std::int64_t, long double> decimal_exponent(std::int64_t exponent) {
  static const arith::BigFloat log10_of_2 = [] {
    arith::BigFloat value(192);
    mpfr_set_ui(value.get(), 2, MPFR_RNDN);
    mpfr_log10(value.get(), value.get(), MPFR_RNDN);
    return value;
  }();
  arith::BigFloat product = log10_of_2;
  mpfr_mul_si(product.get(), product.get(), exponent, MPFR_RNDN);
  const std::int64_t whole = mpfr_get_si(product.get(), MPFR_RNDD);
  mpfr_sub_si(product.get(), product.get(), whole, MPFR_RNDN);
  return {whole, mpfr_get_ld(product.get(), MPFR_RNDN)};
}

}  // namespace

Numbers Numbers::modulo(std::uint64_t modulus) {
  if (modulus < 1 || modulus >> 63U != 0) {
    throw InputError(fmt::format("the modulus must be from 1 to 2^63 - 1, not {}", modulus));
  }
  return {Kind::modular, modulus};
}

std::string Approximation::to_string() const {
  if (mantissa == 0) {
    return "0";
  }
  if (exponent > -1000 && exponent < 1000) {
    return fmt::format("{:.12e}", to_double());
  }
  const auto [whole, fraction] = decimal_exponent(exponent);
  const std::string digits =
      fmt::format("{:.12e}", static_cast<double>(mantissa * std::pow(10.0L, fraction)));
  const std::size_t mark = digits.find('e');
  return fmt::format("{}e{:+}", digits.substr(0, mark), whole + std::stoi(digits.substr(mark + 1)));
}

double Approximation::to_double() const {
  return std::ldexp(mantissa, static_cast<int>(std::clamp<std::int64_t>(exponent, -4096, 4096)));
}

bool Number::is_zero() const { return approximation().mantissa == 0; }

const mpz_class& Number::integer() const {
  if (!is_integer()) {
    throw InputError("this number is an approximation; ask for an exact or modular count");
  }
  return std::get<mpz_class>(value_);
}

Approximation Number::approximation() const {
  if (!is_integer()) {
    return std::get<Approximation>(value_);
  }
  long exponent = 0;
  const double mantissa = mpz_get_d_2exp(&exponent, integer().get_mpz_t());
  return {mantissa, exponent};
}

std::string Number::to_string() const {
  return is_integer() ? integer().get_str() : approximation().to_string();
}

}  // namespace pathcount
