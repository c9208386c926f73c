#include "engine/tile/tile_kernel.hpp"

#include <algorithm>
#include <utility>

#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/tile/tile_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint64_t, 8>;
using Digits = hn::Vec<Tag>;
constexpr std::size_t lanes = hn::MaxLanes(Tag{});
constexpr std::make_index_sequence<tile_side> along_tile;

/// For each byte, a whole word for each of its bits, so that a tile needs no preparing.
struct alignas(64) WordMasks {
  std::uint64_t of[256][tile_side] = {};
  constexpr WordMasks() {
    for (unsigned byte = 0; byte < 256; ++byte) {
      for (unsigned bit = 0; bit < tile_side; ++bit) {
        of[byte][bit] = std::uint64_t{0} - ((byte >> bit) & 1U);
      }
    }
  }
};
constexpr WordMasks word_masks;

struct Tile {
  const Passages* rows;
  unsigned first_col;

  template <bool Plain>
  [[nodiscard]] HWY_INLINE bool is_open(const Passages& row) const {
    // Every rule but the open one forbids at least one of the two turns.
    const std::uint64_t open = Plain ? row.left_to_right : row.left_to_bottom & row.top_to_right;
    return ((open >> first_col) & 255U) == 255;
  }

  [[nodiscard]] HWY_INLINE const std::uint64_t* masks(std::uint64_t bits) const {
    return word_masks.of[(bits >> first_col) & 255U];
  }
};

HWY_INLINE Digits load_carrying(const std::uint64_t* digits) {
  const Tag tag;
  const Digits low = hn::And(hn::Load(tag, digits), hn::Set(tag, (1ULL << digit_bits) - 1));
  return hn::Add(low, hn::ShiftRight<digit_bits>(hn::LoadU(tag, digits - 1)));
}

HWY_INLINE Digits masked(Digits digits, std::uint64_t mask) {
  return hn::And(digits, hn::Set(Tag{}, mask));
}

template <bool Plain>
HWY_INLINE void cross_cell(const Tile& tile, const Passages& row, std::size_t col, Digits& across,
                           Digits& down) {
  if constexpr (Plain) {
    across = down = masked(hn::Add(across, down), tile.masks(row.left_to_right)[col]);
  } else {
    const Digits left = across;
    across = hn::Add(masked(left, tile.masks(row.left_to_right)[col]),
                     masked(down, tile.masks(row.top_to_right)[col]));
    down = hn::Add(masked(left, tile.masks(row.left_to_bottom)[col]),
                   masked(down, tile.masks(row.top_to_bottom)[col]));
  }
}

/// From the highest digits to the lowest, so that a carry is read before its source is replaced.
template <bool Plain, std::size_t... Col>
HWY_NOINLINE void cross_tile(const Tile tile, TileEdge& down_edge, TileEdge& across_edge,
                             std::size_t length, std::index_sequence<Col...> /*cols*/) {
  const std::size_t down_stride = down_edge.stride();
  const std::size_t across_stride = across_edge.stride();
  std::uint64_t* const down_digits = down_edge.digits();
  std::uint64_t* const across_digits = across_edge.digits();
  for (std::size_t digit = length; digit > 0;) {
    digit -= lanes;
    Digits down[tile_side] = {load_carrying(down_digits + digit + (Col * down_stride))...};
    std::uint64_t* at = across_digits + digit;
#pragma GCC unroll 8
    for (std::size_t row = 0; row < tile_side; ++row, at += across_stride) {
      Digits across = load_carrying(at);
      const Passages passages = tile.rows[row];
      // Most rows of a tile are open. The branch goes the same way for every digit.
      if (tile.is_open<Plain>(passages)) {
        ((across = down[Col] = hn::Add(across, down[Col])), ...);
      } else {
        (cross_cell<Plain>(tile, passages, Col, across, down[Col]), ...);
      }
      hn::Store(across, Tag{}, at);
    }
    (hn::Store(down[Col], Tag{}, down_digits + digit + (Col * down_stride)), ...);
  }
}

}  // namespace

std::string_view cross_square(const std::array<Passages, square_side>& rows, SquareSide& down,
                              SquareSide& across) {
  for (std::size_t tile_row = 0; tile_row < across.size(); ++tile_row) {
    const Passages* const passages = rows.data() + (tile_row * tile_side);
    std::uint64_t passable = 0;
    std::uint64_t mixed = 0;
    for (std::size_t row = 0; row < tile_side; ++row) {
      const Passages each = passages[row];
      const std::uint64_t any =
          each.left_to_right | each.left_to_bottom | each.top_to_right | each.top_to_bottom;
      passable |= any;
      mixed |=
          any ^ (each.left_to_right & each.left_to_bottom & each.top_to_right & each.top_to_bottom);
    }
    TileEdge& left = across[tile_row];
    for (unsigned col = 0; col < square_side; col += tile_side) {
      TileEdge& top = down[col / tile_side];
      const std::size_t length = std::max(top.length(), left.length());
      if (length == 0) {
        continue;
      }
      if (((passable >> col) & 255U) == 0) {
        top.clear();
        left.clear();
        continue;
      }
      const std::size_t whole_vectors = (length + lanes - 1) / lanes * lanes;
      top.reserve(whole_vectors);
      left.reserve(whole_vectors);
      if (((mixed >> col) & 255U) == 0) {
        cross_tile<true>({passages, col}, top, left, whole_vectors, along_tile);
      } else {
        cross_tile<false>({passages, col}, top, left, whole_vectors, along_tile);
      }
      top.measure(length);
      left.measure(length);
    }
  }
  return hwy::TargetName(HWY_TARGET);
}

}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

std::string_view sweep_square(const std::array<Passages, square_side>& rows, SquareSide& down,
                              SquareSide& across) {
  return PATHCOUNT_DISPATCH(cross_square)(rows, down, across);
}

}  // namespace pathcount::engine
#endif
