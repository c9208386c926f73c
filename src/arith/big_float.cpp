#include "arith/big_float.hpp"

#include <algorithm>

#include "arith/integers.hpp"

namespace pathcount::arith {

std::int64_t BigFloat::take_floor() {
  mpz_class floor;
  mpfr_get_z(floor.get_mpz_t(), value_, MPFR_RNDD);
  mpfr_sub_z(value_, value_, floor.get_mpz_t(), MPFR_RNDD);
  return to_int64(floor).value_or(0);
}

ScaledBigFloat::ScaledBigFloat(const BigFloat& value, std::int64_t exponent)
    : mantissa_(value), exponent_(exponent) {
  normalise();
}

ScaledBigFloat& ScaledBigFloat::normalise() {
  if (sign() == 0) {
    exponent_ = -(std::int64_t{1} << 60U);  // Below every other, so that a sum is aligned to that.
  } else {
    exponent_ += mpfr_get_exp(mantissa_.get());
    mpfr_set_exp(mantissa_.get(), 0);
  }
  return *this;
}

Approximation ScaledBigFloat::approximation() const {
  long carry = 0;
  const double mantissa = mpfr_get_d_2exp(&carry, mantissa_.get(), MPFR_RNDN);
  return mantissa == 0 ? Approximation{} : Approximation{mantissa, exponent_ + carry};
}

ScaledBigFloat& ScaledBigFloat::operator+=(ScaledBigFloat term) {
  // A gap this wide is far beyond every precision, so a wider one would round the same way.
  constexpr std::int64_t widest_gap = 1 << 24;
  const std::int64_t larger = std::max(exponent_, term.exponent_);
  for (ScaledBigFloat* const side : {this, &term}) {
    const auto gap = static_cast<long>(std::min(larger - side->exponent_, widest_gap));
    mpfr_div_2si(side->mantissa_.get(), side->mantissa_.get(), gap, MPFR_RNDN);
  }
  mpfr_add(mantissa_.get(), mantissa_.get(), term.mantissa_.get(), MPFR_RNDN);
  exponent_ = larger;
  return normalise();
}

ScaledBigFloat operator+(ScaledBigFloat left, const ScaledBigFloat& right) { return left += right; }

ScaledBigFloat operator-(ScaledBigFloat left, ScaledBigFloat right) {
  mpfr_neg(right.mantissa_.get(), right.mantissa_.get(), MPFR_RNDN);
  return left += right;
}

ScaledBigFloat operator*(ScaledBigFloat left, const ScaledBigFloat& right) {
  mpfr_mul(left.mantissa_.get(), left.mantissa_.get(), right.mantissa_.get(), MPFR_RNDN);
  left.exponent_ += right.exponent_;
  return left.normalise();
}

ScaledBigFloat operator/(ScaledBigFloat left, const ScaledBigFloat& right) {
  mpfr_div(left.mantissa_.get(), left.mantissa_.get(), right.mantissa_.get(), MPFR_RNDN);
  left.exponent_ -= right.exponent_;
  return left.normalise();
}

}  // namespace pathcount::arith
