// Addition as a modelled solution does it: in a type that may wrap or round, and with a modulus
// that may be wrong, late or missing.
#pragma once

#include <gmpxx.h>

#include <cstdint>

#include "judge/mistakes/model.hpp"

namespace pathcount::judge {

/// Keeps what an integer of that many bits would.
void wrap(mpz_class& value, unsigned bits, bool is_signed);

class Sums {
 public:
  enum class Type : std::uint8_t { unbounded, int32, uint32, int64, uint64, float64 };
  /// `a + b % M`, with its brackets forgotten, reduces one of the two terms.
  enum class Reduces : std::uint8_t {
    always,
    but_the_last_sum,
    the_first_term,
    the_second_term,
    at_the_end,
    never,
  };
  struct Way {
    Type type = Type::unbounded;
    Reduces reduces = Reduces::always;
    /// Whether a remainder is never negative, as in Python, or has the dividend's sign, as in C.
    bool floors = false;
    /// From the goal to the start, which rounds differently.
    bool backward = false;
    /// The exact total becomes a double, as in Python's `total % (1e9 + 7)`.
    bool rounds_the_total = false;
  };

  /// 1 for a mistake that is not one of arithmetic.
  static int ways_of(Mistake mistake);

  Sums(const Spec& spec, const Model& model, bool floors);

  /// 0 if there is none.
  [[nodiscard]] const mpz_class& modulus() const { return modulus_; }
  [[nodiscard]] bool runs_backward() const { return way_.backward; }

  /// `last` says that the sum is the answer.
  void add(mpz_class& sum, const mpz_class& term, bool last) const;
  /// The value as it would be stored in the table.
  [[nodiscard]] mpz_class reduced(mpz_class value) const;
  [[nodiscard]] Prediction finish(mpz_class answer) const;

 private:
  void reduce(mpz_class& value) const;

  Way way_;
  mpz_class modulus_;
};

}  // namespace pathcount::judge
