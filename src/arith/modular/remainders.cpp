#include "arith/modular/remainders.hpp"

#include "arith/integers.hpp"
#include "arith/modular/residues.hpp"

namespace pathcount::arith {

void Remainders::add(std::uint64_t modulus, const std::vector<std::uint64_t>& residues) {
  const mpz_class wide = to_integer(modulus);
  mpz_class inverse;
  mpz_invert(inverse.get_mpz_t(), product_.get_mpz_t(), wide.get_mpz_t());
  values_.resize(residues.size());
  for (std::size_t index = 0; index < residues.size(); ++index) {
    const mpz_class lack = to_integer(residues[index]) + wide - (values_[index] % wide);
    values_[index] += product_ * mpz_class(lack * inverse % wide);
  }
  product_ *= wide;
}

std::uint64_t prime_below(std::uint64_t number) {
  while (!is_prime(--number)) {
  }
  return number;
}

}  // namespace pathcount::arith
