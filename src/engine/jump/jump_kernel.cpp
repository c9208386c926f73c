#include "engine/jump/jump_kernel.hpp"

#include <bit>
#include <utility>
#include <vector>

#include "engine/jump/lengths.hpp"
#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/jump/jump_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The ring's part of a piece of this many columns stays in the first-level cache.
constexpr Index piece = 512;
/// The cells that are sent down at once, and how far that is behind the chain.
constexpr Index group = jump_margin;
constexpr Index lag = 2 * group;

template <class Word>
class JumpPieces {
  using Tag = hn::CappedTag<Word, group>;
  using Words = hn::Vec<Tag>;
  static constexpr Index lanes = hn::MaxLanes(Tag{});
  static constexpr bool is_narrow = sizeof(Word) == 4;

 public:
  /// What a row's jumps carry from one piece into the next.
  using Carried = std::array<Word, group>;

  explicit JumpPieces(Word modulus)
      : modulus_(modulus),
        shift_(std::max(static_cast<int>(std::bit_width(modulus)) - 3, 0)),
        reciprocal_(is_narrow ? static_cast<Word>((std::uint64_t{1} << (shift_ + 17)) / modulus)
                              : 0) {}

  HWY_NOINLINE void sweep(const grid::RowBlock& block, Index row, Span cols, Word* const* ring,
                          Carried& carried) {
    const Index width = (cols.size() + group - 1) / group * group;
    read_lengths(block, row, cols, lengths_);
    forbid_moves(block, row, cols, grid::Plane::no_right, lengths_);
    std::fill(lengths_ + cols.size(), lengths_ + width, 0);
    if (cols.last + piece < block.cols()) {
      for (Index ahead = 0; ahead < piece; ahead += 64) {
        __builtin_prefetch(block.jumps(row) + cols.last + ahead, 0, 2);
      }
    }
    Word* const arrived = ring[0];
    for (Index col = 0; col < width; ++col) {
      sums_[col] = std::exchange(arrived[col], 0);
    }
    std::fill_n(sums_ + width, group, 0);
    for (Index col = 0; col < group; ++col) {
      add(sums_[col], carried[static_cast<std::size_t>(col)], modulus_);
    }

    const Word modulus = modulus_;
    for (Index col = 0; col < width + lag; col += group) {
      if (col < width) {
        chain(col, modulus, std::make_integer_sequence<Index, group>{});
      }
      if (col >= lag) {
        send_down(col - lag, ring, modulus);
      }
    }
    reduce(width, carried.data());
  }

 private:
  /// A path enters a row's piece once, so no sum has more than piece + 2 * group residues in it.
  /// Narrow ones therefore need no reduction on the way.
  static HWY_INLINE void add(std::uint64_t& sum, std::uint64_t term, Word modulus) {
    sum += term;
    if constexpr (!is_narrow) {
      sum = std::min(sum, sum - modulus);
    }
  }

  /// A cell with no move doubles itself, which does no harm since it sends nothing down either.
  template <Index... Cell>
  HWY_INLINE void chain(Index col, Word modulus, std::integer_sequence<Index, Cell...> /*cells*/) {
    std::uint64_t* const sums = sums_ + col;
    const std::uint8_t* const lengths = lengths_ + col;
    (add(sums[Cell + lengths[Cell]], sums[Cell], modulus), ...);
  }

  /// A narrow sum is under 2^11 moduli, so its top 14 bits give the quotient, or one less.
  HWY_INLINE void reduce(Index col, Word* HWY_RESTRICT residues) const {
    const std::uint64_t* HWY_RESTRICT const sums = sums_ + col;
    if constexpr (is_narrow) {
#if HWY_TARGET == HWY_SCALAR
      for (Index cell = 0; cell < group; ++cell) {
        const Word quotient = (static_cast<Word>(sums[cell] >> shift_) * reciprocal_) >> 17U;
        const Word rest = static_cast<Word>(sums[cell]) - (quotient * modulus_);
        residues[cell] = std::min<Word>(rest, rest - modulus_);
      }
#else
      const Tag tag;
      const hn::Repartition<std::uint64_t, Tag> wide;
      const Words modulus = hn::Set(tag, modulus_);
      for (Index cell = 0; cell < group; cell += lanes) {
        const auto first = hn::Load(wide, sums + cell);
        const auto second = hn::Load(wide, sums + cell + (lanes / 2));
        const Words low = hn::ConcatEven(tag, hn::BitCast(tag, second), hn::BitCast(tag, first));
        const Words top = hn::ConcatEven(tag, hn::BitCast(tag, hn::ShiftRightSame(second, shift_)),
                                         hn::BitCast(tag, hn::ShiftRightSame(first, shift_)));
        const Words quotient = hn::ShiftRight<17>(hn::Mul(top, hn::Set(tag, reciprocal_)));
        const Words rest = hn::Sub(low, hn::Mul(quotient, modulus));
        hn::StoreU(hn::Min(rest, hn::Sub(rest, modulus)), tag, residues + cell);
      }
#endif
    } else {
      std::copy_n(sums, group, residues);
    }
  }

  static HWY_INLINE void add_at(Word* to, Words term, Words modulus) {
    const Words sum = hn::Add(hn::LoadU(Tag{}, to), term);
    const Words less = hn::Sub(sum, modulus);
    if constexpr (is_narrow) {
      hn::StoreU(hn::Min(sum, less), Tag{}, to);
    } else {  // AVX2 has no 64-bit minimum.
      const hn::RebindToSigned<Tag> with_sign;
      const auto wrapped = hn::Lt(hn::BitCast(with_sign, less), hn::Zero(with_sign));
      hn::StoreU(hn::IfThenElse(hn::RebindMask(Tag{}, wrapped), sum, less), Tag{}, to);
    }
  }

  HWY_INLINE void send_down(Index col, Word* const* ring, Word modulus) const {
    const Tag tag;
    alignas(64) Word residues[group];
    reduce(col, residues);
    for (Index cell = 0; cell < group; cell += lanes) {
      const Words paths = hn::Load(tag, residues + cell);
      if constexpr (lanes == 1) {
        const std::uint8_t length = lengths_[col + cell];
        add_at(ring[length] + col + cell, length == 0 ? hn::Zero(tag) : paths,
               hn::Set(tag, modulus));
        continue;
      }
      const auto bytes = hn::LoadU(hn::Rebind<std::uint8_t, Tag>{}, lengths_ + col + cell);
      const auto narrow_lengths = hn::PromoteTo(hn::Rebind<std::uint32_t, Tag>{}, bytes);
      Words lengths;
      if constexpr (is_narrow) {
        lengths = narrow_lengths;
      } else {
        lengths = hn::PromoteTo(tag, narrow_lengths);
      }
      HWY_UNROLL(9)
      for (Word length = 1; length <= ring_reach; ++length) {
        add_at(ring[length] + col + cell,
               hn::IfThenElseZero(hn::Eq(lengths, hn::Set(tag, length)), paths),
               hn::Set(tag, modulus));
      }
    }
  }

  Word modulus_;
  int shift_;
  Word reciprocal_;
  alignas(64) std::uint64_t sums_[piece + group] = {};
  alignas(64) std::uint8_t lengths_[piece] = {};
};

template <class Word>
std::string_view sweep_pieces(Word modulus, const JumpRows<Word>& rows) {
  const grid::RowBlock& block = *rows.block;
  JumpPieces<Word> pieces(modulus);
  std::vector<typename JumpPieces<Word>::Carried> carried(static_cast<std::size_t>(rows.rows));
  for (Index first = 0; first < block.cols(); first += piece) {
    const Span cols{first, std::min(first + piece, block.cols()) - 1};
    if (rows.turn != nullptr) {
      rows.turn->wait_for(block.origin().col + cols.last + 1 + jump_margin);
    }
    // Twice round the ring, so that any row's part of it is consecutive.
    constexpr std::size_t size = ring_reach + 1;
    Word* ring[2 * size];
    for (std::size_t slot = 0; slot < 2 * size; ++slot) {
      ring[slot] = rows.ring[slot % size] + first;
    }
    for (std::size_t row = 0; row < carried.size(); ++row) {
      pieces.sweep(block, rows.first_row + static_cast<Index>(row), cols, ring + (row % size),
                   carried[row]);
    }
    if (rows.turn != nullptr) {
      rows.turn->publish(block.origin().col + cols.last + 1);
    }
  }
  return hwy::TargetName(HWY_TARGET);
}

}  // namespace

std::string_view sweep_narrow_jumps(std::uint32_t modulus, const JumpRows<std::uint32_t>& rows) {
  return sweep_pieces(modulus, rows);
}

std::string_view sweep_wide_jumps(std::uint64_t modulus, const JumpRows<std::uint64_t>& rows) {
  return sweep_pieces(modulus, rows);
}

}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

std::string_view sweep_jump_rows(std::uint32_t modulus, const JumpRows<std::uint32_t>& rows) {
  return PATHCOUNT_DISPATCH(sweep_narrow_jumps)(modulus, rows);
}

std::string_view sweep_jump_rows(std::uint64_t modulus, const JumpRows<std::uint64_t>& rows) {
  return PATHCOUNT_DISPATCH(sweep_wide_jumps)(modulus, rows);
}

}  // namespace pathcount::engine
#endif
