// Chooses how far apart the checkpoints of arith::ModularFactorials are, from the ratios of
// factorials that will be asked for: closer ones take longer to make, and less to use.
#pragma once

#include <cstdint>
#include <span>

#include "arith/modular/factorials.hpp"
#include "job/budget.hpp"

namespace pathcount::engine {

/// So many ratios to! / from!, with this distance between the two.
struct FactorialRatios {
  double count;
  double length;
};

struct FactorialPlan {
  arith::Checkpoints checkpoints;
  job::Cost setup;
  /// Of all the ratios, once.
  double seconds;
};

/// The ratios are of factorials up to `limit`, and are asked for `repeats` times.
FactorialPlan plan_factorials(std::uint64_t modulus, Index limit,
                              std::span<const FactorialRatios> ratios, double repeats);

}  // namespace pathcount::engine
