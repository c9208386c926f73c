#include "engine/jump/jump_kernel.hpp"

#include <bit>
#include <cstring>

#include "arith/arithmetic.hpp"

#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/jump/jump_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
static_assert(std::endian::native == std::endian::little, "eight lengths are read as one word");
constexpr Index group = 8;

template <class Word>
struct Sender {
  using Tag = hn::CappedTag<Word, 1>;
  hn::Vec<Tag> modulus;

  HWY_INLINE void add(Word* to, hn::Vec<Tag> paths) const {
    const auto sum = hn::Add(hn::LoadU(Tag{}, to), paths);
    const auto less = hn::Sub(sum, modulus);
    if constexpr (sizeof(Word) == 4) {
      hn::StoreU(hn::Min(sum, less), Tag{}, to);
    } else {
      const hn::RebindToSigned<Tag> with_sign;
      const auto wrapped = hn::Lt(hn::BitCast(with_sign, less), hn::Zero(with_sign));
      hn::StoreU(hn::IfThenElse(hn::RebindMask(Tag{}, wrapped), sum, less), Tag{}, to);
    }
  }

  HWY_INLINE void send(std::uint64_t lengths, Word* const* below, Word* here, Index col) const {
    const std::uint64_t length = lengths & 255U;
    const auto paths = hn::LoadU(Tag{}, here);
    add(here + length, paths);
    add(below[length] + col, paths);
  }
};

template <class Word>
HWY_INLINE std::string_view scatter_pair(Word modulus, const TwoRows rows, Word* const* ring) {
  const arith::ModularArithmetic<Word> arithmetic{modulus};
  const Sender<Word> sender{hn::Set(typename Sender<Word>::Tag{}, modulus)};
  const auto& [upper_moves, lower_moves] = *rows.moves;
  const std::uint8_t* const upper_lengths = upper_moves.right();
  const std::uint8_t* const lower_lengths = lower_moves.right();
  Word* below[ring_reach + 2];
  std::copy_n(ring, ring_reach + 2, below);

  scatter(arithmetic, upper_moves, ring, {0, two_rows_lag - 1});
  Index col = two_rows_lag;
  for (; col + group <= rows.cols; col += group) {
    __builtin_prefetch(rows.upcoming + (2 * col));
    const Index behind = col - two_rows_lag;
    std::uint64_t upper_group = 0;
    std::uint64_t lower_group = 0;
    std::memcpy(&upper_group, upper_lengths + col, group);
    std::memcpy(&lower_group, lower_lengths + behind, group);
    Word* const upper = below[0] + col;
    Word* const lower = below[1] + behind;
#pragma GCC unroll 8
    for (Index cell = 0; cell < group; ++cell) {
      sender.send(upper_group >> (8 * cell), below, upper + cell, col + cell);
      sender.send(lower_group >> (8 * cell), below + 1, lower + cell, behind + cell);
    }
  }
  scatter(arithmetic, upper_moves, ring, {col, rows.cols - 1});
  scatter(arithmetic, lower_moves, ring + 1, {col - two_rows_lag, rows.cols - 1});
  return hwy::TargetName(HWY_TARGET);
}

}  // namespace

std::string_view scatter_narrow(std::uint32_t modulus, const TwoRows& rows,
                                std::uint32_t* const* below) {
  return scatter_pair(modulus, rows, below);
}

std::string_view scatter_wide(std::uint64_t modulus, const TwoRows& rows,
                              std::uint64_t* const* below) {
  return scatter_pair(modulus, rows, below);
}

}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

std::string_view scatter_two_rows(std::uint32_t modulus, const TwoRows& rows,
                                  std::uint32_t* const* below) {
  return PATHCOUNT_DISPATCH(scatter_narrow)(modulus, rows, below);
}

std::string_view scatter_two_rows(std::uint64_t modulus, const TwoRows& rows,
                                  std::uint64_t* const* below) {
  return PATHCOUNT_DISPATCH(scatter_wide)(modulus, rows, below);
}

}  // namespace pathcount::engine
#endif
