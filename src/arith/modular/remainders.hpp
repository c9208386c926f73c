// Whole numbers from their residues, by the Chinese remainder theorem, one modulus at a time.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <vector>

namespace pathcount::arith {

class Remainders {
 public:
  /// A residue of each number. The modulus shares no prime with an earlier one.
  void add(std::uint64_t modulus, const std::vector<std::uint64_t>& residues);
  /// The least numbers that have all those residues.
  [[nodiscard]] const std::vector<mpz_class>& values() const { return values_; }

 private:
  mpz_class product_ = 1;
  std::vector<mpz_class> values_;
};

/// The greatest one below a number that is above 2.
std::uint64_t prime_below(std::uint64_t number);

}  // namespace pathcount::arith
