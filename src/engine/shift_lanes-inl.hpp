// Moves lanes across the whole of a vector, which Highway 1.0.3 does only inside 128-bit blocks.
// Like a kernel, it is included once for each instruction set, after <hwy/highway.h>.
#if defined(PATHCOUNT_SHIFT_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef PATHCOUNT_SHIFT_LANES
#undef PATHCOUNT_SHIFT_LANES
#else
#define PATHCOUNT_SHIFT_LANES
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {

template <std::size_t First, class Lane, class Vector, std::size_t... Each>
HWY_INLINE Vector lanes_from(Vector low, Vector high, std::index_sequence<Each...> /*lanes*/) {
  // NOLINTNEXTLINE(modernize-use-using): GCC ignores the attribute on an alias.
  typedef Lane Native __attribute__((vector_size(sizeof(Vector))));
  return __builtin_bit_cast(
      Vector, __builtin_shufflevector(__builtin_bit_cast(Native, low),
                                      __builtin_bit_cast(Native, high), (First + Each)...));
}

/// Lane i is lane i - Distance of `values`, and the first lanes are the last of `before`.
template <std::size_t Distance, class Tag, class Vector>
HWY_INLINE Vector shift_lanes(Tag /*tag*/, Vector before, Vector values) {
  constexpr std::size_t lanes = hwy::HWY_NAMESPACE::MaxLanes(Tag{});
  if constexpr (Distance == lanes) {
    return before;
  } else {
    return lanes_from<lanes - Distance, hwy::HWY_NAMESPACE::TFromD<Tag>>(
        before, values, std::make_index_sequence<lanes>{});
  }
}

}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
