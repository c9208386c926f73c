// Products of polynomials modulo any M below 2^63, in O(n log n).
//
// The product over the integers is found modulo several primes whose transforms are fast, and put
// together by the Chinese remainder theorem. M = 998244353 is one of them, and needs no other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "arith/modular/convolution_kernel.hpp"
#include "arith/modular/residues.hpp"

namespace pathcount::arith {

/// Coefficients from the constant up, each below the modulus.
using Polynomial = std::vector<std::uint64_t>;

class Convolution {
 public:
  /// The primes have roots of unity for twice this.
  static constexpr std::size_t highest_degree = std::size_t{1} << 22U;

  /// A polynomial with its transforms, ready to multiply many others.
  struct Factor {
    Polynomial coefficients;
    std::vector<std::uint32_t> transforms;
  };

  /// How many primes a modulus needs. The time is in proportion.
  static std::size_t primes_for(std::uint64_t modulus);

  explicit Convolution(std::uint64_t modulus);

  /// It takes least time if the degree is a power of two, or a little less.
  Factor prepare(Polynomial coefficients);

  /// Adds input * factor to `sum`, which must be long enough. The input may have any length.
  void add_product(std::span<const std::uint64_t> input, const Factor& factor,
                   std::span<std::uint64_t> sum);

 private:
  struct Field {
    Residues residues;
    std::uint32_t negated_inverse;
    /// The product of the other primes: modulo M, and its inverse modulo this one.
    std::uint64_t others;
    std::uint64_t inverse_of_others;
    double reciprocal;
    std::vector<std::uint32_t> roots;
    std::vector<std::uint32_t> inverse_roots;

    /// Extends the roots as far as the size needs.
    Transform transform_of(std::size_t size);
  };
  void add_remainders(std::size_t size, std::span<std::uint64_t> sum) const;

  Residues ring_;
  std::vector<Field> fields_;
  /// Minus the product of the primes, modulo M.
  std::uint64_t negated_product_ = 0;
  /// One run for each field.
  std::vector<std::uint32_t> remainders_;
};

}  // namespace pathcount::arith
