#include "arith/series_sums.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>

#include "arith/exact_binomial.hpp"
#include "arith/integers.hpp"
#include "arith/real_binomial.hpp"

namespace pathcount::arith {
namespace {

/// Up to this many factors are multiplied one by one.
constexpr Index factors_a_leaf = 64;

/// Multiplies by to! / from!, where from <= to.
void multiply_by_range(mpz_class& product, Index from, Index to) {
  if (to - from <= factors_a_leaf) {
    while (from < to) {
      product *= static_cast<unsigned long>(++from);
    }
    return;
  }
  mpz_class first = 1;
  mpz_class second = 1;
  multiply_by_range(first, from, (from + to) / 2);
  multiply_by_range(second, (from + to) / 2, to);
  product *= first * second;
}

/// Relative to a run's first term: its last is `last / below`, and the terms after the first add up
/// to `sum / below`.
struct Run {
  mpz_class last = 1;
  mpz_class sum = 0;
  mpz_class below = 1;
};

Run split_run(const Series& series, Span terms, Index terms_a_leaf, bool needs_last,
              job::Monitor& monitor) {
  if (terms.last - terms.first > terms_a_leaf) {
    const Index middle = (terms.first + terms.last) / 2;
    Run run = split_run(series, {terms.first, middle}, terms_a_leaf, true, monitor);
    const Run rest = split_run(series, {middle, terms.last}, terms_a_leaf, needs_last, monitor);
    monitor.check();
    run.sum = (run.sum * rest.below) + (run.last * rest.sum);
    run.below *= rest.below;
    run.last *= needs_last ? rest.last : mpz_class();
    return run;
  }
  Run run;
  mpz_class below;
  for (Index term = terms.first; term < terms.last; ++term) {
    below = 1;
    series.for_each_ratio(term, [&](Index from, Index to) {
      multiply_by_range(from < to ? run.last : below, std::min(from, to), std::max(from, to));
    });
    run.below *= below;
    run.sum *= below;
    run.sum += run.last;
  }
  return run;
}

/// Calls use(a, b) for the binomials C(a + b, a), other than 1, whose product is the term.
template <class Use>
void for_each_binomial(const Series& series, Index term, const Use& use) {
  for (const Multinomial& factor : series.factors) {
    const auto [least, middle, most] = sorted_parts(factor, term);
    if (least > 0) {
      use(least, middle);
    }
    if (middle > 0) {
      use(least + middle, most);
    }
  }
}

}  // namespace

Index terms_a_run(const Series& series) {
  const double bits_a_term = static_cast<double>(series.factors_a_term()) / 2 *
                             std::log2(static_cast<double>(series.largest_total() + 2));
  return 1 + static_cast<Index>(((2 * series.bits()) + 4096) / (bits_a_term + 1));
}

mpz_class exact_sum(const Series& series, job::Team& team, job::Monitor& monitor) {
  const Index length = terms_a_run(series);
  const Index terms_a_leaf = 1 + (factors_a_leaf / (series.factors_a_term() + 1));
  mpz_class sum;
  std::mutex mutex;
  team.for_each(
      static_cast<std::size_t>((series.terms + length - 1) / length), [&](std::size_t at) {
        monitor.check();
        const Index first = static_cast<Index>(at) * length;
        mpz_class part = 1;
        for_each_binomial(series, first,
                          [&](Index a, Index b) { part *= exact_binomial(a, b, monitor); });
        if (const Index last = std::min(first + length, series.terms) - 1; last > first) {
          const Run run = split_run(series, {first, last}, terms_a_leaf, false, monitor);
          mpz_class later = part * run.sum;
          mpz_divexact(later.get_mpz_t(), later.get_mpz_t(), run.below.get_mpz_t());
          part += later;
        }
        const std::scoped_lock lock(mutex);
        sum += part;
      });
  return sum * to_integer(series.coefficient);
}

std::uint64_t modular_sum(const Series& series, const ModularFactorials& factorials) {
  const Residues ring = factorials.ring();
  ModularFactorials::Fraction term;
  for (const Multinomial& factor : series.factors) {
    factorials.scale_by_multinomial(term, sorted_parts(factor, 0));
  }
  // The sum so far is over the same denominator as the term.
  std::uint64_t sum = factorials.numerator(term);
  for (Index number = 0; number + 1 < series.terms; ++number) {
    if (number % 1024 == 0) {
      factorials.monitor().check();
    }
    const std::uint64_t below = std::exchange(term.below, 1);
    series.for_each_ratio(number, [&](Index from, Index to) { factorials.scale(term, from, to); });
    sum = ring.add(ring.multiply(sum, term.below), factorials.numerator(term));
    term.below = ring.multiply(term.below, below);
  }
  const std::uint64_t size =
      static_cast<std::uint64_t>(std::abs(series.coefficient)) % ring.modulus();
  return ring.multiply(ring.multiply(sum, ring.inverse(term.below)),
                       series.coefficient < 0 ? ring.negated(size) : size);
}

ScaledBigFloat precise_sum(const Series& series, int precision, job::Monitor& monitor) {
  // A term has under 2^40 roundings from its binomials, and under 2^42 from the terms before it.
  const int bits = precision + 48;
  const Span terms = series.significant_terms(precision + 1);
  const Index length = series.factors_a_term() > most_precise_factors ? 1 : terms.size();
  ScaledBigFloat sum{BigFloat(bits)};
  for (Index first = terms.first; first <= terms.last; first += length) {
    // Significant terms are within a few thousand bits of each other, so this stays in range.
    BigFloat term(bits);
    mpfr_set_z(term.get(), to_integer(std::abs(series.coefficient)).get_mpz_t(), MPFR_RNDN);
    BigFloat run = term;
    for (Index number = first; number + 1 < first + length; ++number) {
      series.for_each_ratio(number, [&](Index from, Index to) {
        for (Index factor = std::min(from, to) + 1; factor <= std::max(from, to); ++factor) {
          (from < to ? mpfr_mul_ui : mpfr_div_ui)(term.get(), term.get(),
                                                  static_cast<unsigned long>(factor), MPFR_RNDN);
        }
      });
      mpfr_add(run.get(), run.get(), term.get(), MPFR_RNDN);
      monitor.check();
    }
    ScaledBigFloat part(run);
    for_each_binomial(series, first,
                      [&](Index a, Index b) { part = part * precise_binomial(a, b, bits); });
    sum += part;
    monitor.check();
  }
  return sum;
}

}  // namespace pathcount::arith
