// C(a + b, a) modulo any M, for a + b below 2^32, from a table of every factorial.
//
// Factorials have no inverses when they share a prime with M. So those primes are taken out of
// every factor and counted apart: n! = unit * p1^e1 * p2^e2 ..., where the unit has an inverse.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "arith/modular/residues.hpp"
#include "job/monitor.hpp"
#include "job/team.hpp"
#include "pathcount/grid.hpp"
#include "platform/large_array.hpp"

namespace pathcount::arith {

/// Exponents of all the primes in one word, each in its own field. They are added and subtracted as
/// whole words that may wrap. By Kummer's theorem the exponent of p in a binomial is at most
/// log_p(2^32), so the fields of the result are right; 15 primes, the most that M has, take 54
/// bits.
using PackedExponents = std::uint64_t;

/// False only if M has no prime factor up to `limit`.
bool may_have_small_prime(std::uint64_t modulus, Index limit);

/// The primes of M up to a limit.
template <class Word>
class SharedPrimes {
 public:
  SharedPrimes(Word modulus, Index limit);

  [[nodiscard]] bool empty() const { return primes_.empty(); }

  /// Writes the unit parts of first, first + 1, ... and, unless it is null, their exponents.
  /// Returns the sum of the exponents. The unit part of 0 is 1.
  PackedExponents split(Index first, std::span<Word> units, PackedExponents* exponents) const;

  [[nodiscard]] Word restore(Word unit, PackedExponents exponents) const {
    for (const Prime& prime : primes_) {
      unit = multiply_(unit, prime.powers[(exponents >> prime.shift) & prime.mask]);
    }
    return unit;
  }

 private:
  struct Prime {
    std::uint32_t value;
    unsigned shift;
    unsigned mask;
    std::array<Word, 64> powers;
  };

  ModularProduct<Word> multiply_;
  std::vector<Prime> primes_;
};

/// O(1) a binomial, after O(rows + cols) time and memory.
template <class Word>
class TabledBinomials {
 public:
  /// For a < rows and b < cols.
  TabledBinomials(Word modulus, Index rows, Index cols, job::Team& team, job::Monitor& monitor);

  /// GCC sees no effect in a function that only prefetches, and drops a call that it has not
  /// inlined.
  [[gnu::always_inline]] void prefetch(Index a, Index b) const {
    __builtin_prefetch(factorials_.data() + a + b);
    __builtin_prefetch(inverses_.data() + a);
    __builtin_prefetch(inverses_.data() + b);
  }

  Word operator()(Index a, Index b) const {
    const Word unit = multiply_(multiply_(inverses_[a], inverses_[b]), factorials_[a + b]);
    const PackedExponents* exponents = exponents_.data();
    return exponents == nullptr
               ? unit
               : primes_.restore(unit, exponents[a + b] - exponents[a] - exponents[b]);
  }

 private:
  ModularProduct<Word> multiply_;
  SharedPrimes<Word> primes_;
  platform::LargeArray<Word> factorials_;
  platform::LargeArray<Word> inverses_;
  platform::LargeArray<PackedExponents> exponents_;
};

}  // namespace pathcount::arith
