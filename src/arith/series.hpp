// A hypergeometric sum, as closed forms for paths are made of:
//   coefficient * the sum over t of the product of two multinomials, whose parts are linear in t.
#pragma once

#include <array>

#include "pathcount/grid.hpp"

namespace pathcount::arith {

struct Linear {
  Index first = 0;
  Index stride = 0;

  [[nodiscard]] Index at(Index term) const { return first + (term * stride); }
};

/// (a + b + c)! / (a! b! c!): the orders of so many moves of each kind. All zeros give 1.
using Multinomial = std::array<Linear, 3>;

Linear total_of(const Multinomial& multinomial);

/// The parts of one term, from the smallest.
std::array<Index, 3> sorted_parts(const Multinomial& multinomial, Index term);

/// In every term, no part is negative and each total is below 2^32.
struct Series {
  Index coefficient = 1;
  /// They are numbered from 0.
  Index terms = 0;
  std::array<Multinomial, 2> factors{};

  /// Calls visit(from, to) for each factorial that differs between a term and the next. The next is
  /// the term times every to! / from!.
  template <class Visit>
  void for_each_ratio(Index term, const Visit& visit) const {
    for (const Multinomial& factor : factors) {
      Linear total;
      for (const Linear part : factor) {
        total = {total.first + part.first, total.stride + part.stride};
        if (part.stride != 0) {
          visit(part.at(term + 1), part.at(term));
        }
      }
      if (total.stride != 0) {
        visit(total.at(term), total.at(term + 1));
      }
    }
  }

  /// How many whole numbers those ratios multiply and divide by.
  [[nodiscard]] Index factors_a_term() const;
  [[nodiscard]] Index largest_total() const;
  /// Of the largest term, without the coefficient. It is at most 128 too high.
  [[nodiscard]] double bits() const;
  /// The terms outside this span add up to less than 2^-precision of the sum.
  [[nodiscard]] Span significant_terms(int precision) const;
};

}  // namespace pathcount::arith
