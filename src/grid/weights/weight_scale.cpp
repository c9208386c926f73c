#include "grid/weights/weight_scale.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace pathcount {
namespace {

/// 10^18 is the last power of ten in 64 bits.
constexpr int most_tens = 18;

std::int64_t tens_of(int exponent) {
  std::int64_t power = 1;
  for (; exponent > 0; --exponent) {
    power *= 10;
  }
  return power;
}

bool fits_double(std::int64_t value) {
  constexpr std::int64_t largest = std::int64_t{1} << 53U;
  return -largest <= value && value <= largest;
}

}  // namespace

Weight Weight::of(double number) {
  return std::abs(number) < 0x1p63 && std::floor(number) == number
             ? Weight{static_cast<std::int64_t>(number), 0}
             : Weight{real_key(number), real_scale};
}

double Weight::real() const {
  if (scale >= real_scale) {
    return real_of_key(value);
  }
  // A quotient of two exact doubles is rounded once.
  if (scale == 0 || (scale <= most_tens && fits_double(value))) {
    return static_cast<double>(value) / static_cast<double>(tens_of(scale));
  }
  return std::strtod(fmt::format("{}e-{}", value, scale).c_str(), nullptr);
}

WeightScale scale_for(std::span<const std::int64_t> values, WeightScale scale, WeightScale wanted) {
  if (wanted <= scale || scale >= real_scale) {
    return std::max(scale, wanted);
  }
  if (wanted >= real_scale) {
    return scale == 0 && std::ranges::all_of(values, fits_double) ? wanted : rounded_scale;
  }
  const std::int64_t largest = wanted - scale > most_tens ? 0 : INT64_MAX / tens_of(wanted - scale);
  const auto fits = [largest](std::int64_t value) { return -largest <= value && value <= largest; };
  return std::ranges::all_of(values, fits) ? wanted : rounded_scale;
}

void rescale(std::span<std::int64_t> values, WeightScale from, WeightScale to) {
  if (from == to || from >= real_scale) {
    return;
  }
  // Only zeros are served by a scale that is further off.
  const std::int64_t factor = tens_of(std::min(to - from, most_tens));
  for (std::int64_t& value : values) {
    value = to >= real_scale ? real_key(Weight{value, from}.real()) : value * factor;
  }
}

}  // namespace pathcount
