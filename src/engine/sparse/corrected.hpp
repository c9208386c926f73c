// The sparse method of corrections.hpp over any count of the paths between two cells, such as a
// binomial or a closed form. With no special cell, that count is asked for once.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include "arith/big_float.hpp"
#include "engine/attempt.hpp"

namespace pathcount::engine {

/// How much the sparse method has to do, at most.
struct SparseWork {
  explicit SparseWork(const Question& question);

  /// The cost when one binomial and its multiplication take `seconds`. What the setup holds stays.
  [[nodiscard]] job::Cost cost(double seconds, double bytes_a_number, int threads,
                               job::Cost setup = {}) const;

  double cells = 0;
  double sources = 0;
  double pairs = 0;
  double binomials = 0;
  double listing_seconds = 0;
};

/// The time of an exact binomial, and of a product of two numbers, with this many bits.
double exact_binomial_seconds(double bits);
double product_seconds(double bits);
/// The time of a binomial in MPFR, at this precision.
double precise_binomial_seconds(int bits);

/// The paths that would lead from one cell to another if no cell were special.
template <class Count>
using PathsBetween = std::function<Count(Position from, Position to)>;

/// Answers in the question's numbers, from exact counts or residues. Any thread may call `paths`.
Answer corrected_integer(const Question& question, Share which,
                         const PathsBetween<mpz_class>& paths, int threads, job::Monitor& monitor);

/// A number as the sums of its positive and of its negative terms.
template <class Real>
struct Difference {
  Real plus;
  Real minus;
};
using PreciseDifference = Difference<arith::ScaledBigFloat>;

/// The bits at which approximations are tried, in turn.
inline constexpr std::array precisions{128, 512, 2048};

PreciseDifference precise_zero(int bits);
PreciseDifference precise_one(int bits);

/// Each side of a count has at most `roundings` roundings to `bits`. Gives nothing if the result
/// cannot be vouched for.
std::optional<Answer> corrected_approximation(const Question& question, Share which,
                                              const PathsBetween<PreciseDifference>& paths,
                                              int bits, double roundings, job::Monitor& monitor);

/// The sparse method in long double, and at each of the precisions.
void offer_sparse_approximations(const Question& question, Share which, const SparseWork& work,
                                 Offers& offers);

}  // namespace pathcount::engine
