// Multiplication modulo M in inner loops, for any M: Montgomery's method would need it odd.
#pragma once

#include <algorithm>
#include <cstdint>

#include "arith/wide.hpp"

namespace pathcount::arith {

/// One factor is a residue. The other may be any Word.
template <class Word>
class ModularProduct {
 public:
  explicit ModularProduct(Word modulus)
      : modulus_(modulus), reciprocal_(~std::uint64_t{0} / modulus) {}

  Word operator()(Word left, Word right) const {
    if constexpr (sizeof(Word) == 4) {
      // Barrett: the estimated quotient is at most 1 too small, because the product is below 2^64.
      const std::uint64_t product = std::uint64_t{left} * right;
      const auto quotient = static_cast<std::uint64_t>((Wide{product} * reciprocal_) >> 64U);
      const std::uint64_t rest = product - (quotient * modulus_);
      return static_cast<Word>(std::min(rest, rest - modulus_));
    } else {
      return static_cast<Word>(Wide{left} * right % modulus_);
    }
  }

 private:
  std::uint64_t modulus_;
  std::uint64_t reciprocal_;
};

}  // namespace pathcount::arith
