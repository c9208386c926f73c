#include "arith/modular/convolution.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace pathcount::arith {
namespace {

/// Each is between 2^29 and 2^30, and is 1 modulo 2^23.
constexpr std::array<std::uint32_t, 6> transform_primes{998'244'353, 897'581'057, 880'803'841,
                                                        754'974'721, 645'922'817, 595'591'169};
constexpr std::uint64_t montgomery_radix = std::uint64_t{1} << 32U;
/// An input this short is multiplied term by term.
constexpr std::size_t longest_direct_input = 2;

}  // namespace

std::size_t Convolution::primes_for(std::uint64_t modulus) {
  if (modulus == transform_primes[0]) {
    return 1;
  }
  // The product of the primes must be over twice any coefficient.
  const auto size = static_cast<double>(modulus);
  std::size_t count = 0;
  for (double product = 1; product < 2.1 * highest_degree * size * size; ++count) {
    product *= transform_primes.at(count);
  }
  return count;
}

Convolution::Convolution(std::uint64_t modulus) : ring_(modulus) {
  const auto primes = std::span(transform_primes).first(primes_for(modulus));
  for (const std::uint32_t prime : primes) {
    const Residues residues(prime);
    std::uint64_t others = 1;
    std::uint64_t others_here = 1;
    for (const std::uint32_t other : primes) {
      others = ring_.multiply(others, other == prime ? 1 : other);
      others_here = residues.multiply(others_here, other == prime ? 1 : other);
    }
    const std::vector one{static_cast<std::uint32_t>(montgomery_radix % prime)};
    // p (p - 2) = (p - 1)^2 - 1, and 2^46 divides that square.
    fields_.push_back(
        {residues, prime - 2, others, residues.inverse(others_here), 1.0 / prime, one, one});
    negated_product_ = ring_.negated(ring_.multiply(others, prime));
  }
}

Transform Convolution::Field::transform_of(std::size_t size) {
  const std::uint64_t prime = residues.modulus();
  while (roots.size() < size / 2) {
    std::uint64_t non_square = 2;
    while (residues.power(non_square, prime / 2) == 1) {
      ++non_square;
    }
    const std::size_t known = roots.size();
    const std::uint64_t root = residues.power(non_square, (prime - 1) / (4 * known));
    const std::uint64_t inverse = residues.inverse(root);
    roots.resize(2 * known);
    inverse_roots.resize(2 * known);
    for (std::size_t at = 0; at < known; ++at) {
      roots[known + at] = static_cast<std::uint32_t>(residues.multiply(roots[at], root));
      inverse_roots[known + at] =
          static_cast<std::uint32_t>(residues.multiply(inverse_roots[at], inverse));
    }
  }
  return {static_cast<std::uint32_t>(prime), negated_inverse, roots.data(), inverse_roots.data()};
}

Convolution::Factor Convolution::prepare(Polynomial coefficients) {
  const std::size_t size =
      std::max(shortest_transform, std::bit_ceil(2 * (coefficients.size() - 1)));
  std::vector<std::uint32_t> transforms(fields_.size() * size);
  std::uint32_t* next = transforms.data();
  for (Field& field : fields_) {
    const std::span values(std::exchange(next, next + size), size);
    transform(coefficients, values, nullptr, field.transform_of(size));
    // This undoes the three divisions by R, and the size by which transforming back multiplies.
    const Residues residues = field.residues;
    const std::uint64_t scale = residues.multiply(
        residues.multiply(residues.power(field.roots[0], 3), residues.inverse(size)),
        field.inverse_of_others);
    for (std::uint32_t& value : values) {
      value = static_cast<std::uint32_t>(residues.multiply(value, scale));
    }
  }
  return {std::move(coefficients), std::move(transforms)};
}

void Convolution::add_product(std::span<const std::uint64_t> input, const Factor& factor,
                              std::span<std::uint64_t> sum) {
  const std::size_t size = factor.transforms.size() / fields_.size();
  const std::size_t degree = factor.coefficients.size() - 1;
  remainders_.resize(std::max(remainders_.size(), factor.transforms.size()));
  while (input.size() > longest_direct_input) {
    const std::size_t taken = std::min(input.size(), size - degree);
    for (std::size_t field = 0; field < fields_.size(); ++field) {
      transform(input.first(taken), {remainders_.data() + (field * size), size},
                factor.transforms.data() + (field * size), fields_[field].transform_of(size));
    }
    add_remainders(size, sum.first(taken + degree));
    input = input.subspan(taken);
    sum = sum.subspan(taken);
  }
  for (std::size_t shift = 0; shift < input.size(); ++shift) {
    for (std::size_t at = 0; at <= degree; ++at) {
      sum[shift + at] =
          ring_.add(sum[shift + at], ring_.multiply(input[shift], factor.coefficients[at]));
    }
  }
}

void Convolution::add_remainders(std::size_t size, std::span<std::uint64_t> sum) const {
  const Residues ring = ring_;
  if (ring.modulus() == transform_primes[0]) {
    for (std::size_t at = 0; at < sum.size(); ++at) {
      const std::uint32_t value = remainders_[at];
      sum[at] = ring.add(sum[at], std::min(value, value - transform_primes[0]));
    }
    return;
  }
  // With P the product of the primes, the sum of remainder * P / prime is the coefficient plus a
  // multiple of P. The coefficient is under P / 2, so doubles are precise enough to tell which.
  for (std::size_t at = 0; at < sum.size(); ++at) {
    Wide total = sum[at];
    double multiple = 0.25;
    const std::uint32_t* remainder = remainders_.data() + at;
    for (std::size_t field = 0; field < fields_.size(); ++field) {
      total += Wide{fields_[field].others} * remainder[field * size];
      multiple += fields_[field].reciprocal * remainder[field * size];
    }
    total += Wide{negated_product_} * static_cast<std::uint32_t>(multiple);
    sum[at] = static_cast<std::uint64_t>(total % ring.modulus());
  }
}

}  // namespace pathcount::arith
