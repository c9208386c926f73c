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

#include "engine/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr Index piece = jump_margin;
constexpr Index rows_at_once = 8;
/// The cells that are reduced at once. Those that a jump can reach beyond a piece are one group.
constexpr Index group = 16;

template <class Word>
class JumpPieces {
  using Tag = hn::CappedTag<Word, group>;
  using Words = hn::Vec<Tag>;
  static constexpr Index lanes = hn::MaxLanes(Tag{});
  static constexpr bool is_narrow = sizeof(Word) == 4;

 public:
  JumpPieces(Word modulus, const JumpRows<Word>& rows)
      : rows_(&rows),
        pieces_((rows.block->cols() + piece - 1) / piece),
        carried_(static_cast<std::size_t>(rows.rows * group)),
        modulus_(modulus),
        shift_(std::max(static_cast<int>(std::bit_width(modulus)) - 3, 0)),
        reciprocal_(is_narrow ? static_cast<Word>((std::uint64_t{1} << (shift_ + 17)) / modulus)
                              : 0) {
    std::copy(rows.ring.begin(), rows.ring.end(),
              std::copy(rows.ring.begin(), rows.ring.end(), twice_round_.begin()));
  }

  [[nodiscard]] Index pieces() const { return pieces_; }

  /// Row r takes its piece p at stage r + p. This does one stage of the rows from `first` on.
  HWY_NOINLINE void sweep(Index first, Index stage) {
    const Span rows{std::max(first, stage - pieces_ + 1),
                    std::min({first + rows_at_once - 1, rows_->rows - 1, stage})};
    for (Index row = rows.first; row <= rows.last; ++row) {
      take(row, (stage - row) * piece, work_[row - first]);
    }
    const Word modulus = modulus_;
    if (rows.size() == rows_at_once) {
      HWY_UNROLL(2)
      for (Index col = 0; col < piece; ++col) {
        chain(col, modulus, std::make_integer_sequence<Index, rows_at_once>{});
      }
    } else {
      for (Index row = rows.first; row <= rows.last; ++row) {
        for (Index col = 0, cols = width_from((stage - row) * piece); col < cols; ++col) {
          send_right(work_[row - first], col, modulus);
        }
      }
    }
    for (Index row = rows.first; row <= rows.last; ++row) {
      finish(row, (stage - row) * piece, work_[row - first]);
    }
  }

 private:
  struct alignas(64) Work {
    std::uint64_t sums[piece + group];
    std::uint8_t lengths[piece];
  };

  [[nodiscard]] HWY_INLINE Index width_from(Index col) const {
    return std::min(piece, rows_->block->cols() - col);
  }

  HWY_INLINE void take(Index row, Index col, Work& work) {
    const grid::RowBlock& block = *rows_->block;
    const Index in_block = rows_->first_row + row;
    // A row of jumps is padded to a multiple of 64.
    const std::uint8_t* const jumps = block.jumps(in_block) + col;
    __builtin_prefetch(jumps + (2 * piece));
    const hn::CappedTag<std::uint8_t, piece> bytes;
    for (Index cell = 0; cell < piece; cell += hn::MaxLanes(bytes)) {
      hn::Store(hn::Max(hn::LoadU(bytes, jumps + cell), hn::Set(bytes, 1)), bytes,
                work.lengths + cell);
    }
    const Span cols{col, col + width_from(col) - 1};
    forbid_moves(block, in_block, cols, grid::Plane::blocked, work.lengths);
    forbid_moves(block, in_block, cols, grid::Plane::no_right, work.lengths);
    std::fill(work.lengths + cols.size(), work.lengths + piece, 0);

    Word* const arrived = rows_->ring[static_cast<std::size_t>(row % (ring_reach + 1))] + col;
    for (Index cell = 0; cell < group; cell += lanes) {
      add_at(arrived + cell, hn::LoadU(Tag{}, carried_.data() + (row * group) + cell),
             hn::Set(Tag{}, modulus_));
    }
    const hn::CappedTag<std::uint64_t, 8> wide;
    for (Index cell = 0; cell < piece; cell += hn::MaxLanes(wide)) {
      const hn::Rebind<Word, decltype(wide)> words;
      if constexpr (is_narrow) {
        hn::Store(hn::PromoteTo(wide, hn::LoadU(words, arrived + cell)), wide, work.sums + cell);
      } else {
        hn::Store(hn::LoadU(words, arrived + cell), wide, work.sums + cell);
      }
    }
    for (Index cell = 0; cell < piece; cell += lanes) {
      hn::StoreU(hn::Zero(Tag{}), Tag{}, arrived + cell);
    }
    for (Index cell = piece; cell < piece + group; cell += hn::MaxLanes(wide)) {
      hn::Store(hn::Zero(wide), wide, work.sums + cell);
    }
  }

  HWY_INLINE void finish(Index row, Index col, const Work& work) {
    Word* below[ring_reach + 1];
    below[0] = nowhere_;
    for (std::size_t length = 1; length <= ring_reach; ++length) {
      below[length] = twice_round_[static_cast<std::size_t>(row % (ring_reach + 1)) + length] + col;
    }
    for (Index cell = 0, cols = width_from(col); cell < cols; cell += group) {
      send_down(work, cell, below);
    }
    reduce(work.sums + piece, carried_.data() + (row * group));
  }

  /// A path enters a piece once, so no sum holds more than `piece` residues, and narrow ones need
  /// no reduction on the way. A cell with no move doubles itself, but sends nothing down either.
  static HWY_INLINE void send_right(Work& work, Index col, Word modulus) {
    std::uint64_t& sum = work.sums[col + work.lengths[col]];
    sum += work.sums[col];
    if constexpr (!is_narrow) {
      sum = std::min(sum, sum - modulus);
    }
  }

  template <Index... Row>
  HWY_INLINE void chain(Index col, Word modulus, std::integer_sequence<Index, Row...> /*rows*/) {
    (send_right(work_[Row], col, modulus), ...);
  }

  /// A narrow sum is under 2^11 moduli, so its top 14 bits give the quotient, or one less.
  HWY_INLINE void reduce(const std::uint64_t* sums, Word* residues) const {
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

  template <class Vector>
  static HWY_INLINE void add_at(Word* to, Vector term, Vector modulus) {
    const hn::DFromV<Vector> tag;
    hn::StoreU(add_residues(tag, hn::LoadU(tag, to), term, modulus), tag, to);
  }

  /// below[d] is the piece's part of the row d further down.
  HWY_INLINE void send_down(const Work& work, Index first, Word* const* below) const {
    alignas(64) Word residues[group];
    reduce(work.sums + first, residues);
    if constexpr (is_narrow && lanes >= 8) {
      const Tag tag;
      const Words modulus = hn::Set(tag, modulus_);
      for (Index cell = 0; cell < group; cell += lanes) {
        const Words paths = hn::Load(tag, residues + cell);
        const Words lengths = hn::PromoteTo(
            tag, hn::LoadU(hn::Rebind<std::uint8_t, Tag>{}, work.lengths + first + cell));
        HWY_UNROLL(9)
        for (Word length = 1; length <= ring_reach; ++length) {
          add_at(below[length] + first + cell,
                 hn::IfThenElseZero(hn::Eq(lengths, hn::Set(tag, length)), paths), modulus);
        }
      }
    } else {
      // With fewer or wider lanes, one addition a cell is less work than nine a vector.
      const hn::CappedTag<Word, 1> one;
      const auto modulus = hn::Set(one, modulus_);
      HWY_UNROLL(16)
      for (Index cell = 0; cell < group; ++cell) {
        add_at(below[work.lengths[first + cell]] + first + cell, hn::LoadU(one, residues + cell),
               modulus);
      }
    }
  }

  const JumpRows<Word>* rows_;
  /// So that any row's part of the ring is consecutive.
  std::array<Word*, 2 * (std::size_t{ring_reach} + 1)> twice_round_{};
  Index pieces_;
  /// For each row, the group that its jumps carry from one piece into the next.
  std::vector<Word> carried_;
  Word modulus_;
  int shift_;
  Word reciprocal_;
  Work work_[rows_at_once] = {};
  /// Where cells with no move send their paths.
  Word nowhere_[piece] = {};
};

template <class Word>
std::string_view sweep_pieces(Word modulus, const JumpRows<Word>& rows) {
  JumpPieces<Word> pieces(modulus, rows);
  const Index left = rows.block->origin().col;
  // Some rows take this many stages before the next do, while their part of the ring is cached.
  constexpr Index batch = 8;
  for (Index stage = 0; stage < rows.rows + pieces.pieces() - 1; stage += batch) {
    if (rows.turn != nullptr) {
      rows.turn->wait_for(left + ((stage + batch) * piece));
    }
    const Index first_unfinished = std::max<Index>(stage - pieces.pieces() + 1, 0);
    for (Index first = first_unfinished / rows_at_once * rows_at_once;
         first < std::min(rows.rows, stage + batch); first += rows_at_once) {
      for (Index each = stage; each < stage + batch; ++each) {
        pieces.sweep(first, each);
      }
    }
    if (const Index done = stage + batch - rows.rows + 1; rows.turn != nullptr && done > 0) {
      rows.turn->publish(left + std::min(done * piece, rows.block->cols()));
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
