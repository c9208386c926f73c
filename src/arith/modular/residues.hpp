// Arithmetic modulo any M below 2^63. Montgomery's method would need it odd.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "arith/wide.hpp"

namespace pathcount::arith {

/// For inner loops. One factor is a residue. The other may be any Word.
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

/// For code that is compiled once for every size of modulus.
class Residues {
 public:
  explicit Residues(std::uint64_t modulus)
      : modulus_(modulus), narrow_(is_narrow() ? static_cast<std::uint32_t>(modulus) : 1) {}

  [[nodiscard]] std::uint64_t modulus() const { return modulus_; }
  /// Whether products take the faster way of 32-bit words.
  [[nodiscard]] bool is_narrow() const { return modulus_ >> 32U == 0; }

  [[nodiscard]] std::uint64_t add(std::uint64_t left, std::uint64_t right) const {
    return std::min(left + right, left + right - modulus_);
  }
  [[nodiscard]] std::uint64_t negated(std::uint64_t value) const {
    return value == 0 ? 0 : modulus_ - value;
  }
  /// Each factor is a residue or is below 2^32.
  [[nodiscard]] std::uint64_t multiply(std::uint64_t left, std::uint64_t right) const {
    return is_narrow()
               ? narrow_(static_cast<std::uint32_t>(left), static_cast<std::uint32_t>(right))
               : static_cast<std::uint64_t>(Wide{left} * right % modulus_);
  }
  [[nodiscard]] std::uint64_t power(std::uint64_t base, std::uint64_t exponent) const;
  /// The unit shares no prime with the modulus.
  [[nodiscard]] std::uint64_t inverse(std::uint64_t unit) const;

 private:
  std::uint64_t modulus_;
  ModularProduct<std::uint32_t> narrow_;
};

bool is_prime(std::uint64_t number);

/// The distinct primes of a number below 2^63, up to `limit`.
std::vector<std::uint32_t> prime_factors(std::uint64_t number, std::uint32_t limit);

}  // namespace pathcount::arith
