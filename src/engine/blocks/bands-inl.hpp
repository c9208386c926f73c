// Rows of bytes, turned so that each lane of a vector has a band of them to itself. A lane keeps
// some columns behind the one above, so a kernel can run plain scalar code in all lanes at once.
// Like a kernel, it is included once for each instruction set, after <hwy/highway.h>.
#if defined(PATHCOUNT_BANDS) == defined(HWY_TARGET_TOGGLE)
#ifdef PATHCOUNT_BANDS
#undef PATHCOUNT_BANDS
#else
#define PATHCOUNT_BANDS
#endif

#include <hwy/highway.h>

#include <algorithm>

#include "engine/aligned_vector.hpp"
#include "engine/blocks/kernel_rows.hpp"
#include "engine/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {

/// Band b has the rows from b * depth() on, and at time t is on column t - b * Lag. The first band
/// is the last lane.
template <class Word, Index Lag>
class Bands {
 public:
  using Tag = hwy::HWY_NAMESPACE::CappedTag<Word, band_row_multiple>;
  using Words = hwy::HWY_NAMESPACE::Vec<Tag>;
  static constexpr Index lanes = hwy::HWY_NAMESPACE::MaxLanes(Tag{});
  /// How long after its column has entered the first band a value leaves the last.
  static constexpr Index delay = lanes * Lag;

  explicit Bands(const KernelRows& rows)
      : rows_(rows),
        depth_(rows.rows / lanes),
        words_(static_cast<std::size_t>(rows.rows * chunk / bytes_a_word)) {}

  [[nodiscard]] Index depth() const { return depth_; }

  /// Calls sweep(times) for each chunk of times, in its turn. read(row, cols, bytes) gives the
  /// bytes of a part of a row. Those outside the block are 0.
  template <class Read, class Sweep>
  HWY_INLINE void run(const Read& read, const Sweep& sweep) {
    const Index left = rows_.block->origin().col;
    const Index end = rows_.block->cols() + delay;
    for (Index first = 0; first < end; first += chunk) {
      const Span times{first, std::min(first + chunk, end) - 1};
      for (Index row = 0; row < depth_; ++row) {
        load(row, times, read);
      }
      if (rows_.waits != nullptr) {
        rows_.waits->wait_for(left + first + chunk);
      }
      sweep(times);
      if (rows_.publishes != nullptr && times.last >= delay) {
        rows_.publishes->publish(left + times.last + 1 - delay);
      }
    }
  }

  /// A vector for each row of a band. Byte t % sizeof(Word) of a lane is that of time t.
  [[nodiscard]] HWY_INLINE const Word* words_at(Index time) const {
    return words_.data() +
           (static_cast<Index>(static_cast<std::size_t>(time) % chunk / bytes_a_word) * depth_ *
            lanes);
  }

  /// Moves each band's value to the band below. Returns that of the last.
  template <class Vector, class Lane>
  static HWY_INLINE Lane hand_down(Vector& values, Lane into_first) {
    namespace hn = hwy::HWY_NAMESPACE;
    const Lane leaving = hn::GetLane(values);
    const Vector entering = hn::Set(hn::Rebind<Lane, Tag>{}, into_first);
    if constexpr (lanes == 1) {
      values = entering;
    } else {
      values = lanes_from<1, Lane>(values, entering, std::make_index_sequence<lanes>{});
    }
    return leaving;
  }

 private:
  /// The bytes of 64 rows then fill half of the first-level cache.
  static constexpr Index chunk = 256;
  static constexpr Index bytes_a_word = sizeof(Word);

  template <class Read>
  HWY_INLINE void load(Index row, Span times, const Read& read) {
    namespace hn = hwy::HWY_NAMESPACE;
    alignas(64) Word lines[lanes][chunk / bytes_a_word];
    for (Index lane = 0; lane < lanes; ++lane) {
      auto* const bytes = reinterpret_cast<std::uint8_t*>(lines[lane]);
      const Index band = lanes - 1 - lane;
      const Index from = times.first - (band * Lag);
      const Index in_block = rows_.first_row + (band * depth_) + row;
      if (from >= 0 && from + chunk <= rows_.block->cols()) {
        read(in_block, Span{from, from + chunk - 1}, bytes);
        continue;
      }
      std::fill_n(bytes, chunk, 0);
      const Span inside{std::max<Index>(from, 0), std::min(from + chunk, rows_.block->cols()) - 1};
      if (inside.size() > 0) {
        read(in_block, inside, bytes + (inside.first - from));
      }
    }
    Word* const turned = words_.data() + (row * lanes);
    const Index stride = depth_ * lanes;
    for (Index word = 0; word * bytes_a_word < times.size(); word += lanes) {
      Words square[lanes];
      HWY_UNROLL(16)
      for (Index lane = 0; lane < lanes; ++lane) {
        square[lane] = hn::Load(Tag{}, lines[lane] + word);
      }
      transpose<1>(square, std::make_index_sequence<lanes>{});
      HWY_UNROLL(16)
      for (Index each = 0; each < lanes; ++each) {
        hn::Store(square[each], Tag{}, turned + ((word + each) * stride));
      }
    }
  }

  /// Each round swaps one bit of an entry's row with that of its column.
  template <std::size_t Bit, std::size_t... Col>
  static HWY_INLINE void transpose([[maybe_unused]] Words* square,
                                   [[maybe_unused]] std::index_sequence<Col...> cols) {
    if constexpr (constexpr std::size_t side = sizeof...(Col); Bit < side) {
      HWY_UNROLL(16)
      for (std::size_t row = 0; row < side; row = (row + Bit + 1) & ~Bit) {
        const Words upper = square[row];
        const Words lower = square[row + Bit];
        square[row] =
            pick_lanes<Word, ((Col & Bit) != 0 ? side + Col - Bit : Col)...>(upper, lower);
        square[row + Bit] =
            pick_lanes<Word, ((Col & Bit) != 0 ? side + Col : Col + Bit)...>(upper, lower);
      }
      transpose<2 * Bit>(square, cols);
    }
  }

  KernelRows rows_;
  Index depth_;
  AlignedVector<Word> words_;
};

}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
