// C(a + b, a) exactly, for a + b below 2^32.
#pragma once

#include <gmpxx.h>

#include "job/monitor.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::arith {

/// One call to GMP, which nothing can interrupt.
mpz_class exact_binomial(Index a, Index b);

/// The same at any size, but it stops at once when the monitor throws. A long one is multiplied out
/// from its primes on a thread of its own, which then ends after the multiplication in hand.
mpz_class exact_binomial(Index a, Index b, job::Monitor& monitor);

}  // namespace pathcount::arith
