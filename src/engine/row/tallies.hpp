// The values of the row sweep, in arrays of the narrowest numbers that hold them exactly.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "arith/wide.hpp"
#include "engine/aligned_vector.hpp"
#include "engine/attempt.hpp"
#include "engine/row/row_kernel.hpp"

namespace pathcount::engine {

/// Some paths: their least sum, and the residue of the number that have it.
struct Tally {
  bool has_paths = false;
  arith::SignedWide sum = 0;
  std::uint64_t count = 0;
};

class Tallies {
 public:
  /// No kernel takes the huge.
  enum class Width : std::uint8_t { narrow, wide, huge };

  static Width width_for(std::uint64_t modulus, double greatest_sum) {
    if (greatest_sum >= 0x1p52) {
      return Width::huge;
    }
    return greatest_sum < 0x1p24 && modulus <= largest_narrow_modulus ? Width::narrow : Width::wide;
  }

  /// All without paths. A modulus of 0 means that there are no counts.
  Tallies(Index size, bool has_sums, std::uint64_t modulus, Width width);

  [[nodiscard]] Width width() const { return width_; }
  void widen(Width width);
  [[nodiscard]] Index size() const { return size_; }

  [[nodiscard]] Tally get(Index at) const;
  void put(Index at, const Tally& tally);
  void clear(Index first, Index count);

  [[nodiscard]] Tally one() const { return {true, 0, modulus_ > 1 ? 1U : 0U}; }
  /// From a kernel's numbers, of which it ignores the one that it does not hold.
  [[nodiscard]] Tally of(double sum, std::uint64_t count) const;
  void add(Tally& total, const Tally& more) const {
    if (more.has_paths && (!total.has_paths || more.sum < total.sum)) {
      total = more;
    } else if (more.has_paths && more.sum == total.sum) {
      total.count += more.count;
      total.count = std::min(total.count, total.count - modulus_);
    }
  }

  /// Null unless they are floats, and there are no counts.
  float* only_narrow_sums() {
    return narrow_sums_.empty() || modulus_ != 0 ? nullptr : narrow_sums_.data();
  }

  /// Calls use(piece) with a piece that points at the arrays. The width must not be huge.
  template <class Use>
  auto with_piece(const Use& use) {
    return width_ == Width::narrow ? use(piece_of(narrow_sums_, narrow_counts_))
                                   : use(piece_of(wide_sums_, wide_counts_));
  }

 private:
  template <class Real, class Word>
  RowPiece<Real, Word> piece_of(AlignedVector<Real>& sums, AlignedVector<Word>& counts) const {
    return {.sums = has_sums_ ? sums.data() : nullptr,
            .counts = modulus_ != 0 ? counts.data() : nullptr,
            .modulus = static_cast<Word>(modulus_)};
  }

  Index size_;
  bool has_sums_;
  std::uint64_t modulus_;
  Width width_;
  /// Those not in use are empty.
  AlignedVector<float> narrow_sums_;
  AlignedVector<double> wide_sums_;
  AlignedVector<Tally> huge_;
  AlignedVector<std::uint32_t> narrow_counts_;
  AlignedVector<std::uint64_t> wide_counts_;
};

}  // namespace pathcount::engine
