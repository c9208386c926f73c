// C(a + b, a), in floating point, for a + b below 2^32.
#pragma once

#include <algorithm>
#include <limits>

#include "arith/big_float.hpp"
#include "arith/scaled.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::arith {

/// The floating-point binomials have relative error under
///   (binomial_error_slope * ln(binomial) + binomial_error_base) * rounding,
/// where rounding is 2^-precision.
inline constexpr double binomial_error_slope = 16;
inline constexpr double binomial_error_base = 512;

/// The precision of scaled_binomial, which rests on the C library's logarithm and power. In
/// WebAssembly a long double has 113 bits, but some of those functions only compute a double.
#ifdef __wasm__
inline constexpr int scaled_binomial_precision = std::numeric_limits<double>::digits;
#else
inline constexpr int scaled_binomial_precision =
    std::min(std::numeric_limits<long double>::digits, 64);
#endif

Scaled<long double> scaled_binomial(Index a, Index b);

ScaledBigFloat precise_binomial(Index a, Index b, mpfr_prec_t precision);

}  // namespace pathcount::arith
