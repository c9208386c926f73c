#include "grid/state/counters.hpp"

#include <algorithm>
#include <cmath>

#include "arith/fractions.hpp"
#include "arith/integers.hpp"
#include "pathcount/error.hpp"

namespace pathcount::grid {
namespace {

/// No sum is as large, and three of these fit 128 bits.
constexpr arith::SignedWide no_bound = arith::SignedWide{1} << 125U;

arith::SignedWide bounded(const mpz_class& sum) {
  const mpz_class bound = arith::to_integer(no_bound);
  return abs(sum) < bound ? arith::to_wide(sum) : sgn(sum) * no_bound;
}

arith::SignedWide units_at_most(const mpq_class& sum, int decimals) {
  mpz_class units = sum.get_num() * arith::power_of_ten(decimals);
  mpz_fdiv_q(units.get_mpz_t(), units.get_mpz_t(), sum.get_den_mpz_t());
  return bounded(units);
}

}  // namespace

Counter Counter::of(std::optional<Interval> wanted, double possible, bool in_full) {
  const double least = std::min(static_cast<double>(wanted ? wanted->least : 0), possible + 1);
  const double most = wanted ? std::min(static_cast<double>(wanted->most), possible) : possible;
  // An upper bound that no path can pass needs no states.
  const bool is_bounded = in_full || most < possible;
  const auto state = [](double count) {
    return static_cast<State>(std::min(count, too_many_states));
  };
  return {state(1 + (is_bounded ? most : least)), state(least),
          is_bounded ? state(most) : UINT32_MAX};
}

SumCounter::SumCounter(const Sums& sums, const std::optional<SumInterval>& wanted,
                       double most_moves)
    : most_moves_(most_moves) {
  if (!sums.is_exact()) {
    throw InputError("inexact-sums", "these sums are reals, so paths cannot be told apart by them",
                     {"use {} or {}", Setting{"keep", "min"}, Setting{"keep", "max"}});
  }
  least_ = wanted && wanted->least ? -units_at_most(-*wanted->least, sums.decimals()) : -no_bound;
  most_ = wanted ? units_at_most(wanted->most, sums.decimals()) : no_bound;
  const Extent last = sums.cells(Sums::Of::unblocked);
  const Extent each = last + sums.moves(Sums::Of::unblocked);
  if (std::isinf(most_moves) && each.least < 0) {
    throw InputError("endless-sums",
                     "these steps can lead back to a cell, and a sum can fall, so it has no bound",
                     {"add {}", Setting{"moves"}});
  }
  // How far all of a path's moves can take its sum down, and up.
  const mpz_class moves(std::min(most_moves, 0x1p125));
  const arith::SignedWide fall =
      bounded(moves * arith::to_integer(std::min<arith::SignedWide>(each.least, 0)));
  const arith::SignedWide rise =
      bounded(moves * arith::to_integer(std::max<arith::SignedWide>(each.greatest, 0)));
  spacing_ = std::max<arith::SignedWide>(each.divisor, 1);
  lowest_ =
      std::clamp<arith::SignedWide>(least_ - rise - last.greatest, fall, 0) / spacing_ * spacing_;
  highest_ = std::clamp<arith::SignedWide>(most_ - fall - last.least, 0, rise);
  const arith::SignedWide gaps = (highest_ - lowest_) / spacing_;
  size_ = std::min(static_cast<double>(gaps) + 1, too_many_states);
  if (each.least > 0) {
    const arith::SignedWide affordable = highest_ / each.least;
    most_moves_ = std::min(most_moves, static_cast<double>(affordable));
  }
}

std::optional<State> SumCounter::index_of(arith::SignedWide sum) const {
  if (sum < lowest_ || sum > highest_) {
    return std::nullopt;
  }
  return static_cast<State>(spacing_ == 1 ? sum - lowest_ : (sum - lowest_) / spacing_);
}

}  // namespace pathcount::grid
