// Number-theoretic transforms modulo a prime below 2^30, with Montgomery's products: R = 2^32.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace pathcount::arith {

/// Two vectors of the widest kind, twice.
inline constexpr std::size_t shortest_transform = 64;

struct Transform {
  std::uint32_t prime;
  /// -1 / prime, modulo R.
  std::uint32_t negated_inverse;
  /// Times R, and half as many as the values. Block k is a polynomial modulo x^2m - roots[k]^2. It
  /// splits into blocks 2k and 2k + 1, modulo x^m - roots[k] and x^m + roots[k].
  const std::uint32_t* roots;
  const std::uint32_t* inverse_roots;
};

/// Fills `values`, whose size is a power of two, with the transform of input / R padded with zeros.
/// Its order depends on the instruction set. Inputs are below 2^63, and results below 4 * prime.
///
/// If `factor` is not null, it is such a transform reduced below the prime. The two are multiplied
/// and transformed back, which leaves their cyclic product times size / R, below 2 * prime.
void transform(std::span<const std::uint64_t> input, std::span<std::uint32_t> values,
               const std::uint32_t* factor, const Transform& field);

/// Multiplies by 1 + x: to[i] = from[i] + from[i - 1], modulo a number below 2^63.
/// Returns the name of the instruction set that ran.
std::string_view add_neighbours(const std::uint64_t* from, std::span<std::uint64_t> to,
                                std::uint64_t modulus);

}  // namespace pathcount::arith
