#include "grid/sums.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <set>

#include "arith/factors.hpp"
#include "arith/fractions.hpp"
#include "arith/integers.hpp"
#include "grid/rules.hpp"
#include "grid/storage.hpp"
#include "pathcount/error.hpp"

namespace pathcount::grid {
namespace {

using arith::SignedWide;

/// No sum passes 2^this, which leaves room to add two and stay below arith::no_sum.
constexpr int sum_bits = 122;
/// A length with fewer bits after its point would spoil the error bound of 1e-9.
constexpr int least_root_bits = 48;

SignedWide common_divisor(SignedWide one, SignedWide other) {
  while (other != 0 && one != 1) {
    one = std::exchange(other, one % other);
  }
  return one < 0 ? -one : one;
}

/// Widens the range to the weights whose cells are not blocked, and divides the divisor likewise.
template <class Integer>
void include_open(std::span<const Integer> row, const std::uint64_t* blocked, Span& range,
                  SignedWide& divisor) {
  Span own = range;
  for (std::size_t first = 0; first < row.size(); first += 64) {
    const std::span<const Integer> group =
        row.subspan(first, std::min<std::size_t>(64, row.size() - first));
    const std::uint64_t closed = blocked != nullptr ? blocked[first / 64] : 0;
    for (std::uint64_t open = ~closed & (~std::uint64_t{0} >> (64 - group.size())); open != 0;
         open &= open - 1) {
      const Integer value = group[static_cast<std::size_t>(std::countr_zero(open))];
      own = {std::min<Index>(own.first, value), std::max<Index>(own.last, value)};
      divisor = divisor == 1 ? 1 : common_divisor(divisor, value);
    }
  }
  range = own;
}

double length_of(Step step) {
  return std::hypot(static_cast<double>(step.rows), static_cast<double>(step.cols));
}

/// A step's length as `times` sqrt `root`. Only small square factors are taken out, so two roots
/// may differ though their ratio is a fraction. Ties are then not taken to be exact.
struct Length {
  mpz_class times = 1;
  mpz_class root;

  explicit Length(Step step)
      : root(arith::to_integer((step.rows * step.rows) + (step.cols * step.cols))) {
    for (int factor = 2; factor <= 100; ++factor) {
      for (; root % (factor * factor) == 0; root /= factor * factor) {
        times *= factor;
      }
    }
    if (mpz_perfect_square_p(root.get_mpz_t()) != 0) {
      times *= sqrt(std::exchange(root, 1));
    }
  }
};

bool may_cancel(const PackedWeights* weights, const std::vector<mpq_class>& costs) {
  return (weights != nullptr && weights->least() < 0) || std::ranges::min(costs) < 0;
}

Index longest_jump(const Grid& grid) {
  return grid.may_use(Rule::jump) ? std::max<Index>(GridStorage::contents(grid).longest_jump, 1)
                                  : 1;
}

}  // namespace

std::vector<mpq_class> value_of_each_step(const Grid& grid, const std::vector<StepValue>& list,
                                          const char* name, int usual) {
  const std::vector<Step>& steps = grid.steps();
  const std::string letters = letters_of(grid);
  // The last is that of `all`.
  std::vector<std::optional<mpq_class>> given(steps.size() + 1);
  for (const StepValue& each : list) {
    const auto is_named = [&](std::size_t step) {
      return each.step == letters.substr(step, 1) ||
             each.step == fmt::format("{},{}", steps[step].rows, steps[step].cols);
    };
    std::size_t step = 0;
    while (step < steps.size() && !is_named(step)) {
      ++step;
    }
    if (step == steps.size() && each.step != "all") {
      throw InputError(
          "unknown-step",
          {"{} names the step {}, which is not one of the steps", Setting{name}, each.step},
          {"their letters are {}", letters});
    }
    if (std::exchange(given[step], each.value)) {
      throw InputError("step-twice", {"{} names the step {} twice", Setting{name}, each.step},
                       "give it once");
    }
  }
  std::vector<mpq_class> values;
  values.reserve(steps.size());
  for (std::size_t step = 0; step < steps.size(); ++step) {
    values.push_back(given[step].value_or(given.back().value_or(usual)));
  }
  return values;
}

void require_finite_sum(double bound) {
  if (!std::isfinite(bound)) {
    throw LimitError("sum-too-large", "a sum of these weights and costs could pass 1e308",
                     "scale them down");
  }
}

void require_digits(double sum, double error) {
  if (std::abs(sum) < 2e9 * error) {
    throw LimitError(
        "error-bound",
        "a sum is too small beside the largest weight or cost to keep a relative error under 1e-9",
        "block the cells that weigh most, or round the weights to a few decimals");
  }
}

void refuse_inexact_ties() {
  throw InputError("inexact-ties",
                   "these sums are reals, so it is not certain which paths tie for the best",
                   "ask for the best sum and one path, or round the weights to a few decimals");
}

Extent operator+(const Extent& left, const Extent& right) {
  return {left.least + right.least, left.greatest + right.greatest,
          common_divisor(left.divisor, right.divisor)};
}

Sums::Sums(const Grid& grid, double stops)
    : grid_(&grid),
      summed_(grid.weights() && !grid.conditions().order_only ? &grid.weights()->packed()
                                                              : nullptr),
      is_distance_(grid.conditions().distance) {
  const Conditions& conditions = grid.conditions();
  const bool has_costs = !conditions.cost.empty() || conditions.turn_cost;
  cells_add_ = !is_distance_ && (grid.weights() || !has_costs);
  is_real_ = summed_ != nullptr && summed_->is_real();
  decimals_ = summed_ != nullptr ? summed_->decimals() : 0;
  if (!has_costs && !is_distance_ && !is_real_) {
    is_plain_ = true;
    return;
  }
  if (is_distance_ && !conditions.cost.empty()) {
    throw InputError("options-conflict",
                     {"{} and {} cannot be used together", Setting{"distance"}, Setting{"cost"}},
                     "keep one");
  }
  // That of each step, and then that of a turn.
  std::vector<mpq_class> costs =
      value_of_each_step(grid, conditions.cost, "cost", grid.weights() || is_distance_ ? 0 : 1);
  costs.push_back(conditions.turn_cost.value_or(0));
  double largest =
      summed_ == nullptr ? 1 : std::max(-real_of(summed_->least()), real_of(summed_->greatest()));
  if (is_distance_) {
    largest *= length_of(std::ranges::max(grid.steps(), {}, length_of)) *
               static_cast<double>(longest_jump(grid));
  }
  for (const mpq_class& cost : costs) {
    largest += std::abs(cost.get_d());
  }
  require_finite_sum(largest * stops);
  if (is_real_ || !scale_exactly(costs, largest, stops)) {
    scale_reals(costs, largest, stops);
  }
  if (!has_costs && !is_distance_) {
    rates_.clear();
  }
}

bool Sums::scale_exactly(const std::vector<mpq_class>& costs, double largest, double stops) {
  // A mean of two weights has one more decimal.
  int decimals = decimals_ + (is_distance_ ? 1 : 0);
  for (const mpq_class& cost : costs) {
    decimals = std::max(decimals, arith::decimals_of(cost).value_or(sum_bits));
  }
  std::set<mpz_class> roots;
  for (const Step step : is_distance_ ? grid_->steps() : std::vector<Step>()) {
    roots.insert(Length(step).root);
  }
  roots.erase(1);
  // Even where every weight is 0, a rate must fit.
  const double least_rate =
      std::pow(10.0, -decimals_) *
      (is_distance_ ? length_of(std::ranges::max(grid_->steps(), {}, length_of)) : 1);
  const double bits = std::log2(std::max(largest, least_rate) * stops) + (decimals * std::log2(10));
  const int spare_bits = sum_bits - static_cast<int>(std::ceil(bits));
  if (spare_bits < (roots.empty() ? 0 : least_root_bits)) {
    return false;
  }
  root_bits_ = roots.empty() ? 0 : spare_bits;
  // For whole a and b of size at most B, a + b sqrt m is 0, or its size is over 1 / (4 B + 1).
  has_exact_ties_ = roots.empty() || (roots.size() == 1 && root_bits_ > (2 * bits) + 4);
  error_ = may_cancel(summed_, costs) ? std::exp2(bits) : 0;

  const auto shift = static_cast<mp_bitcnt_t>(root_bits_);
  const mpz_class one = arith::power_of_ten(decimals) << shift;
  const mpz_class cell_rate = arith::power_of_ten(decimals - decimals_);
  for (std::size_t step = 0; step < grid_->steps().size(); ++step) {
    const Length length(grid_->steps()[step]);
    rates_.push_back(arith::to_wide(
        is_distance_ ? mpz_class(length.times * sqrt(length.root << (2 * shift)) * (cell_rate / 2))
                     : mpz_class(costs[step] * one)));
  }
  turn_ = arith::to_wide(mpz_class(costs.back() * one));
  cell_rate_ = arith::to_wide(cell_rate);
  decimals_ = decimals;
  return true;
}

// Each term is rounded to a double, and then to a unit away from 0.
void Sums::scale_reals(const std::vector<mpq_class>& costs, double largest, double stops) {
  const bool has_rounded_terms = !is_real_ || summed_->scale() == rounded_scale || is_distance_ ||
                                 std::ranges::count(costs, 0) < std::ssize(costs);
  root_bits_ = largest == 0 ? 0 : sum_bits - 1 - std::ilogb(largest * stops);
  // Near 1e-308 doubles lose digits, and the gap between them may be many units.
  const double gap = std::ldexp(std::numeric_limits<double>::denorm_min(), root_bits_);
  error_ = (3 * stops * std::max(gap, 1.0)) +
           (has_rounded_terms && may_cancel(summed_, costs) ? std::exp2(sum_bits - 51) : 0);
  // A sum of fractions is 0, or at least 1 over their common denominator.
  const mpq_class least_sum(1, arith::common_denominator(costs) * arith::power_of_ten(decimals_));
  doubts_zero_ = may_cancel(summed_, costs) &&
                 (is_real_ ? summed_->scale() == rounded_scale
                           : std::ldexp(least_sum.get_d(), root_bits_) < 2 * error_);
  is_real_ = true;
  has_exact_ties_ = false;
  decimals_ = 0;
  for (const mpq_class& cost : costs) {
    rates_.push_back(units_of(cost.get_d()));
  }
  turn_ = rates_.back();
  rates_.pop_back();
}

double Sums::real_of(std::int64_t stored) const {
  if (summed_ != nullptr && summed_->is_real()) {
    return real_of_key(stored);
  }
  return static_cast<double>(stored) / std::pow(10.0, summed_ != nullptr ? summed_->decimals() : 0);
}

SignedWide Sums::units_of(double real) const {
  const double size =
      std::max(std::ceil(std::ldexp(std::abs(real), root_bits_)), real != 0 ? 1.0 : 0.0);
  return static_cast<SignedWide>(std::copysign(size, real));
}

SignedWide Sums::cell_of(std::int64_t stored) const {
  if (!cells_add_) {
    return 0;
  }
  return is_real_ ? units_of(real_of(stored)) : stored * cell_rate_;
}

SignedWide Sums::move_of(std::size_t step, Index jump, std::int64_t from, std::int64_t to) const {
  if (!is_distance_) {
    return rates_[step];
  }
  return is_real_ ? units_of(length_of(grid_->steps()[step]) * static_cast<double>(jump) *
                             ((real_of(from) / 2) + (real_of(to) / 2)))
                  : (SignedWide{from} + to) * jump * rates_[step];
}

SignedWide Sums::move(Position from, Position to, std::size_t step, bool turns) const {
  const SignedWide turn = turns ? turn_ : 0;
  if (!is_distance_) {
    return turn + rates_[step];
  }
  const Step one = grid_->steps()[step];
  const Index jump =
      one.rows != 0 ? (to.row - from.row) / one.rows : (to.col - from.col) / one.cols;
  return turn + move_of(step, jump, stored(from), stored(to));
}

Extent Sums::stored_values(Of which) const {
  if (summed_ == nullptr || which == Of::all) {
    return summed_ == nullptr ? Extent{1, 1, 1} : Extent{summed_->least(), summed_->greatest(), 1};
  }
  Span range{INT64_MAX, INT64_MIN};
  SignedWide divisor = is_real_ ? 1 : 0;
  GridStorage::for_each_block(*grid_, [&](RowBlock& block) {
    const Index top = block.origin().row;
    for (const auto& [end, is_lone] : {std::pair(grid_->start(), !grid_->has_several_starts()),
                                       {grid_->goal(), !grid_->has_several_goals()}}) {
      if (which != Of::unblocked && is_lone && Span{0, block.rows() - 1}.contains(end.row - top)) {
        block.set(end.row - top, end.col, {Rule::blocked});
      }
    }
    for (Index row = 0; row < block.rows(); ++row) {
      std::visit(
          [&](const auto& list) {
            include_open(std::span(list.data() + ((top + row) * block.cols()),
                                   static_cast<std::size_t>(block.cols())),
                         block.bits(Plane::blocked, row), range, divisor);
          },
          summed_->values());
    }
  });
  return range.first <= range.last ? Extent{range.first, range.last, divisor} : Extent{};
}

Extent Sums::cells(Of which) const {
  if (!cells_add_) {
    return {};
  }
  const Extent values = stored_values(which);
  const auto added = [this](SignedWide value) { return cell_of(static_cast<std::int64_t>(value)); };
  return {added(values.least), added(values.greatest), values.divisor * cell_rate_};
}

RoundedRates Sums::rounded() const {
  const bool has_keys = summed_ != nullptr && summed_->is_real();
  const double weight = is_real_ && !has_keys ? real_of(1) : 1;
  RoundedRates rates{summed_, 0, {}};
  if (cells_add_) {
    rates.cell = is_real_ ? weight : static_cast<double>(cell_rate_);
  }
  for (std::size_t step = 0; step < grid_->steps().size(); ++step) {
    const double rate = charges_moves() ? static_cast<double>(rates_[step]) : 0;
    if (is_distance_) {
      rates.steps.push_back({0, is_real_ ? length_of(grid_->steps()[step]) * weight / 2 : rate});
    } else {
      rates.steps.push_back({is_real_ ? std::ldexp(rate, -root_bits_) : rate, 0});
    }
  }
  return rates;
}

Extent Sums::moves(Of which) const {
  const Extent values = is_distance_ ? stored_values(which) : Extent{};
  const Index longest = is_distance_ ? longest_jump(*grid_) : 1;
  std::vector<SignedWide> added;
  SignedWide divisor = 0;
  for (std::size_t step = 0; step < rates_.size(); ++step) {
    for (const Index jump : {Index{1}, longest}) {
      for (const Index value :
           {static_cast<Index>(values.least), static_cast<Index>(values.greatest)}) {
        added.push_back(move_of(step, jump, value, value));
      }
    }
    divisor = common_divisor(divisor, rates_[step]);
  }
  const Extent extent =
      added.empty() ? Extent{} : Extent{std::ranges::min(added), std::ranges::max(added), divisor};
  return extent + Extent{std::min<SignedWide>(turn_, 0), std::max<SignedWide>(turn_, 0), turn_};
}

Amount Sums::amount(const mpz_class& units) const {
  if (is_exact()) {
    return {units, decimals_};
  }
  if (units != 0 || doubts_zero_) {
    require_digits(units.get_d(), error_);
  }
  return Amount::of_real(std::ldexp(units.get_d(), -root_bits_) / std::pow(10.0, decimals_));
}

}  // namespace pathcount::grid
