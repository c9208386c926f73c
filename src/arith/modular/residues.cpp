#include "arith/modular/residues.hpp"

#include <numeric>
#include <utility>

#include "arith/integers.hpp"

namespace pathcount::arith {
namespace {

/// Pollard's rho, in about composite^(1/4) steps. It cannot split 4, so the number must be odd.
std::uint64_t proper_divisor(std::uint64_t composite) {
  const Residues ring(composite);
  for (std::uint64_t constant = 1;; ++constant) {
    const auto next = [&](std::uint64_t x) { return ring.add(ring.multiply(x, x), constant); };
    std::uint64_t divisor = 1;
    for (std::uint64_t slow = 2, fast = 2; divisor == 1;) {
      slow = next(slow);
      fast = next(next(fast));
      divisor = std::gcd(ring.add(slow, ring.negated(fast)), composite);
    }
    if (divisor != composite) {
      return divisor;
    }
  }
}

}  // namespace

std::uint64_t Residues::power(std::uint64_t base, std::uint64_t exponent) const {
  std::uint64_t result = 1 % modulus_;
  for (; exponent != 0; exponent /= 2, base = multiply(base, base)) {
    result = exponent % 2 == 1 ? multiply(result, base) : result;
  }
  return result;
}

std::uint64_t Residues::inverse(std::uint64_t unit) const {
  // Euclid's algorithm. The factors alternate in sign, and their sizes grow up to the modulus.
  std::uint64_t before = modulus_;
  std::int64_t factor = 1;
  for (std::int64_t factor_before = 0; unit > 1;) {
    const auto quotient = static_cast<std::int64_t>(before / unit);
    before = std::exchange(unit, before % unit);
    factor_before = std::exchange(factor, factor_before - (quotient * factor));
  }
  return (static_cast<std::uint64_t>(factor) + modulus_) % modulus_;
}

/// GMP's test has no false primes below 2^64.
bool is_prime(std::uint64_t number) {
  return mpz_probab_prime_p(to_integer(number).get_mpz_t(), 24) != 0;
}

std::vector<std::uint32_t> prime_factors(std::uint64_t number, std::uint32_t limit) {
  constexpr std::uint32_t last_trial = 1000;
  std::vector<std::uint32_t> primes;
  for (std::uint32_t trial = 2; trial <= std::min(limit, last_trial); ++trial) {
    if (number % trial == 0) {
      primes.push_back(trial);
    }
    while (number % trial == 0) {
      number /= trial;
    }
  }
  while (limit > last_trial && number > 1) {
    std::uint64_t prime = number;
    while (!is_prime(prime)) {
      prime = proper_divisor(prime);
    }
    if (prime <= limit) {
      primes.push_back(static_cast<std::uint32_t>(prime));
    }
    while (number % prime == 0) {
      number /= prime;
    }
  }
  return primes;
}

}  // namespace pathcount::arith
