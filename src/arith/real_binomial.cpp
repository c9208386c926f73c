#include "arith/real_binomial.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "arith/exact_binomial.hpp"

namespace pathcount::arith {
namespace {

/// From here on, the first term that stirling_remainder leaves out is below 2^-64.
constexpr Index stirling_from = 32;

/// ln(n!) - ln(sqrt(2 pi n) (n / e)^n).
long double stirling_remainder(long double n) {
  const long double square = 1 / (n * n);
  const long double tail = (1.0L / 1260) - (square * ((1.0L / 1680) - (square / 1188)));
  return ((1.0L / 12) - (square * ((1.0L / 360) - (square * tail)))) / n;
}

}  // namespace

Scaled<long double> scaled_binomial(Index a, Index b) {
  using Value = Scaled<long double>;
  const auto [few, many] = std::minmax(a, b);
  if (few < stirling_from) {
    long double product = 1;
    for (Index factor = 1; factor <= few; ++factor) {
      product =
          product * static_cast<long double>(many + factor) / static_cast<long double>(factor);
    }
    return Value::from(product);
  }
  // Both large terms are positive, so the error is in proportion to the result's logarithm.
  // Subtracting three log-factorials would lose as many digits as the largest of them has.
  const auto x = static_cast<long double>(a);
  const auto y = static_cast<long double>(b);
  const long double logarithm = (x * std::log1p(y / x)) + (y * std::log1p(x / y)) +
                                stirling_remainder(x + y) - stirling_remainder(x) -
                                stirling_remainder(y);
  const long double bits = logarithm * std::numbers::log2e_v<long double>;
  const auto whole = static_cast<std::int64_t>(bits);
  const long double factor = std::sqrt((x + y) / (2 * std::numbers::pi_v<long double> * x * y));
  return Value::from(factor * std::exp2(bits - static_cast<long double>(whole)), whole);
}

ScaledBigFloat precise_binomial(Index a, Index b, mpfr_prec_t precision) {
  BigFloat result(precision);
  if (std::min(a, b) < 4 * precision) {
    mpfr_set_z(result.get(), exact_binomial(a, b).get_mpz_t(), MPFR_RNDN);
    return ScaledBigFloat(result);
  }
  // ln(2^32 !) is below 2^37, so 40 more bits cover what the subtractions lose.
  const auto log_factorial = [&](Index n) {
    BigFloat value(precision + 40);
    mpfr_set_d(value.get(), static_cast<double>(n + 1), MPFR_RNDN);
    mpfr_lngamma(value.get(), value.get(), MPFR_RNDN);
    return value;
  };
  BigFloat logarithm = log_factorial(a + b);
  for (const Index part : {a, b}) {
    mpfr_sub(logarithm.get(), logarithm.get(), log_factorial(part).get(), MPFR_RNDN);
  }
  BigFloat of_two(precision + 40);
  mpfr_const_log2(of_two.get(), MPFR_RNDN);
  mpfr_div(logarithm.get(), logarithm.get(), of_two.get(), MPFR_RNDN);
  const std::int64_t twos = logarithm.take_floor();
  mpfr_exp2(result.get(), logarithm.get(), MPFR_RNDN);
  return ScaledBigFloat(result, twos);
}

}  // namespace pathcount::arith
