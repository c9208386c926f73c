#include "engine/sparse/factorial_plan.hpp"

#include <algorithm>
#include <cmath>

#include "arith/modular/convolution.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine {
namespace {

/// While they are made, this many take about 100 MB.
constexpr Index most_checkpoints = Index{1} << 21U;

FactorialPlan plan_with(const arith::Checkpoints& checkpoints,
                        std::span<const FactorialRatios> ratios) {
  const auto modulus = static_cast<double>(checkpoints.modulus);
  const auto limit = static_cast<double>(checkpoints.limit);
  const auto spacing = static_cast<double>(checkpoints.spacing);
  const auto count = static_cast<double>(checkpoints.count());
  const double product = modulus < 0x1p32 ? timing::narrow_product : timing::wide_product;
  const double factor = product + (checkpoints.is_prime ? 0 : timing::shared_primes);
  const double lone_factor =
      timing::lone_factor + (2 * (modulus <= limit ? product + timing::shared_primes : factor));

  job::Cost setup{count * (timing::factorial_range + (spacing * factor)), 8 * count};
  if (checkpoints.are_shifted()) {
    const auto primes = static_cast<double>(arith::Convolution::primes_for(checkpoints.modulus));
    const double samples = count + (6 * spacing);
    setup = {samples * ((timing::sample_products * product) + (primes * timing::sample_prime)),
             (48 * samples) + (48 * primes * spacing)};
  }
  // Under a small prime, a look-up takes a factorial for each digit.
  const double digits =
      checkpoints.is_prime ? 1 + std::floor(std::log(limit + 1) / std::log(modulus)) : 1;
  const double away = std::min(spacing / 4, static_cast<double>(checkpoints.reach()) / 2);
  const double look_up = digits * (timing::factorial_range + (away * factor));
  double seconds = 0;
  for (const auto [number, length] : ratios) {
    seconds += number * (length <= 8             ? length * lone_factor
                         : length <= spacing / 2 ? timing::factorial_range + (length * factor)
                                                 : 2 * look_up);
  }
  return {checkpoints, setup, seconds};
}

}  // namespace

FactorialPlan plan_factorials(std::uint64_t modulus, Index limit,
                              std::span<const FactorialRatios> ratios, double repeats) {
  const auto total = [&](const FactorialPlan& plan) {
    return plan.setup.seconds + (repeats * plan.seconds);
  };
  arith::Checkpoints checkpoints(modulus, limit);
  FactorialPlan best = plan_with(checkpoints, ratios);
  for (checkpoints.spacing = 1; checkpoints.spacing <= limit; checkpoints.spacing *= 2) {
    if (const FactorialPlan plan = plan_with(checkpoints, ratios);
        checkpoints.count() <= most_checkpoints && total(plan) < total(best)) {
      best = plan;
    }
  }
  return best;
}

}  // namespace pathcount::engine
