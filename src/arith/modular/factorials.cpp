#include "arith/modular/factorials.hpp"

#include <algorithm>
#include <numeric>

#include "arith/modular/convolution.hpp"

namespace pathcount::arith {
namespace {

/// Given a polynomial's values at 0 to its degree d, adds those up to count - 1, which is below the
/// prime. By Lagrange's formula, f(m) = m! / (m - d - 1)! * the sum of weight(i) / (m - i).
void extend_samples(std::vector<std::uint64_t>& values, std::size_t count, const Residues& field,
                    Convolution& convolution) {
  const std::size_t degree = values.size() - 1;
  if (count <= values.size()) {
    return;
  }
  std::vector<std::uint64_t> factorials(count, 1);
  for (std::size_t n = 1; n < count; ++n) {
    factorials[n] = field.multiply(factorials[n - 1], n);
  }
  std::vector<std::uint64_t> inverses(count, field.inverse(factorials.back()));
  Polynomial reciprocals(count);
  for (std::size_t n = count - 1; n > 0; --n) {
    inverses[n - 1] = field.multiply(inverses[n], n);
    reciprocals[n] = field.multiply(inverses[n], factorials[n - 1]);
  }
  Polynomial weights(degree + 1);
  for (std::size_t i = 0; i <= degree; ++i) {
    const std::uint64_t size =
        field.multiply(values[i], field.multiply(inverses[i], inverses[degree - i]));
    weights[i] = (degree - i) % 2 == 0 ? size : field.negated(size);
  }
  Polynomial sums(count + degree);
  convolution.add_product(reciprocals, convolution.prepare(std::move(weights)), sums);
  values.resize(count);
  for (std::size_t m = degree + 1; m < count; ++m) {
    values[m] = field.multiply(sums[m], field.multiply(factorials[m], inverses[m - degree - 1]));
  }
}

/// f(x) = (d x + 1) (d x + 2) ... (d x + d) for x below `count`, where d is the spacing. The f of
/// twice the spacing is f(2x) f(2x + 1).
std::vector<std::uint64_t> shifted_products(std::size_t spacing, std::size_t count,
                                            const Residues& field, job::Monitor& monitor) {
  Convolution convolution(field.modulus());
  std::vector<std::uint64_t> values{1, 2};
  for (std::size_t degree = 1; degree < spacing; degree *= 2) {
    monitor.check();
    extend_samples(values, (4 * degree) + 2, field, convolution);
    for (std::size_t x = 0; x <= 2 * degree; ++x) {
      values[x] = field.multiply(values[2 * x], values[(2 * x) + 1]);
    }
    values.resize((2 * degree) + 1);
  }
  extend_samples(values, count, field, convolution);
  return values;
}

/// Legendre's formula.
Index exponent_in_factorial(Index n, std::uint32_t prime) {
  Index exponent = 0;
  for (auto rest = static_cast<std::uint32_t>(n); rest >= prime; exponent += rest) {
    rest /= prime;
  }
  return exponent;
}

}  // namespace

Checkpoints::Checkpoints(std::uint64_t modulus, Index limit)
    : modulus(modulus), limit(limit), is_prime(arith::is_prime(modulus)) {}

Index Checkpoints::reach() const {
  return is_prime ? std::min(limit, static_cast<Index>(modulus / 2)) : limit;
}

ModularFactorials::ModularFactorials(const Checkpoints& checkpoints, job::Monitor& monitor)
    : checkpoints_(checkpoints), ring_(checkpoints.modulus), monitor_(&monitor) {
  for (const std::uint32_t value :
       prime_factors(checkpoints.modulus, static_cast<std::uint32_t>(checkpoints.limit))) {
    Prime& prime = primes_.emplace_back(Prime{value, {1}});
    for (std::size_t exponent = 1; exponent < prime.powers.size(); ++exponent) {
      prime.powers[exponent] = ring_.multiply(prime.powers[exponent - 1], value);
    }
  }
  const Index spacing = checkpoints.spacing;
  const auto count = static_cast<std::size_t>(checkpoints.count());
  const std::vector<std::uint64_t> shifted =
      checkpoints.are_shifted()
          ? shifted_products(static_cast<std::size_t>(spacing), count, ring_, monitor)
          : std::vector<std::uint64_t>();
  table_.assign(count + 1, 1);
  for (std::size_t at = 0; at < count; ++at) {
    const Index from = static_cast<Index>(at) * spacing;
    table_[at + 1] =
        ring_.multiply(table_[at], shifted.empty() ? product(from, from + spacing) : shifted[at]);
  }
}

std::uint64_t ModularFactorials::product(Index from, Index to) const {
  // A multiplication takes about four times as long to finish as to start, so four chains of them
  // run side by side.
  constexpr Index batch = 2048;
  constexpr Index checked_every = Index{1} << 18U;
  const Residues ring = ring_;
  std::array<std::uint64_t, 4> chains{1, 1, 1, 1};
  std::array<std::uint32_t, batch + 4> units;
  for (Index first = from + 1; first <= to; first += batch) {
    const auto size = static_cast<std::uint32_t>(std::min(batch, to + 1 - first));
    if (first % checked_every < size) {
      monitor_->check();
    }
    std::iota(units.data(), units.data() + size, static_cast<std::uint32_t>(first));
    std::fill_n(units.data() + size, chains.size(), 1);
    for (const Prime& prime : primes_) {
      // A power that has no multiple here is followed by none that has.
      for (std::uint64_t power = prime.value; power <= static_cast<std::uint64_t>(to);
           power *= prime.value) {
        std::uint64_t at = power - 1 - (static_cast<std::uint64_t>(first - 1) % power);
        if (at >= size) {
          break;
        }
        for (; at < size; at += power) {
          units[static_cast<std::size_t>(at)] /= prime.value;
        }
      }
    }
    for (std::uint32_t at = 0; at < size; at += 4) {
      chains = {ring.multiply(chains[0], units[at]), ring.multiply(chains[1], units[at + 1]),
                ring.multiply(chains[2], units[at + 2]), ring.multiply(chains[3], units[at + 3])};
    }
  }
  return ring.multiply(ring.multiply(chains[0], chains[1]), ring.multiply(chains[2], chains[3]));
}

void ModularFactorials::look_up_near(Index n, std::uint64_t& above, std::uint64_t& below) const {
  const Index spacing = checkpoints_.spacing;
  const Index nearest = std::min((n + (spacing / 2)) / spacing, std::ssize(table_) - Index{1});
  above = ring_.multiply(above, table_[static_cast<std::size_t>(nearest)]);
  if (const Index known = nearest * spacing; known != n) {
    std::uint64_t& side = known < n ? above : below;
    side = ring_.multiply(side, product(std::min(known, n), std::max(known, n)));
  }
}

void ModularFactorials::look_up(Index n, std::uint64_t& above, std::uint64_t& below) const {
  if (!checkpoints_.is_prime) {
    look_up_near(n, above, below);
    return;
  }
  // Each whole run from 1 to p - 1 gives -1, and the multiples of p leave the factorial of n / p.
  // Past the middle of a run, r! (p - 1 - r)! = (-1)^(r + 1).
  for (const auto prime = static_cast<Index>(ring_.modulus()); n > 0; n /= prime) {
    const Index rest = n % prime;
    const bool mirrored = rest > prime / 2;
    look_up_near(mirrored ? prime - 1 - rest : rest, mirrored ? below : above,
                 mirrored ? above : below);
    if (((n / prime) + (mirrored ? rest + 1 : 0)) % 2 == 1) {
      above = ring_.multiply(above, ring_.modulus() - 1);
    }
  }
}

void ModularFactorials::scale_by_range(Fraction& fraction, Index from, Index to) const {
  constexpr Index most_one_by_one = 8;
  const Index sign = from < to ? 1 : -1;
  const auto [low, high] = std::minmax(from, to);
  std::uint64_t& side = from < to ? fraction.above : fraction.below;
  if (high - low <= most_one_by_one) {
    for (Index factor = low + 1; factor <= high; ++factor) {
      auto unit = static_cast<std::uint32_t>(factor);
      for (std::size_t at = 0; at < primes_.size(); ++at) {
        for (; unit % primes_[at].value == 0; unit /= primes_[at].value) {
          fraction.exponents[at] += sign;
        }
      }
      side = ring_.multiply(side, unit);
    }
    return;
  }
  for (std::size_t at = 0; at < primes_.size(); ++at) {
    fraction.exponents[at] += exponent_in_factorial(to, primes_[at].value) -
                              exponent_in_factorial(from, primes_[at].value);
  }
  if (high - low <= checkpoints_.spacing / 2) {
    side = ring_.multiply(side, product(low, high));
  } else {
    look_up(to, fraction.above, fraction.below);
    look_up(from, fraction.below, fraction.above);
  }
}

void ModularFactorials::scale_by_multinomial(Fraction& fraction, std::array<Index, 3> parts) const {
  scale(fraction, parts[2], parts[0] + parts[1] + parts[2]);
  scale(fraction, parts[1], 0);
  scale(fraction, parts[0], 0);
}

std::uint64_t ModularFactorials::numerator(const Fraction& fraction) const {
  std::uint64_t value = fraction.above;
  for (std::size_t at = 0; at < primes_.size(); ++at) {
    value =
        ring_.multiply(value, primes_[at].powers[static_cast<std::size_t>(fraction.exponents[at])]);
  }
  return value;
}

std::uint64_t ModularFactorials::binomial(Index a, Index b) const {
  Fraction fraction;
  scale_by_multinomial(fraction, {0, std::min(a, b), std::max(a, b)});
  return ring_.multiply(numerator(fraction), ring_.inverse(fraction.below));
}

}  // namespace pathcount::arith
