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

}  // namespace pathcount::arith
