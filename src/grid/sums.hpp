// What cells and moves add to a path's sum. Sums are whole numbers of one unit, in 128 bits, so
// they add without rounding and in any order.
//
// | The question has | The unit is | Sums are |
// | whole numbers and decimals | 10^-d | exact |
// | lengths such as sqrt 2 | 10^-d 2^-k | reals, but equal ones tie: each root is rounded once |
// | reals, or numbers too long for those | a power of 2 | reals |
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "arith/wide.hpp"
#include "grid/weights/packed_weights.hpp"

namespace pathcount::grid {

/// The value that the list gives each of the grid's steps, or else `usual`. Throws InputError if it
/// names a step twice, or one that the grid lacks. `name` is that of the condition.
std::vector<mpq_class> value_of_each_step(const Grid& grid, const std::vector<StepValue>& list,
                                          const char* name, int usual);

/// Throws LimitError unless this bound on a sum of reals is finite.
void require_finite_sum(double bound);
/// Throws LimitError if that error could spoil the first 9 digits of the sum.
void require_digits(double sum, double error);
/// Throws the InputError that says why the best paths by real sums are not counted.
[[noreturn]] void refuse_inexact_ties();

/// Some numbers lie from `least` to `greatest`, and are multiples of `divisor`.
struct Extent {
  arith::SignedWide least = 0;
  arith::SignedWide greatest = 0;
  arith::SignedWide divisor = 0;

  friend Extent operator+(const Extent& left, const Extent& right);
};

/// Sums in doubles, in some unit. A cell adds cell * w, where w is what weight_of gives, and a move
/// adds own + of_ends * (the w of both its ends). Turns are left out.
struct RoundedRates {
  struct OfStep {
    double own = 0;
    double of_ends = 0;
  };
  /// Null if every w is 1.
  const PackedWeights* weights = nullptr;
  double cell = 0;
  std::vector<OfStep> steps;

  /// Gives the w of the cell at row * cols + col.
  template <class Stored, bool AreKeys = false>
  struct WeightOf {
    const Stored* first = nullptr;

    double operator()(Index at) const {
      if constexpr (std::is_void_v<Stored>) {
        return 1;
      } else {
        return AreKeys ? real_of_key(first[at]) : static_cast<double>(first[at]);
      }
    }
    /// GCC would drop a call, which it takes to do nothing.
    [[gnu::always_inline]] void prefetch(Index at) const {
      if constexpr (!std::is_void_v<Stored>) {
        __builtin_prefetch(first + at);
      }
    }
  };

  /// Calls use(weight_of) with the one that fits the weights.
  template <class Use>
  auto with_weights(const Use& use) const {
    if (weights == nullptr) {
      return use(WeightOf<void>{});
    }
    if (weights->is_real()) {
      return use(WeightOf<std::int64_t, true>{
          std::get<platform::LargeArray<std::int64_t>>(weights->values()).data()});
    }
    return std::visit(
        [&]<class Integer>(const platform::LargeArray<Integer>& list) {
          return use(WeightOf<Integer>{list.data()});
        },
        weights->values());
  }
};

class Sums {
 public:
  /// Refers to the grid. No path that matters has more than `stops`. Throws InputError if the costs
  /// have no meaning, and LimitError if a sum could pass the largest real.
  Sums(const Grid& grid, double stops);

  [[nodiscard]] arith::SignedWide cell(Position at) const {
    const std::int64_t value = stored(at);
    return is_plain_ ? value : cell_of(value);
  }
  [[nodiscard]] bool charges_moves() const { return !rates_.empty(); }
  /// Only if it charges moves.
  [[nodiscard]] arith::SignedWide move(Position from, Position to, std::size_t step,
                                       bool turns) const;

  /// The cells that an extent covers. Only the first is known without looking at each.
  enum class Of : std::uint8_t { all, unblocked, unblocked_but_lone_ends };
  /// Of what a cell adds, and a move.
  [[nodiscard]] Extent cells(Of which) const;
  [[nodiscard]] Extent moves(Of which) const;

  [[nodiscard]] RoundedRates rounded() const;

  [[nodiscard]] bool is_exact() const { return !is_real_ && root_bits_ == 0; }
  /// Whether sums tie only if they are equal.
  [[nodiscard]] bool has_exact_ties() const { return has_exact_ties_; }
  /// If is_exact(), the unit is 10^-decimals.
  [[nodiscard]] int decimals() const { return decimals_; }
  /// Throws LimitError if a real sum is so small that it may have lost its digits.
  [[nodiscard]] Amount amount(const mpz_class& units) const;

 private:
  [[nodiscard]] std::int64_t stored(Position at) const {
    return summed_ == nullptr ? 1 : summed_->at(at);
  }
  [[nodiscard]] double real_of(std::int64_t stored) const;
  [[nodiscard]] arith::SignedWide units_of(double real) const;
  [[nodiscard]] arith::SignedWide cell_of(std::int64_t stored) const;
  [[nodiscard]] arith::SignedWide move_of(std::size_t step, Index jump, std::int64_t from,
                                          std::int64_t to) const;
  [[nodiscard]] Extent stored_values(Of which) const;
  /// False if sums could overflow. `largest` is the most that a move and its cell can add.
  bool scale_exactly(const std::vector<mpq_class>& costs, double largest, double stops);
  void scale_reals(const std::vector<mpq_class>& costs, double largest, double stops);

  const Grid* grid_;
  /// Null if every cell weighs 1.
  const PackedWeights* summed_;
  bool is_distance_;
  bool cells_add_;
  /// A cell adds its stored value.
  bool is_plain_ = false;
  bool is_real_ = false;
  bool has_exact_ties_ = true;
  int decimals_ = 0;
  /// The unit is 10^-decimals_ 2^-root_bits_, and root_bits_ may be negative for reals.
  int root_bits_ = 0;
  /// The units in 1 of a stored value.
  arith::SignedWide cell_rate_ = 1;
  /// What each step adds; under `distance`, for each 1 in the stored values of its ends.
  std::vector<arith::SignedWide> rates_;
  arith::SignedWide turn_ = 0;
  /// A sum's error in units, apart from that which is small beside the sum itself.
  double error_ = 0;
  /// Rounded terms that cancel can leave 0 in place of a small sum.
  bool doubts_zero_ = false;
};

}  // namespace pathcount::grid
