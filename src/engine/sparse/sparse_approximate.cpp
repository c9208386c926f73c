#include "engine/sparse/sparse_approximate.hpp"

#include <cmath>
#include <numbers>

#include "arith/real_binomial.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine {
namespace {

template <class Real>
struct Difference {
  Real plus;
  Real minus;
};

/// What the final subtraction gave, and (plus + minus) / (plus - minus).
struct Subtracted {
  Approximation value;
  Approximation magnification;
};

struct LongDoubleRing {
  using Real = arith::Scaled<long double>;
  using Value = Difference<Real>;

  static int precision() { return arith::scaled_binomial_precision; }
  static Value zero() { return {}; }
  static Value one() { return {Real::one(), {}}; }
  static Value negated(const Value& value) { return {value.minus, value.plus}; }
  static void prefetch(Index /*a*/, Index /*b*/) {}
  static void add(Value& sum, const Value& term) {
    sum.plus += term.plus;
    sum.minus += term.minus;
  }
  static void add_paths(Value& sum, const Value& weight, Index a, Index b) {
    const Real paths = arith::scaled_binomial(a, b);
    add(sum, {weight.plus * paths, weight.minus * paths});
  }
  static std::optional<Subtracted> subtract(const Value& value) {
    if (value.minus.is_zero()) {
      return Subtracted{value.plus.approximation(), {0.5, 1}};
    }
    if (!(value.minus < value.plus)) {
      return std::nullopt;
    }
    const Real ratio = value.minus / value.plus;
    const long double part =
        std::ldexp(ratio.mantissa, static_cast<int>(std::max(ratio.exponent, -512.0)));
    if (part >= 1) {
      return std::nullopt;
    }
    return Subtracted{(value.plus * Real::from(1 - part)).approximation(),
                      Real::from((1 + part) / (1 - part)).approximation()};
  }
};

struct BigFloatRing {
  using Real = arith::ScaledBigFloat;
  using Value = Difference<Real>;
  int bits;
  job::Monitor* monitor;

  [[nodiscard]] int precision() const { return bits; }
  [[nodiscard]] Value zero() const {
    return {Real(arith::BigFloat(bits)), Real(arith::BigFloat(bits))};
  }
  [[nodiscard]] Value one() const { return {arith::precise_binomial(0, 0, bits), zero().minus}; }
  static Value negated(const Value& value) { return {value.minus, value.plus}; }
  static void prefetch(Index /*a*/, Index /*b*/) {}
  static void add(Value& sum, const Value& term) {
    sum.plus += term.plus;
    sum.minus += term.minus;
  }
  void add_paths(Value& sum, const Value& weight, Index a, Index b) const {
    monitor->check();
    const Real paths = arith::precise_binomial(a, b, bits);
    add(sum, {weight.plus * paths, weight.minus * paths});
  }
  static std::optional<Subtracted> subtract(const Value& value) {
    if (value.minus.sign() == 0) {
      return Subtracted{value.plus.approximation(), {0.5, 1}};
    }
    const Real difference = value.plus - value.minus;
    if (difference.sign() <= 0) {
      return std::nullopt;
    }
    return Subtracted{difference.approximation(),
                      ((value.plus + value.minus) / difference).approximation()};
  }
};

// Every term of either sum is a product of binomials along a chain of special cells. Their
// logarithms add up to no more than that of the open grid's count. At each of at most cells + 1
// links, the term passes through one multiplication and at most one addition for each source.
double roundings(const Question& question, const SparseWork& work) {
  return (arith::binomial_error_slope * question.count_bits() * std::numbers::ln2) +
         ((work.cells + 1) * (arith::binomial_error_base + (2 * work.sources) + 8));
}

template <class Ring>
std::optional<Answer> approximate(const Ring& ring, const Question& question, Share which,
                                  double roundings, int threads, job::Monitor& monitor) {
  job::Team team(threads);
  const Corrections corrections(ring, question, team, monitor);
  const std::optional<Subtracted> result =
      ring.subtract(which == Share::kept ? corrections.paths() : corrections.lost_paths());
  if (!result) {
    return std::nullopt;
  }
  const Approximation error_a_rounding{result->magnification.mantissa,
                                       result->magnification.exponent - ring.precision()};
  if (error_a_rounding.to_double() * roundings > question.tolerance) {
    return std::nullopt;
  }
  return Answer{.value = Number(result->value), .threads = threads};
}

}  // namespace

void offer_sparse_approximations(const Question& question, Share which, const SparseWork& work,
                                 Attempts& attempts) {
  const double bound = roundings(question, work);
  if (std::ldexp(bound, -LongDoubleRing::precision()) <= question.tolerance) {
    constexpr double seconds = timing::long_double_binomial;
    const int threads = question.threads_for(work.binomials * seconds);
    attempts.push_back({Method::sparse, work.cost(seconds, 64, threads),
                        [&question, which, bound, threads](job::Monitor& monitor) {
                          return approximate(LongDoubleRing{}, question, which, bound, threads,
                                             monitor);
                        },
                        work.cells > 0});
  }
  for (const int bits : {128, 512, 2048}) {
    const double seconds = timing::mpfr_binomial * std::pow(bits / 128.0, timing::mpfr_power);
    attempts.push_back({Method::sparse, work.cost(seconds, 128 + (bits / 4.0), 1),
                        [&question, which, bound, bits](job::Monitor& monitor) {
                          const arith::CachedConstants constants;
                          return approximate(BigFloatRing{bits, &monitor}, question, which, bound,
                                             1, monitor);
                        },
                        work.cells > 0});
  }
}

}  // namespace pathcount::engine
