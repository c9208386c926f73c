#include "engine/row/row_kernel.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/row/row_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A semiring in lanes. The compiler drops the half of a value that it does not have.
template <class Real, class Word, bool HasSums, bool HasCounts>
struct RowLanes {
  using Reals = hn::CappedTag<Real, 64 / sizeof(Real)>;
  using Words = hn::Rebind<Word, Reals>;
  static constexpr std::size_t lanes = hn::MaxLanes(Reals{});
  static constexpr std::size_t rounds = std::countr_zero(lanes);

  struct Paths {
    hn::Vec<Reals> sum;
    hn::Vec<Words> count;
  };
  /// What a run of cells does to a path: adds a weight, which is infinite if one is blocked; or,
  /// where there are no sums, keeps the bits of a mask.
  struct Cells {
    hn::Vec<Reals> weight;
    hn::Vec<Words> mask;
  };

  static HWY_INLINE Cells blocked() {
    return {hn::Set(Reals{}, std::numeric_limits<Real>::infinity()), hn::Zero(Words{})};
  }
  static HWY_INLINE Paths through(Cells cells, Paths paths) {
    return {hn::Add(paths.sum, cells.weight),
            HasSums ? paths.count : hn::And(paths.count, cells.mask)};
  }

  static HWY_INLINE Paths either(Paths left, Paths right, hn::Vec<Words> modulus) {
    if constexpr (HasSums && HasCounts) {
      left.count =
          hn::IfThenElseZero(hn::RebindMask(Words{}, hn::Le(left.sum, right.sum)), left.count);
      right.count =
          hn::IfThenElseZero(hn::RebindMask(Words{}, hn::Le(right.sum, left.sum)), right.count);
    }
    return {hn::Min(left.sum, right.sum), add_residues(Words{}, left.count, right.count, modulus)};
  }

  static HWY_INLINE Paths load(const Real* sums, const Word* counts, Index at) {
    return {HasSums ? hn::LoadU(Reals{}, sums + at) : hn::Zero(Reals{}),
            HasCounts ? hn::LoadU(Words{}, counts + at) : hn::Zero(Words{})};
  }

  static HWY_INLINE void store(const RowPiece<Real, Word>& piece, Index at, Paths paths) {
    if constexpr (HasSums) {
      hn::StoreU(paths.sum, Reals{}, piece.sums + at);
    }
    if constexpr (HasCounts) {
      hn::StoreU(paths.count, Words{}, piece.counts + at);
    }
  }

  static HWY_INLINE hn::Mask<Words> lanes_in(const std::uint8_t* cells, Index col) {
    std::uint16_t group = 0;
    std::memcpy(&group, cells + (col / piece_group * 2), sizeof group);
    const std::uint64_t bits = group >> (col % piece_group);
    return hn::LoadMaskBits(Words{}, reinterpret_cast<const std::uint8_t*>(&bits));
  }

  static HWY_INLINE Paths none() { return {blocked().weight, hn::Zero(Words{})}; }
  static HWY_INLINE Paths only(hn::Mask<Words> kept, Paths paths) {
    return {hn::IfThenElse(hn::RebindMask(Reals{}, kept), paths.sum, none().sum),
            hn::IfThenElseZero(kept, paths.count)};
  }

  /// Round k leaves in each lane the paths that entered the row in the last 2^(k + 1) columns, and
  /// what those columns do to a path. It keeps its input for the next vector's first lanes.
  struct Round {
    Paths paths;
    Cells cells;
  };

  template <std::size_t Distance>
  static HWY_INLINE void scan(Round& before, Round& now, hn::Vec<Words> modulus) {
    const Paths paths{shift_lanes<Distance>(Reals{}, before.paths.sum, now.paths.sum),
                      shift_lanes<Distance>(Words{}, before.paths.count, now.paths.count)};
    const Cells cells{shift_lanes<Distance>(Reals{}, before.cells.weight, now.cells.weight),
                      shift_lanes<Distance>(Words{}, before.cells.mask, now.cells.mask)};
    before = now;
    now = {either(now.paths, through(now.cells, paths), modulus),
           {hn::Add(now.cells.weight, cells.weight), hn::And(now.cells.mask, cells.mask)}};
  }

  static HWY_INLINE Cells cells_at(const RowPiece<Real, Word>& piece, const Real* weights,
                                   Index col) {
    Cells cells{HasSums ? hn::Load(Reals{}, weights + col) : hn::Zero(Reals{}),
                hn::Set(Words{}, ~Word{0})};
    if (piece.blocked != nullptr) {
      const auto is_blocked = lanes_in(piece.blocked, col);
      cells = {hn::IfThenElse(hn::RebindMask(Reals{}, is_blocked), blocked().weight, cells.weight),
               hn::IfThenZeroElse(is_blocked, cells.mask)};
    }
    return cells;
  }

  template <std::size_t... K>
  static HWY_NOINLINE void sweep(const RowPiece<Real, Word> piece, const Real* weights,
                                 std::index_sequence<K...> /*rounds*/) {
    const auto modulus = hn::Set(Words{}, piece.modulus);
    // The cells to the left are taken as sources that nothing enters.
    Paths left = load(piece.sums, piece.counts, piece.first - static_cast<Index>(lanes));
    [[maybe_unused]] Round before[rounds + 1] = {(static_cast<void>(K), Round{left, blocked()})...,
                                                 Round{left, blocked()}};
    for (Index col = 0; col < piece.cols; col += lanes) {
      Paths paths = load(piece.sums, piece.counts, piece.sources[0] + col);
      for (const Index source : piece.sources.subspan(1)) {
        paths = either(paths, load(piece.sums, piece.counts, source + col), modulus);
      }
      const Cells cells = cells_at(piece, weights, col);
      paths = through(cells, paths);
      if (piece.goes_right) {
        Round now{paths, cells};
        (scan<std::size_t{1} << K>(before[K], now, modulus), ...);
        left = paths = either(now.paths, through(now.cells, left), modulus);
      }
      store(piece, piece.first + col, paths);
    }
  }

  static Paths at_goals(const RowPiece<Real, Word> piece) {
    const auto modulus = hn::Set(Words{}, piece.modulus);
    Paths each = none();
    for (Index col = 0; col < piece.cols; col += lanes) {
      const Paths paths = load(piece.sums, piece.counts, piece.first + col);
      each = either(each, only(lanes_in(piece.goals, col), paths), modulus);
    }
    Paths total = each;
    for (std::size_t turn = 1; turn < lanes; ++turn) {
      each = {shift_lanes<1>(Reals{}, each.sum, each.sum),
              shift_lanes<1>(Words{}, each.count, each.count)};
      total = either(total, each, modulus);
    }
    return total;
  }

  static SweptPiece sweep(const RowPiece<Real, Word> piece, const Real* weights) {
    const Paths one{hn::Zero(Reals{}), hn::Set(Words{}, piece.modulus > 1 ? 1 : 0)};
    for (Index col = 0; piece.start_source && col < piece.cols; col += lanes) {
      store(piece, *piece.start_source + col,
            piece.starts != nullptr ? only(lanes_in(piece.starts, col), one) : none());
    }
    sweep(piece, weights, std::make_index_sequence<rounds>{});
    const Paths total = piece.goals != nullptr ? at_goals(piece) : none();
    return {hwy::TargetName(HWY_TARGET), hn::GetLane(total.sum), hn::GetLane(total.count)};
  }
};

template <class Integer, class Real, class Word>
HWY_INLINE void weigh_if_held_as(const RowPiece<Real, Word>& piece, Real* HWY_RESTRICT weights) {
  if (const auto* list = std::get_if<platform::LargeArray<Integer>>(&piece.weights->values())) {
    const Integer* HWY_RESTRICT const from = list->data() + piece.first_weight;
    const Real sign = piece.sign;
    for (Index col = 0, cols = piece.cols; col < cols; ++col) {
      weights[col] = static_cast<Real>(from[col]) * sign;
    }
    // The row below takes this piece next.
    const Index below = piece.first_weight + piece.weights->cols();
    for (Index at = below, end = std::min<Index>(below + piece.cols, std::ssize(*list)); at < end;
         at += 64 / sizeof(Integer)) {
      __builtin_prefetch(list->data() + at);
    }
  }
}

template <class Real>
SweptPiece sweep_in_lanes(const RowPiece<Real, hwy::MakeUnsigned<Real>>& piece) {
  using Word = hwy::MakeUnsigned<Real>;
  if (piece.sums == nullptr) {
    return RowLanes<Real, Word, false, true>::sweep(piece, nullptr);
  }
  alignas(64) Real weights[longest_piece + piece_group];
  if (piece.weights == nullptr) {
    std::fill_n(weights, piece.cols, piece.sign);
  } else {
    weigh_if_held_as<std::int8_t>(piece, weights);
    weigh_if_held_as<std::int16_t>(piece, weights);
    weigh_if_held_as<std::int32_t>(piece, weights);
    weigh_if_held_as<std::int64_t>(piece, weights);
  }
  std::fill_n(weights + piece.cols, piece_group, 0);
  return piece.counts == nullptr ? RowLanes<Real, Word, true, false>::sweep(piece, weights)
                                 : RowLanes<Real, Word, true, true>::sweep(piece, weights);
}

}  // namespace
}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

SweptPiece sweep_piece(const RowPiece<float, std::uint32_t>& piece) {
  return PATHCOUNT_DISPATCH(sweep_in_lanes<float>)(piece);
}

SweptPiece sweep_piece(const RowPiece<double, std::uint64_t>& piece) {
  return PATHCOUNT_DISPATCH(sweep_in_lanes<double>)(piece);
}

}  // namespace pathcount::engine
#endif
