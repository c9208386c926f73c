// An MPFR number that owns its memory.
#pragma once

#include <gmp.h>
#include <mpfr.h>

namespace pathcount::arith {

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

 private:
  mpfr_t value_;
};

/// Counts and shares pass MPFR's default range, which is a setting of the thread. This widens it
/// for a while, and frees the constants that MPFR has cached for the thread.
class WideExponents {
 public:
  WideExponents() {
    mpfr_set_emin(mpfr_get_emin_min());
    mpfr_set_emax(mpfr_get_emax_max());
  }
  WideExponents(const WideExponents&) = delete;
  WideExponents& operator=(const WideExponents&) = delete;
  ~WideExponents() {
    mpfr_set_emin(least_);
    mpfr_set_emax(greatest_);
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
  }

 private:
  mpfr_exp_t least_ = mpfr_get_emin();
  mpfr_exp_t greatest_ = mpfr_get_emax();
};

}  // namespace pathcount::arith
