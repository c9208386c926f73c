// The sparse method in floating point. Its corrections subtract, so each number is held as two
// sums, of its positive and of its negative terms. Each sum has a small relative error that is
// known beforehand, and their difference shows how much of that the one final subtraction
// magnifies. An attempt that cannot vouch for the tolerance gives nothing, and the planner goes on
// to a higher precision or to another method.
#include <cmath>
#include <numbers>

#include "arith/real_binomial.hpp"
#include "engine/sparse/corrected.hpp"
#include "engine/sparse/corrections.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine {
namespace {

/// What the final subtraction gave, and (plus + minus) / (plus - minus).
struct Subtracted {
  Approximation value;
  Approximation magnification;
};

template <class Side>
struct DifferenceRing {
  using Real = Side;
  using Value = Difference<Real>;

  static Value negated(const Value& value) { return {value.minus, value.plus}; }
  static void prefetch(Index /*a*/, Index /*b*/) {}
  static void add(Value& sum, const Value& term) {
    sum.plus += term.plus;
    sum.minus += term.minus;
  }
};

struct LongDoubleRing : DifferenceRing<arith::Scaled<long double>> {
  static int precision() { return arith::scaled_binomial_precision; }
  static Value zero() { return {}; }
  static Value one() { return {Real::one(), {}}; }
  static void add_paths(Value& sum, const Value& weight, Position from, Position to) {
    const Real paths = arith::scaled_binomial(to.row - from.row, to.col - from.col);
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

struct BigFloatRing : DifferenceRing<arith::ScaledBigFloat> {
  int bits;
  const PathsBetween<Value>* between;
  job::Monitor* monitor;

  [[nodiscard]] int precision() const { return bits; }
  [[nodiscard]] Value zero() const { return precise_zero(bits); }
  [[nodiscard]] Value one() const { return precise_one(bits); }
  void add_paths(Value& sum, const Value& weight, Position from, Position to) const {
    monitor->check();
    const auto [plus, minus] = (*between)(from, to);
    add(sum, {weight.plus * plus, weight.minus * plus});
    if (minus.sign() != 0) {
      add(sum, {weight.minus * minus, weight.plus * minus});
    }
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

/// Every term of either sum is a product of counts along a chain of special cells. At each of at
/// most cells + 1 links, it passes through one multiplication and at most two additions for each
/// source.
double chain_roundings(const SparseWork& work, double roundings_a_count) {
  return (work.cells + 1) * (roundings_a_count + (2 * work.sources) + 8);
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

PreciseDifference precise_zero(int bits) {
  const arith::ScaledBigFloat zero{arith::BigFloat(bits)};
  return {zero, zero};
}

PreciseDifference precise_one(int bits) {
  return {arith::precise_binomial(0, 0, bits), precise_zero(bits).minus};
}

double precise_binomial_seconds(int bits) {
  return timing::mpfr_binomial * std::pow(bits / 128.0, timing::mpfr_power);
}

std::optional<Answer> corrected_approximation(const Question& question, Share which,
                                              const PathsBetween<PreciseDifference>& paths,
                                              int bits, double roundings, job::Monitor& monitor) {
  const arith::CachedConstants constants;
  return approximate(BigFloatRing{{}, bits, &paths, &monitor}, question, which,
                     chain_roundings(SparseWork(question), roundings), 1, monitor);
}

void offer_sparse_approximations(const Question& question, Share which, const SparseWork& work,
                                 Offers& offers) {
  // The logarithms of a chain's binomials add up to no more than that of the open grid's count.
  const double growing = arith::binomial_error_slope * question.count_bits() * std::numbers::ln2;
  const double bound = growing + chain_roundings(work, arith::binomial_error_base);
  if (std::ldexp(bound, -LongDoubleRing::precision()) <= question.tolerance) {
    constexpr double seconds = timing::long_double_binomial;
    const int threads = question.threads_for(work.binomials * seconds);
    const auto run = [&question, which, bound, threads](job::Monitor& monitor) {
      return approximate(LongDoubleRing{}, question, which, bound, threads, monitor);
    };
    offers.add(work.cost(seconds, 64, threads), run, work.cells > 0);
  }
  for (const int bits : precisions) {
    const auto paths = [bits](Position from, Position to) {
      return PreciseDifference{arith::precise_binomial(to.row - from.row, to.col - from.col, bits),
                               precise_zero(bits).minus};
    };
    const auto run = [&question, which, growing, bits, paths](job::Monitor& monitor) {
      return corrected_approximation(question, which, paths, bits,
                                     growing + arith::binomial_error_base, monitor);
    };
    offers.add(work.cost(precise_binomial_seconds(bits), 128 + (bits / 4.0), 1), run,
               work.cells > 0);
  }
}

}  // namespace pathcount::engine
