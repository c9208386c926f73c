#include "arith/series.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace pathcount::arith {
namespace {

/// A multinomial is at most 2^entropy, and at least that over (total + 1)^2. Unlike its logarithm,
/// the entropy is known to be concave in the parts, and so in the term's number.
double entropy(const Series& series, Index term) {
  double bits = 0;
  for (const Multinomial& factor : series.factors) {
    const auto total = static_cast<double>(total_of(factor).at(term));
    for (const Linear part : factor) {
      const auto moves = static_cast<double>(part.at(term));
      bits += moves > 0 ? moves * std::log2(total / moves) : 0;
    }
  }
  return bits;
}

/// The first number from `first` for which a rising test holds, or else `last`.
template <class Test>
Index first_where(Index first, Index last, const Test& holds) {
  while (first < last) {
    const Index middle = first + ((last - first) / 2);
    if (holds(middle)) {
      last = middle;
    } else {
      first = middle + 1;
    }
  }
  return first;
}

Index peak_of(const Series& series) {
  return first_where(0, series.terms - 1, [&](Index term) {
    return entropy(series, term) >= entropy(series, term + 1);
  });
}

}  // namespace

Linear total_of(const Multinomial& multinomial) {
  const auto [a, b, c] = multinomial;
  return {a.first + b.first + c.first, a.stride + b.stride + c.stride};
}

std::array<Index, 3> sorted_parts(const Multinomial& multinomial, Index term) {
  const Index a = multinomial[0].at(term);
  const Index b = multinomial[1].at(term);
  const Index c = multinomial[2].at(term);
  const auto [least, most] = std::minmax({a, b, c});
  return {least, a + b + c - least - most, most};
}

Index Series::factors_a_term() const {
  Index count = 0;
  for_each_ratio(0, [&](Index from, Index to) { count += std::abs(to - from); });
  return count;
}

Index Series::largest_total() const {
  const Linear first = total_of(factors[0]);
  const Linear second = total_of(factors[1]);
  return std::max({first.first, first.at(terms - 1), second.first, second.at(terms - 1)});
}

double Series::bits() const { return entropy(*this, peak_of(*this)); }

Span Series::significant_terms(int precision) const {
  // 128 bits cover the gap below the peak's entropy, 32 the number of terms, and 1 the rounding.
  // The bound holds even if rounding has moved the peak.
  const Index peak = peak_of(*this);
  const double least = entropy(*this, peak) - precision - 161;
  return {first_where(0, peak, [&](Index term) { return entropy(*this, term) >= least; }),
          first_where(peak, terms, [&](Index term) { return entropy(*this, term) < least; }) - 1};
}

}  // namespace pathcount::arith
