// The unit in which the row sweep holds its sums. Streamed blocks each have a scale of their own,
// so the unit follows them: it is 10^-d while all weights so far fit 64 bits in that, as they would
// in one table, and after that the least power of 2 in which no sum passes 2^120.
#pragma once

#include "arith/wide.hpp"
#include "grid/weights/packed_weights.hpp"

namespace pathcount::engine {

class SumUnit {
 public:
  /// The unit for a further block, with which a path has at most `stops`. Without weights, each
  /// cell weighs 1. Throws LimitError if a sum could pass the largest real.
  [[nodiscard]] SumUnit after(const PackedWeights* weights, double stops) const;

  [[nodiscard]] bool is_real() const { return scale_ >= real_scale; }
  [[nodiscard]] bool equals(const SumUnit& other) const {
    return is_real() ? other.is_real() && bits_ == other.bits_ : scale_ == other.scale_;
  }
  /// A bound on the size of a sum. It is infinite for reals, which no kernel takes.
  [[nodiscard]] double greatest_sum() const;

  /// The units in 1 of the last block's stored values, unless is_real().
  [[nodiscard]] std::int64_t rate() const { return rate_; }
  [[nodiscard]] arith::SignedWide of_weight(std::int64_t stored) const {
    return is_real() ? of_real(Weight{stored, block_scale_}.real())
                     : arith::SignedWide{stored} * rate_;
  }
  [[nodiscard]] arith::SignedWide of_sum(arith::SignedWide sum, const SumUnit& earlier) const;
  /// Throws LimitError if a real sum is so small that it may have lost its digits.
  [[nodiscard]] Amount amount(arith::SignedWide sum) const;

 private:
  [[nodiscard]] arith::SignedWide of_real(double real) const;
  [[nodiscard]] double real_of(arith::SignedWide sum) const;

  WeightScale scale_ = 0;
  WeightScale block_scale_ = 0;
  std::int64_t rate_ = 1;
  /// Of all weights so far, at `scale_`.
  std::int64_t least_ = 0;
  std::int64_t greatest_ = 0;
  double stops_ = 0;
  /// For reals, the unit is 2^-bits_.
  int bits_ = 0;
};

}  // namespace pathcount::engine
