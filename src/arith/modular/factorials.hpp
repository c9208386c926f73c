// Ratios of factorials below 2^32, modulo any M, in memory that does not grow with them.
//
// The primes of M are taken out of every factor and counted apart, so that what is left has an
// inverse. A short ratio is multiplied out. A long one starts from the nearest checkpoints.
//
// Modulo a prime p, Wilson's theorem brings every factorial down to those below p / 2. The products
// between checkpoints are then the values of one polynomial at 0, 1, 2, ..., and shifting its
// sample points gives them all in O((n / spacing + spacing) log n): O(sqrt(n) log n) at best. Under
// any other modulus the checkpoints take one pass of O(n).
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "arith/modular/residues.hpp"
#include "job/monitor.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::arith {

/// How the factorials up to a limit are kept.
struct Checkpoints {
  /// No checkpoints: every ratio is multiplied out.
  static constexpr Index none = Index{1} << 33U;

  Checkpoints(std::uint64_t modulus, Index limit);

  /// The last factorial that a checkpoint may have to serve.
  [[nodiscard]] Index reach() const;
  [[nodiscard]] Index count() const { return reach() / spacing; }
  /// Whether they come from shifting sample points.
  [[nodiscard]] bool are_shifted() const {
    return is_prime && spacing >= 64 && spacing <= 4 * count();
  }

  std::uint64_t modulus;
  Index limit;
  bool is_prime;
  /// A power of two.
  Index spacing = none;
};

class ModularFactorials {
 public:
  /// above / below * each prime of M to its exponent. M has at most 15 primes.
  struct Fraction {
    std::uint64_t above = 1;
    std::uint64_t below = 1;
    std::array<Index, 15> exponents{};
  };

  ModularFactorials(const Checkpoints& checkpoints, job::Monitor& monitor);

  [[nodiscard]] const Residues& ring() const { return ring_; }
  [[nodiscard]] job::Monitor& monitor() const { return *monitor_; }

  /// Multiplies by to! / from!.
  void scale(Fraction& fraction, Index from, Index to) const {
    if (to == from + 1 && primes_.empty()) {
      fraction.above = ring_.multiply(fraction.above, static_cast<std::uint64_t>(to));
    } else if (from == to + 1 && primes_.empty()) {
      fraction.below = ring_.multiply(fraction.below, static_cast<std::uint64_t>(from));
    } else {
      scale_by_range(fraction, from, to);
    }
  }
  /// It is fastest with the largest part last.
  void scale_by_multinomial(Fraction& fraction, std::array<Index, 3> parts) const;

  /// The fraction times `below`. It must be a product of up to four binomials.
  [[nodiscard]] std::uint64_t numerator(const Fraction& fraction) const;

  /// C(a + b, a).
  [[nodiscard]] std::uint64_t binomial(Index a, Index b) const;

 private:
  struct Prime {
    std::uint32_t value;
    /// By Kummer's theorem, a prime's exponent in a binomial is below 32.
    std::array<std::uint64_t, 128> powers;
  };

  void scale_by_range(Fraction& fraction, Index from, Index to) const;
  /// The rest leave out the primes of M. This one is to! / from!, where from <= to.
  [[nodiscard]] std::uint64_t product(Index from, Index to) const;
  /// These multiply above / below by n!; the second only up to the checkpoints' reach.
  void look_up(Index n, std::uint64_t& above, std::uint64_t& below) const;
  void look_up_near(Index n, std::uint64_t& above, std::uint64_t& below) const;

  Checkpoints checkpoints_;
  Residues ring_;
  job::Monitor* monitor_;
  std::vector<Prime> primes_;
  std::vector<std::uint64_t> table_;
};

}  // namespace pathcount::arith
