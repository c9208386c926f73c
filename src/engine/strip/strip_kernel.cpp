#include "engine/strip/strip_kernel.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/strip/strip_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
static_assert(std::endian::native == std::endian::little, "bit planes are read at byte offsets");

/// What the two arithmetics share: lanes of one width, chosen between by the sign of a flag.
template <class Lane>
struct LaneOps {
  using Tag = hn::CappedTag<Lane, 64 / sizeof(Lane)>;
  using Flag = hwy::MakeSigned<Lane>;
  using FlagTag = hn::RebindToSigned<Tag>;
  using Flags = hn::Vec<FlagTag>;
  using Order = decltype(hn::SetTableIndices(Tag{}, static_cast<const Flag*>(nullptr)));
  static constexpr auto lanes = static_cast<Index>(hn::MaxLanes(Tag{}));

  static HWY_INLINE hn::Vec<Tag> pick(Flags flags, hn::Vec<Tag> if_negative, hn::Vec<Tag> other) {
    const FlagTag tag;
    // One instruction where there is a blend. On SSSE3, Highway 1.0.3 gets this operation wrong
    // unless all of a flag's bits are equal.
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4
    return hn::BitCast(Tag{}, hn::IfNegativeThenElse(flags, hn::BitCast(tag, if_negative),
                                                     hn::BitCast(tag, other)));
#else
    return hn::IfThenElse(hn::RebindMask(Tag{}, hn::Lt(flags, hn::Zero(tag))), if_negative, other);
#endif
  }
  static HWY_INLINE hn::Vec<Tag> with_first(hn::Vec<Tag> values, Lane first) {
    return hn::IfThenElse(hn::FirstN(Tag{}, 1), hn::Set(Tag{}, first), values);
  }
};

template <class Word>
struct ModularLanes : LaneOps<Word> {
  using Ops = LaneOps<Word>;
  using Value = Word;
  using Values = hn::Vec<typename Ops::Tag>;
  Values modulus;
  /// Hidden from the compiler, which would turn a blend with a known 0 into two instructions.
  Values nothing = hn::Zero(typename Ops::Tag{});

  [[nodiscard]] HWY_INLINE Values zero() const { return nothing; }
  [[nodiscard]] HWY_INLINE Values add(Values left, Values right) const {
    const Values sum = hn::Add(left, right);
    const Values less = hn::Sub(sum, modulus);
    if constexpr (sizeof(Word) == 4) {
      return hn::Min(sum, less);
    } else {  // AVX2 has no 64-bit minimum.
      return Ops::pick(hn::BitCast(typename Ops::FlagTag{}, less), sum, less);
    }
  }
  static HWY_INLINE Values normalised(Values values) { return values; }
  /// Moves the lanes by `order`, hands lane 0 out, and puts `in` there.
  static HWY_INLINE Values shift(Values values, typename Ops::Order order, const Value& in,
                                 Value& out) {
    const Values moved = hn::TableLookupLanes(values, order);
    const Values entered = Ops::with_first(moved, in);
    out = hn::GetLane(moved);
    return entered;
  }
};

/// Scaled<double> in lanes. Mantissas are normalised only every 32 steps, so they stay below 2^289.
struct ScaledLanes : LaneOps<double> {
  using Value = arith::Scaled<double>;
  struct Values {
    hn::Vec<Tag> mantissa;
    hn::Vec<Tag> exponent;
  };

  static HWY_INLINE Values zero() {
    return {hn::Zero(Tag{}), hn::Set(Tag{}, Value::zero_exponent)};
  }
  /// Both terms are scaled by exact powers of two, so this rounds once, fused or not. A term whose
  /// scale is below a double's range is dropped: it is under 2^-700 of the other.
  static HWY_INLINE Values add(Values left, Values right) {
    const auto exponent = hn::Max(left.exponent, right.exponent);
    const auto bias = hn::Sub(hn::Set(Tag{}, 0x1p52 + 1023), exponent);
    return {
        hn::MulAdd(left.mantissa, scale(left, bias), hn::Mul(right.mantissa, scale(right, bias))),
        exponent};
  }
  static HWY_INLINE Values pick(Flags flags, Values if_negative, Values other) {
    return {LaneOps::pick(flags, if_negative.mantissa, other.mantissa),
            LaneOps::pick(flags, if_negative.exponent, other.exponent)};
  }
  static HWY_INLINE Values normalised(Values values) {
    const Tag tag;
    const auto large = hn::Ge(values.mantissa, hn::Set(tag, Value::radix));
    return {hn::IfThenElse(large, hn::Mul(values.mantissa, hn::Set(tag, Value::inverse_radix)),
                           values.mantissa),
            hn::Add(values.exponent, hn::IfThenElseZero(large, hn::Set(tag, Value::unit)))};
  }
  static HWY_INLINE Values shift(Values values, Order order, Value in, Value& out) {
    const Values moved{hn::TableLookupLanes(values.mantissa, order),
                       hn::TableLookupLanes(values.exponent, order)};
    const Values leaving = normalised(moved);
    out = {hn::GetLane(leaving.mantissa), hn::GetLane(leaving.exponent)};
    return {with_first(moved.mantissa, in.mantissa), with_first(moved.exponent, in.exponent)};
  }

 private:
  /// A whole number added to 2^52 stands in the low bits, and shifts into the exponent field.
  static HWY_INLINE hn::Vec<Tag> scale(Values values, hn::Vec<Tag> bias) {
    const auto field = hn::Max(hn::Add(values.exponent, bias), hn::Set(Tag{}, 0x1p52));
    return hn::BitCast(Tag{}, hn::ShiftLeft<52>(hn::BitCast(hn::RebindToUnsigned<Tag>{}, field)));
  }
};

/// `PlaneCount` says how many of blocked, straight, no_right and no_down are read: 1, 2 or 4.
template <class Lanes, std::size_t PlaneCount>
class StripSweeper {
  using Value = typename Lanes::Value;
  using Values = typename Lanes::Values;
  using Flag = typename Lanes::Flag;
  static constexpr Index lanes = Lanes::lanes;
  /// As many registers as leave room for the flags: a row needs one value, or one a heading.
  static constexpr Index depth =
      std::min<Index>(64 / lanes, PlaneCount == 1 && std::is_integral_v<Value> ? 8 : 4);
  static constexpr Index height = lanes * depth;
  static constexpr Index word_steps = 32;
  static constexpr Index chunk_words = 16;
  static constexpr Index chunk_steps = chunk_words * word_steps;
  /// No processor follows 64 rows at once by itself.
  static constexpr Index prefetch_bytes = 2 * chunk_steps / 8;
  static constexpr Index lag = std::max(height, word_steps);
  static_assert(strip_row_multiple % depth == 0 && height + word_steps <= strip_margin);

  struct Front {
    Values right[depth];
    Values down[depth];
  };
  using Words = Flag[PlaneCount][height];

 public:
  /// Strips that advance together, chunk by chunk, so that the next thread need not wait for all.
  static constexpr Index batch_strips = 8;
  static constexpr Index batch_rows = batch_strips * height;

  StripSweeper(const Lanes& ops, const grid::RowBlock& block, Value* down)
      : ops_(ops), block_(&block), down_(down) {}

  void sweep(const KernelRows& batch) {
    const Index rows = batch.rows;
    const Index strips = (rows + height - 1) / height;
    const Index cols = block_->cols();
    for (Index strip = 0; strip < strips; ++strip) {
      for (Index k = 0; k < depth; ++k) {
        fronts_[strip].right[k] = fronts_[strip].down[k] = ops_.zero();
      }
    }
    for (Index end = chunk_steps, done = 0; done < cols; end += chunk_steps) {
      if (batch.waits != nullptr) {
        batch.waits->wait_for(block_->origin().col + end);
      }
      for (Index strip = 0; strip < strips; ++strip) {
        const Index strip_rows = std::min(height, rows - (strip * height));
        const Index strip_end = end - (strip * lag);
        advance(fronts_[strip], batch.first_row + (strip * height), strip_rows,
                {std::max<Index>(0, strip_end - chunk_steps),
                 std::min(strip_end, cols + padded(strip_rows)) - 1});
        done = strip_end - padded(strip_rows);
      }
      if (batch.publishes != nullptr && done > 0) {
        batch.publishes->publish(block_->origin().col + std::min(done, cols));
      }
    }
    std::fill_n(down_ + cols, word_steps, Value{});
  }

 private:
  /// Rows are added to fill the last lane. They are straight, so they hand down what they
  /// receive. That needs a PlaneCount above 1.
  static Index padded(Index rows) { return (rows + depth - 1) / depth * depth; }

  /// Bit t of a row's word is the cell that the row meets t steps on. Beside the block it holds
  /// other rows' bits, which is harmless: only 0 flows in from the left, and nothing flows back.
  void gather_words(Index first_row, Index rows, Index first_step, Index words) {
    for (std::size_t plane = 0; plane < PlaneCount; ++plane) {
      const auto* bits =
          reinterpret_cast<const char*>(block_->bits(static_cast<grid::Plane>(plane), first_row));
      const bool straight = static_cast<grid::Plane>(plane) == grid::Plane::straight;
      for (Index row = 0; (bits != nullptr || straight) && row < padded(rows); ++row) {
        const Index slot = ((row % depth) * lanes) + (row / depth);
        if (bits == nullptr || row >= rows) {
          for (Index word = 0; word < words; ++word) {
            words_[word][plane][slot] = straight && row >= rows ? -1 : 0;
          }
          continue;
        }
        const Index col = first_step - row;
        const char* from = bits + (row * static_cast<Index>(block_->stride()) * 8) + (col >> 3);
        __builtin_prefetch(from + prefetch_bytes);
        HWY_UNROLL(4)
        for (Index word = 0; word < words; ++word) {
          std::uint64_t window = 0;
          std::memcpy(&window, from + (word * 4), sizeof window);
          words_[word][plane][slot] = static_cast<Flag>(window >> (col & 7));
        }
      }
    }
  }

  static HWY_INLINE typename Lanes::Flags flags(const Words& words, grid::Plane plane, Index k,
                                                int shift) {
    const Flag* word = words[static_cast<std::size_t>(plane)] + (k * lanes);
    return hn::ShiftLeftSame(hn::Load(typename Lanes::FlagTag{}, word), shift);
  }

#if HWY_TARGET == HWY_AVX3
  /// A step waits for the one before. With each choice merged into an instruction as its mask,
  /// which Highway 1.0.3 cannot say, that takes three instructions and not five.
  static HWY_INLINE void step_by_masks(const Lanes& ops, const Words& words, Index k, int shift,
                                       Values above, Front& front) {
    const __m512i bit = _mm512_set1_epi32(static_cast<int>(1U << (31 - shift)));
    const auto& [blocked, straight] = words;
    const __mmask16 unblocked =
        _mm512_testn_epi32_mask(bit, _mm512_load_si512(blocked + (k * lanes)));
    const __mmask16 turning =
        _mm512_testn_epi32_mask(bit, _mm512_load_si512(straight + (k * lanes)));
    const __m512i left = front.right[k].raw;
    const __m512i right = _mm512_mask_add_epi32(left, turning, left, above.raw);
    const __m512i down = _mm512_mask_add_epi32(above.raw, turning, left, above.raw);
    front.right[k].raw =
        _mm512_maskz_min_epu32(unblocked, right, _mm512_sub_epi32(right, ops.modulus.raw));
    front.down[k].raw =
        _mm512_maskz_min_epu32(unblocked, down, _mm512_sub_epi32(down, ops.modulus.raw));
  }
#endif

  static HWY_INLINE void step_cell(const Lanes& ops, const Words& words, Index k, int shift,
                                   Values above, Front& front) {
#if HWY_TARGET == HWY_AVX3
    if constexpr (PlaneCount == 2 && sizeof(Value) == 4) {
      step_by_masks(ops, words, k, shift, above, front);
      return;
    }
#endif

    const Values left = PlaneCount == 1 ? front.down[k] : front.right[k];
    const Values sum =
        Lanes::pick(flags(words, grid::Plane::blocked, k, shift), ops.zero(), ops.add(left, above));
    Values right = sum;
    Values down = sum;
    if constexpr (PlaneCount == 4) {
      right = Lanes::pick(flags(words, grid::Plane::no_right, k, shift), ops.zero(), sum);
      down = Lanes::pick(flags(words, grid::Plane::no_down, k, shift), ops.zero(), sum);
    }
    if constexpr (PlaneCount > 1) {
      const auto straight = flags(words, grid::Plane::straight, k, shift);
      front.right[k] = Lanes::pick(straight, left, right);
      down = Lanes::pick(straight, above, down);
    }
    front.down[k] = down;
  }

  template <Index... K>
  static HWY_INLINE void step_front(const Lanes& ops, const Words& words, int shift, Values top,
                                    Front& front, std::integer_sequence<Index, K...> /*rows*/) {
    // From the last register to the first, so that each is read before it is replaced.
    (step_cell(ops, words, depth - 1 - K, shift,
               K == depth - 1 ? top : front.down[std::max<Index>(depth - 2 - K, 0)], front),
     ...);
  }

  template <Index... K>
  static HWY_INLINE Front normalised(const Front& front,
                                     std::integer_sequence<Index, K...> /*rows*/) {
    return {{(PlaneCount > 1 ? Lanes::normalised(front.right[K]) : front.down[K])...},
            {Lanes::normalised(front.down[K])...}};
  }

  HWY_NOINLINE void advance(Front& saved, Index first_row, Index real_rows, Span steps) {
    if (steps.size() == 0) {
      return;
    }
    const Index words = (steps.size() + word_steps - 1) / word_steps;
    gather_words(first_row, real_rows, steps.first, words);
    const Index rows = padded(real_rows);

    // Each lane takes from the one before it, and lane 0 receives the strip's last row.
    Flag sources[lanes];
    for (Index lane = 0; lane < lanes; ++lane) {
      sources[lane] = static_cast<Flag>((lane == 0 ? rows / depth : lane) - 1);
    }
    const auto order = hn::SetTableIndices(typename Lanes::Tag{}, sources);
    constexpr std::make_integer_sequence<Index, depth> registers;
    constexpr int sign_bit = (8 * sizeof(Flag)) - 1;
    const Lanes ops = ops_;
    Value* at = down_ + steps.first;
    Front front = normalised(saved, registers);
    for (Index word = 0; word < words; ++word) {
      for (int shift = sign_bit; shift > sign_bit - word_steps; --shift, ++at) {
        const Values top = Lanes::shift(front.down[depth - 1], order, *at, at[-rows]);
        step_front(ops, words_[word], shift, top, front, registers);
      }
      front = normalised(front, registers);
    }
    saved = front;
  }

  Lanes ops_;
  const grid::RowBlock* block_;
  Value* down_;
  /// The braces avoid an implicit constructor, which GCC would compile without NEON's options.
  Front fronts_[batch_strips] = {};
  alignas(64) Words words_[chunk_words] = {};
};

template <std::size_t PlaneCount, class Lanes>
void sweep_batches(const Lanes& ops, const KernelRows& rows, typename Lanes::Value* down) {
  using Sweeper = StripSweeper<Lanes, PlaneCount>;
  Sweeper sweeper(ops, *rows.block, down);
  for (Index done = 0; done < rows.rows; done += Sweeper::batch_rows) {
    sweeper.sweep(rows.part(done, Sweeper::batch_rows));
  }
}

template <class Lanes>
std::string_view sweep_in(const Lanes& ops, const KernelRows& rows, typename Lanes::Value* down) {
  if (rows.block->uses(grid::Plane::no_right) || rows.block->uses(grid::Plane::no_down)) {
    sweep_batches<4>(ops, rows, down);
  } else if (rows.block->uses(grid::Plane::straight)) {
    sweep_batches<2>(ops, rows, down);
  } else {
    // The kernel for straight cells takes 32 rows in the time of one, so it is given what it can.
    const Index rest = rows.rows % strip_row_multiple == 0 ? 0 : rows.rows % 32;
    const Index whole = rows.rows - rest;
    sweep_batches<1>(ops, rows.part(0, whole), down);
    if (rest > 0) {
      sweep_batches<2>(ops, rows.part(whole, rest), down);
    }
  }
  return hwy::TargetName(HWY_TARGET);
}

template <class Word>
std::string_view sweep_modulo(Word modulus, const KernelRows& rows, Word* down) {
  using Lanes = ModularLanes<Word>;
  return sweep_in(Lanes{{}, hn::Set(typename Lanes::Tag{}, modulus)}, rows, down);
}

std::string_view sweep_scaled(const KernelRows& rows, arith::Scaled<double>* down) {
  return sweep_in(ScaledLanes{}, rows, down);
}

}  // namespace
}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

std::string_view sweep_strips(const arith::ModularArithmetic<std::uint32_t>& arithmetic,
                              const KernelRows& rows, std::uint32_t* down) {
  return PATHCOUNT_DISPATCH(sweep_modulo<std::uint32_t>)(arithmetic.modulus, rows, down);
}

std::string_view sweep_strips(const arith::ModularArithmetic<std::uint64_t>& arithmetic,
                              const KernelRows& rows, std::uint64_t* down) {
  return PATHCOUNT_DISPATCH(sweep_modulo<std::uint64_t>)(arithmetic.modulus, rows, down);
}

std::string_view sweep_strips(const arith::ApproximateArithmetic<double>& /*arithmetic*/,
                              const KernelRows& rows, arith::Scaled<double>* down) {
  return PATHCOUNT_DISPATCH(sweep_scaled)(rows, down);
}

}  // namespace pathcount::engine
#endif
