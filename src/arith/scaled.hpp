// Non-negative floating-point numbers that never overflow or underflow.
//
// Each number has its own exponent: the values in one row of a grid span far more than a double's
// range, and the smallest may be the only one that reaches the goal. Every operation has relative
// error at most `rounding`, so a sum of products is off by at most that times the number of
// operations on its longest chain (to first order; nothing is ever subtracted).
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

#include "pathcount/number.hpp"

namespace pathcount::arith {

/// The error that arithmetic may add. The rest of 1e-9 covers second-order terms and printing.
inline constexpr double approximation_budget = 0.9e-9;

/// mantissa * 2^exponent. Unless the number is 0, the mantissa is in [1, 2^256) and the exponent is
/// a multiple of 256, so that neighbours mostly share one and adding is a plain addition.
template <class Real>
struct Scaled {
  static constexpr double unit = 256;
  static constexpr Real radix = 0x1p256;
  static constexpr Real inverse_radix = 0x1p-256;
  static constexpr double zero_exponent = -0x1p50;
  static constexpr double rounding = static_cast<double>(std::numeric_limits<Real>::epsilon()) / 2;

  Real mantissa = 0;
  /// A whole number. It is a double because vector units compare doubles faster than 64-bit
  /// integers.
  double exponent = zero_exponent;

  /// value * 2^binary_exponent, exactly, for any finite value >= 0.
  static Scaled from(Real value, std::int64_t binary_exponent = 0) {
    if (value == 0) {
      return {};
    }
    int own = 0;
    const Real fraction = std::frexp(value, &own);
    const std::int64_t total = binary_exponent + own - 1;
    const std::int64_t rest = total & 255;
    return {std::ldexp(fraction, static_cast<int>(rest) + 1), static_cast<double>(total - rest)};
  }
  static Scaled from(Approximation value) { return from(value.mantissa, value.exponent); }
  static constexpr Scaled one() { return {1, 0}; }

  [[nodiscard]] bool is_zero() const { return mantissa == 0; }

  [[nodiscard]] Approximation approximation() const {
    if (is_zero()) {
      return {};
    }
    int own = 0;
    const double fraction = std::frexp(static_cast<double>(mantissa), &own);
    return {fraction, static_cast<std::int64_t>(exponent) + own};
  }

  [[gnu::always_inline]] Scaled& operator+=(const Scaled& other) {
    const double gap = exponent - other.exponent;
    if (gap == 0) {
      mantissa += other.mantissa;
    } else if (gap == unit) {
      mantissa += other.mantissa * inverse_radix;
    } else if (gap == -unit) {
      *this = {other.mantissa + (mantissa * inverse_radix), other.exponent};
    } else if (gap < 0) {
      *this = other;  // What is dropped is under 2^-256 of what is kept.
    }
    return *this = normalised();
  }

  friend Scaled operator+(Scaled left, const Scaled& right) { return left += right; }

  friend Scaled operator*(const Scaled& left, const Scaled& right) {
    if (left.is_zero() || right.is_zero()) {
      return {};
    }
    return Scaled{left.mantissa * right.mantissa, left.exponent + right.exponent}.normalised();
  }

  /// The divisor must not be 0.
  friend Scaled operator/(const Scaled& left, const Scaled& right) {
    if (left.is_zero()) {
      return {};
    }
    const Real quotient = left.mantissa / right.mantissa;
    const double gap = left.exponent - right.exponent;
    return quotient < 1 ? Scaled{quotient * radix, gap - unit} : Scaled{quotient, gap}.normalised();
  }

  friend bool operator<(const Scaled& left, const Scaled& right) {
    return left.exponent != right.exponent ? left.exponent < right.exponent
                                           : left.mantissa < right.mantissa;
  }

 private:
  [[nodiscard]] Scaled normalised() const {
    return mantissa >= radix ? Scaled{mantissa * inverse_radix, exponent + unit} : *this;
  }
};

}  // namespace pathcount::arith
