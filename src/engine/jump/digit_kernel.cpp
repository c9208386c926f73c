#include "engine/jump/digit_kernel.hpp"

#include <algorithm>

#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/jump/digit_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// `Steps` is 0 if their number is known only at run time.
template <std::size_t Steps>
HWY_INLINE bool send_numbers(const DigitRow row) {
  using Tag = hn::CappedTag<std::uint64_t, digit_group>;
  const Tag tag;
  constexpr std::size_t lanes = hn::MaxLanes(Tag{});
  const std::size_t steps = Steps > 0 ? Steps : row.steps;
  const auto mask = hn::Set(tag, (std::uint64_t{1} << lazy_digit_bits) - 1);
  auto last_digits = hn::Zero(tag);
  std::uint64_t* at = row.numbers;
  for (const std::size_t length : row.lengths) {
    // A move of length 0 lands on the cell itself, which is cleared afterwards.
    const std::ptrdiff_t* const offsets = row.offsets + (length * steps);
    auto carries_before = hn::Zero(tag);
    auto digits = hn::Zero(tag);
    for (const std::uint64_t* const end = at + row.digits; at != end; at += lanes) {
      const auto sum = hn::Load(tag, at);
      const auto carries = hn::ShiftRight<lazy_digit_bits>(sum);
      digits = hn::Add(hn::And(sum, mask), shift_lanes<1>(tag, carries_before, carries));
      carries_before = carries;
      for (std::size_t step = 0; step < steps; ++step) {
        std::uint64_t* const to = at + offsets[step];
        hn::Store(hn::Add(hn::Load(tag, to), digits), tag, to);
      }
      hn::Store(hn::Zero(tag), tag, at);
    }
    last_digits = hn::Or(last_digits, digits);
  }
  alignas(64) std::uint64_t last[lanes];
  hn::Store(last_digits, tag, last);
  return last[lanes - 1] != 0;
}

}  // namespace

DigitsSent send_row(const DigitRow& row) {
  return {row.steps == 2 ? send_numbers<2>(row) : send_numbers<0>(row),
          hwy::TargetName(HWY_TARGET)};
}

}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

DigitsSent send_digits(const DigitRow& row) { return PATHCOUNT_DISPATCH(send_row)(row); }

}  // namespace pathcount::engine
#endif
