#include "arith/modular/convolution_kernel.hpp"

#include <algorithm>
#include <utility>

#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "arith/modular/convolution_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pathcount::arith::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint32_t, shortest_transform / 4>;
using Vector = hn::Vec<Tag>;
constexpr std::size_t lanes = hn::MaxLanes(Tag{});
/// A block of this many values is done level by level, in the first cache.
constexpr std::size_t cached_block = 2048;

enum class Shuffle : std::uint8_t { repeat, zip, unzip };

/// Repeats the first N lanes; interleaves the lanes of both from N on; or takes lanes N, N + 2, ...
template <Shuffle How, std::size_t N, std::size_t... Lane>
HWY_INLINE Vector shuffled(Vector low, Vector high, std::index_sequence<Lane...> /*lanes*/) {
  // NOLINTNEXTLINE(modernize-use-using): GCC ignores the attribute on an alias.
  typedef std::uint32_t Native __attribute__((vector_size(sizeof(Vector))));
  return __builtin_bit_cast(
      Vector,
      __builtin_shufflevector(__builtin_bit_cast(Native, low), __builtin_bit_cast(Native, high),
                              (How == Shuffle::repeat ? Lane & (N - 1)
                               : How == Shuffle::zip  ? N + (Lane / 2) + (Lane % 2 * lanes)
                                                      : N + (2 * Lane))...));
}

struct Butterflies {
  Vector prime;
  Vector twice;
  Vector negated_inverse;

  /// value * factor / R, below 2p if value < 4p and factor < p, because 4p < R.
  [[nodiscard]] HWY_INLINE Vector multiply(Vector value, Vector factor) const {
#if HWY_TARGET == HWY_SCALAR
    const std::uint64_t product = std::uint64_t{value.raw} * factor.raw;
    const std::uint32_t multiple = static_cast<std::uint32_t>(product) * negated_inverse.raw;
    return hn::Set(Tag{}, static_cast<std::uint32_t>(
                              (product + (std::uint64_t{multiple} * prime.raw)) >> 32U));
#else
    return hn::OddEven(even_products(odd_lanes(value), odd_lanes(factor)),
                       odd_lanes(even_products(value, factor)));
  }
  static HWY_INLINE Vector odd_lanes(Vector values) {
    const hn::RepartitionToWide<Tag> pairs;
    return hn::BitCast(Tag{}, hn::ShiftRight<32>(hn::BitCast(pairs, values)));
  }
  /// Each result is in the odd lane beside its factors.
  [[nodiscard]] HWY_INLINE Vector even_products(Vector value, Vector factor) const {
    const auto product = hn::MulEven(value, factor);
    const auto multiple = hn::MulEven(hn::BitCast(Tag{}, product), negated_inverse);
    return hn::BitCast(Tag{}, hn::Add(product, hn::MulEven(hn::BitCast(Tag{}, multiple), prime)));
#endif
  }

  /// Going forward, values stay below 4p; going back, below 2p.
  template <bool Forward>
  HWY_INLINE void cross(Vector& low, Vector& high, Vector root) const {
    if constexpr (Forward) {
      const Vector kept = hn::Min(low, hn::Sub(low, twice));
      const Vector turned = multiply(high, root);
      low = hn::Add(kept, turned);
      high = hn::Sub(hn::Add(kept, twice), turned);
    } else {
      const Vector sum = hn::Add(low, high);
      high = multiply(hn::Sub(hn::Add(low, twice), high), root);
      low = hn::Min(sum, hn::Sub(sum, twice));
    }
  }

  /// The levels inside a block of two vectors. After a zip, lane i of the two holds a pair from the
  /// block's descendant number i % Blocks.
  template <bool Forward, std::size_t Blocks = 2>
  HWY_INLINE void cross_lanes(Vector& low, Vector& high, const std::uint32_t* roots,
                              std::size_t block) const {
    if constexpr (Blocks <= lanes) {
      constexpr std::make_index_sequence<lanes> each;
      const Vector loaded = hn::LoadU(Tag{}, roots + (block * Blocks));
      const Vector root = shuffled<Shuffle::repeat, Blocks>(loaded, loaded, each);
      if constexpr (Forward) {
        const Vector first = shuffled<Shuffle::zip, 0>(low, high, each);
        high = shuffled<Shuffle::zip, lanes / 2>(low, high, each);
        low = first;
        cross<true>(low, high, root);
      }
      cross_lanes<Forward, 2 * Blocks>(low, high, roots, block);
      if constexpr (!Forward) {
        cross<false>(low, high, root);
        const Vector first = shuffled<Shuffle::unzip, 0>(low, high, each);
        high = shuffled<Shuffle::unzip, 1>(low, high, each);
        low = first;
      }
    }
  }
};

HWY_INLINE Butterflies butterflies_of(const Transform& field) {
  return {hn::Set(Tag{}, field.prime), hn::Set(Tag{}, 2 * field.prime),
          hn::Set(Tag{}, field.negated_inverse)};
}

/// Splits or joins each block of 2 * half values from `first` to `last`.
template <bool Forward>
HWY_NOINLINE void cross_blocks(std::uint32_t* values, std::size_t first, std::size_t last,
                               std::size_t half, const Transform& field) {
  const Butterflies butterflies = butterflies_of(field);
  const std::uint32_t* const roots = Forward ? field.roots : field.inverse_roots;
  for (std::size_t block = first / (2 * half); first < last; first += 2 * half, ++block) {
    const Vector root = hn::Set(Tag{}, roots[block]);
    for (std::uint32_t* at = values + first; at != values + first + half; at += lanes) {
      Vector low = hn::LoadU(Tag{}, at);
      Vector high = hn::LoadU(Tag{}, at + half);
      if (!Forward && half == lanes) {
        butterflies.cross_lanes<false>(low, high, roots, block);
      }
      butterflies.cross<Forward>(low, high, root);
      if (Forward && half == lanes) {
        butterflies.cross_lanes<true>(low, high, roots, block);
      }
      hn::StoreU(low, Tag{}, at);
      hn::StoreU(high, Tag{}, at + half);
    }
  }
}

HWY_NOINLINE void transform_block(std::uint32_t* values, std::size_t first, std::size_t size,
                                  const std::uint32_t* factor, const Transform& field) {
  const std::size_t last = first + size;
  const std::size_t least_half = size > cached_block ? size / 2 : lanes;
  for (std::size_t half = size / 2; half >= least_half; half /= 2) {
    cross_blocks<true>(values, first, last, half, field);
  }
  if (size > cached_block) {
    transform_block(values, first, size / 2, factor, field);
    transform_block(values, first + (size / 2), size / 2, factor, field);
  } else if (factor != nullptr) {
    const Butterflies butterflies = butterflies_of(field);
    for (std::size_t at = first; at < last; at += lanes) {
      hn::StoreU(butterflies.multiply(hn::LoadU(Tag{}, values + at), hn::LoadU(Tag{}, factor + at)),
                 Tag{}, values + at);
    }
  }
  for (std::size_t half = least_half; factor != nullptr && half < size; half *= 2) {
    cross_blocks<false>(values, first, last, half, field);
  }
}

}  // namespace

void transform_lanes(std::span<const std::uint64_t> input, std::span<std::uint32_t> values,
                     const std::uint32_t* factor, const Transform& field) {
  const std::uint32_t prime = field.prime;
  const std::uint32_t negated_inverse = field.negated_inverse;
  for (std::size_t at = 0; at < input.size(); ++at) {
    const std::uint32_t multiple = static_cast<std::uint32_t>(input[at]) * negated_inverse;
    // Below 2^31 + p, and so below 4p once 2p is taken off, because p > 2^29.
    const auto reduced =
        static_cast<std::uint32_t>((input[at] + (std::uint64_t{multiple} * prime)) >> 32U);
    values[at] = std::min(reduced, reduced - (2 * prime));
  }
  std::fill(values.data() + input.size(), values.data() + values.size(), 0);
  transform_block(values.data(), 0, values.size(), factor, field);
}

std::string_view add_neighbours_in_lanes(const std::uint64_t* HWY_RESTRICT from,
                                         std::uint64_t* HWY_RESTRICT to, std::size_t size,
                                         std::uint64_t modulus) {
  const std::uint64_t* const before = from - 1;
  for (std::size_t at = 0; at < size; ++at) {
    const std::uint64_t less = from[at] + before[at] - modulus;
    to[at] = less + (modulus & (0 - (less >> 63U)));
  }
  return hwy::TargetName(HWY_TARGET);
}

}  // namespace pathcount::arith::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::arith {

void transform(std::span<const std::uint64_t> input, std::span<std::uint32_t> values,
               const std::uint32_t* factor, const Transform& field) {
  PATHCOUNT_DISPATCH(transform_lanes)(input, values, factor, field);
}

std::string_view add_neighbours(const std::uint64_t* from, std::span<std::uint64_t> to,
                                std::uint64_t modulus) {
  return PATHCOUNT_DISPATCH(add_neighbours_in_lanes)(from, to.data(), to.size(), modulus);
}

}  // namespace pathcount::arith
#endif
