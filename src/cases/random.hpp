// Seeded random choices that are the same on every machine. The standard fixes the engine's output,
// but not that of its distributions or of std::shuffle.
#pragma once

#include <cstdint>
#include <random>

#include "arith/wide.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::cases {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t seed() { return engine_(); }
  /// Both ends included. The bias is below 2^-32 for any range that a grid has.
  Index between(Index low, Index high) {
    return low + static_cast<Index>(
                     (arith::Wide{engine_()} * static_cast<arith::Wide>(high - low + 1)) >> 64);
  }
  bool chance(double probability) {
    return static_cast<double>(engine_() >> 11) * 0x1p-53 < probability;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace pathcount::cases
