// Weights that are decimals or reals, held in integers. A table has one scale, which is the least
// that serves all of its weights.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace pathcount {

/// A real as an integer that has its sign and its order. It must be finite.
inline std::int64_t real_key(double real) {
  const auto bits = std::bit_cast<std::int64_t>(real);
  return bits < 0 ? -(bits & INT64_MAX) : bits;
}

inline double real_of_key(std::int64_t key) {
  return key < 0 ? -std::bit_cast<double>(-key) : std::bit_cast<double>(key);
}

/// What a stored value means. Below `real_scale` it is the weight times 10^scale, and from there on
/// it is a real_key. Either keeps the order.
using WeightScale = int;
inline constexpr WeightScale real_scale = 401;
/// Some of the reals are only the nearest to what was written, so sums that cancel lose digits.
inline constexpr WeightScale rounded_scale = 402;

struct Weight {
  std::int64_t value = 0;
  WeightScale scale = 0;

  /// It is exact if it is whole and fits. It must be finite.
  static Weight of(double number);
  /// The nearest double.
  [[nodiscard]] double real() const;
  bool operator==(const Weight&) const = default;
};

/// The least scale from `wanted` on that serves the values. Decimals that would pass 64 bits there
/// need that of reals.
WeightScale scale_for(std::span<const std::int64_t> values, WeightScale scale, WeightScale wanted);
/// `to` must serve them.
void rescale(std::span<std::int64_t> values, WeightScale from, WeightScale to);

}  // namespace pathcount
