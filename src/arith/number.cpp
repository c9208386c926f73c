#include "pathcount/number.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>

#include "arith/big_float.hpp"
#include "pathcount/error.hpp"

namespace pathcount {

Numbers Numbers::modulo(std::uint64_t modulus) {
  if (modulus < 1 || modulus >> 63U != 0) {
    throw InputError("bad-modulus", {"the modulus must be from 1 to 2^63 - 1, not {}", modulus});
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
  const arith::WideExponents range;
  arith::BigFloat value(std::numeric_limits<double>::digits);
  mpfr_set_d(value.get(), mantissa, MPFR_RNDN);
  mpfr_mul_2si(value.get(), value.get(), exponent, MPFR_RNDN);
  std::array<char, 48> text{};
  mpfr_snprintf(text.data(), text.size(), "%.12Re", value.get());
  // MPFR writes the decimal point of the locale.
  return fmt::format("{}.{}", text[0], std::strpbrk(text.data() + 1, "0123456789"));
}

double Approximation::to_double() const {
  return std::ldexp(mantissa, static_cast<int>(std::clamp<std::int64_t>(exponent, -4096, 4096)));
}

bool Number::is_zero() const { return approximation().mantissa == 0; }

const mpz_class& Number::integer() const {
  if (!is_integer()) {
    throw InputError("not-an-integer", "this number is an approximation",
                     "ask for an exact or modular count");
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
