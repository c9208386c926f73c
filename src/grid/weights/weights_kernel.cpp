#include "grid/weights/weights_kernel.hpp"

#include <limits>

#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grid/weights/weights_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pathcount::grid::HWY_NAMESPACE {
namespace {

/// The range is found in the table's own integers, of which a vector holds most.
template <class From, class To>
Span copy_as(const From* HWY_RESTRICT from, From offset, std::size_t count, To* HWY_RESTRICT to) {
  using Bits = std::make_unsigned_t<From>;
  constexpr bool narrows = sizeof(To) < sizeof(From);
  constexpr auto half = static_cast<Bits>(narrows ? std::uint64_t{1} << ((8 * sizeof(To)) - 1) : 0);
  To least = std::numeric_limits<To>::max();
  To greatest = std::numeric_limits<To>::min();
  Bits spread = 0;
  for (std::size_t at = 0; at < count; ++at) {
    const auto bits = static_cast<Bits>(static_cast<Bits>(from[at]) - static_cast<Bits>(offset));
    const auto weight = static_cast<To>(static_cast<From>(bits));  // NOLINT(*-signed-char-misuse)
    to[at] = weight;
    least = weight < least ? weight : least;
    greatest = weight > greatest ? weight : greatest;
    spread |= static_cast<Bits>(bits + half);
  }
  return narrows && spread / 2 >= half ? Span{} : Span{least, greatest};
}

}  // namespace

Span copy_any(OfAnyWidth<ConstPointer> from, std::int8_t offset, std::size_t count,
              OfAnyWidth<std::add_pointer_t> to) {
  return std::visit(
      [&]<class From>(const From* source, auto* target) {
        return copy_as<From>(source, offset, count, target);
      },
      from, to);
}

}  // namespace pathcount::grid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::grid {

Span copy_weights(OfAnyWidth<ConstPointer> from, std::int8_t offset, std::size_t count,
                  OfAnyWidth<std::add_pointer_t> to) {
  return PATHCOUNT_DISPATCH(copy_any)(from, offset, count, to);
}

}  // namespace pathcount::grid
#endif
