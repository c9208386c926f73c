// MPFR's numbers. Their exponents stay within its default range of 2^30, which is all that it has
// where `long` is 32 bits.
#pragma once

#include <gmp.h>
#include <mpfr.h>

#include <cstdint>

#include "pathcount/number.hpp"

namespace pathcount::arith {

/// An MPFR number that owns its memory.
class BigFloat {
 public:
  /// Zero, with this many bits of precision.
  explicit BigFloat(mpfr_prec_t bits) {
    mpfr_init2(value_, bits);
    mpfr_set_zero(value_, 1);
  }
  BigFloat(const BigFloat& other) : BigFloat(mpfr_get_prec(other.value_)) {
    mpfr_set(value_, other.value_, MPFR_RNDN);
  }
  BigFloat& operator=(BigFloat other) {
    mpfr_swap(value_, other.value_);
    return *this;
  }
  ~BigFloat() { mpfr_clear(value_); }

  mpfr_ptr get() { return value_; }
  [[nodiscard]] mpfr_srcptr get() const { return value_; }

  /// Leaves the fraction in [0, 1), and returns the floor, which must fit.
  std::int64_t take_floor();

 private:
  mpfr_t value_;
};

/// A BigFloat with an exponent of 64 bits, for counts and shares. An operation rounds once, to the
/// precision of its left side.
class ScaledBigFloat {
 public:
  /// value * 2^exponent.
  explicit ScaledBigFloat(const BigFloat& value, std::int64_t exponent = 0);

  [[nodiscard]] int sign() const { return mpfr_sgn(mantissa_.get()); }
  /// The number must not be negative.
  [[nodiscard]] Approximation approximation() const;

  ScaledBigFloat& operator+=(ScaledBigFloat term);
  friend ScaledBigFloat operator+(ScaledBigFloat left, const ScaledBigFloat& right);
  friend ScaledBigFloat operator-(ScaledBigFloat left, ScaledBigFloat right);
  friend ScaledBigFloat operator*(ScaledBigFloat left, const ScaledBigFloat& right);
  /// The divisor must not be 0.
  friend ScaledBigFloat operator/(ScaledBigFloat left, const ScaledBigFloat& right);

 private:
  ScaledBigFloat& normalise();

  /// 0, or in [0.5, 1) in size.
  BigFloat mantissa_;
  std::int64_t exponent_;
};

/// Frees, when it ends, the constants that MPFR has cached for the thread.
class CachedConstants {
 public:
  CachedConstants() = default;
  CachedConstants(const CachedConstants&) = delete;
  CachedConstants& operator=(const CachedConstants&) = delete;
  ~CachedConstants() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

}  // namespace pathcount::arith
