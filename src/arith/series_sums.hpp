// The value of a Series in each kind of number.
#pragma once

#include <gmpxx.h>

#include "arith/big_float.hpp"
#include "arith/modular/factorials.hpp"
#include "arith/series.hpp"
#include "job/monitor.hpp"
#include "job/team.hpp"

namespace pathcount::arith {

/// The exact sum is cut into runs of this many terms, whose fractions are about twice as long as
/// the largest term. A run takes one term from its factorials, and the rest by binary splitting.
Index terms_a_run(const Series& series);

mpz_class exact_sum(const Series& series, job::Team& team, job::Monitor& monitor);

/// Goes from term to term in constant memory, and divides once.
std::uint64_t modular_sum(const Series& series, const ModularFactorials& factorials);

/// With more factors than this from one term to the next, `precise_sum` finds each term afresh.
inline constexpr Index most_precise_factors = 1000;

/// Without the coefficient's sign, and with relative error under 2^-precision. It visits only the
/// significant terms: about sqrt(precision * total) of them, where they have a peak.
ScaledBigFloat precise_sum(const Series& series, int precision, job::Monitor& monitor);

}  // namespace pathcount::arith
