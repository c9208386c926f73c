// The numbers that a path's state keeps: its turns, its moves and its sum so far.
#pragma once

#include <cstdint>
#include <optional>

#include "grid/sums.hpp"

namespace pathcount::grid {

/// All that a path's future depends on, besides its cell: its recent moves, its turns and moves,
/// and its sum or the residue of that. What the question does not need takes no room.
using State = std::uint32_t;

/// Any counter that needs this many states or more is given just this many, and then refused.
inline constexpr double too_many_states = 0x1p31;

/// Of turns or moves. It counts up to size - 1, and stays there.
struct Counter {
  State size = 1;
  State least = 0;
  State most = UINT32_MAX;

  /// No path counts more than `possible`. Unless `in_full`, only what `wanted` needs is kept.
  static Counter of(std::optional<Interval> wanted, double possible, bool in_full);

  [[nodiscard]] bool is_idle() const { return size == 1 && least == 0 && most == UINT32_MAX; }
};

/// The sums, in units, with which a path can still end as it must. They are evenly spaced.
class SumCounter {
 public:
  /// Throws InputError if the sums are not exact, or have no bound.
  SumCounter(const Sums& sums, const std::optional<SumInterval>& wanted, double most_moves);

  [[nodiscard]] double size() const { return size_; }
  [[nodiscard]] arith::SignedWide sum_of(State index) const { return lowest_ + (index * spacing_); }
  /// Empty if no path with this sum so far can end as it must.
  [[nodiscard]] std::optional<State> index_of(arith::SignedWide sum) const;
  [[nodiscard]] bool accepts(arith::SignedWide sum) const { return least_ <= sum && sum <= most_; }
  /// A bound on the moves of a path that it accepts, which may be infinite.
  [[nodiscard]] double most_moves() const { return most_moves_; }

 private:
  arith::SignedWide least_;
  arith::SignedWide most_;
  arith::SignedWide lowest_;
  arith::SignedWide highest_;
  arith::SignedWide spacing_;
  double size_;
  double most_moves_;
};

}  // namespace pathcount::grid
