// C(a + b, a), in floating point, for a + b below 2^32.
#pragma once

#include "arith/big_float.hpp"
#include "arith/scaled.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::arith {

/// The floating-point binomials have relative error under
///   (binomial_error_slope * ln(binomial) + binomial_error_base) * rounding,
/// where rounding is that of long double, or 2^-precision.
inline constexpr double binomial_error_slope = 16;
inline constexpr double binomial_error_base = 512;

Scaled<long double> scaled_binomial(Index a, Index b);

ScaledBigFloat precise_binomial(Index a, Index b, mpfr_prec_t precision);

}  // namespace pathcount::arith
