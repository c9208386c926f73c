#include "engine/jump/jump_kernel.hpp"

#include <limits>
#include <span>
#include <utility>

#include "engine/jump/lengths.hpp"
#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/jump/jump_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/blocks/bands-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// If `Lazy`, four residues fit a word, so most additions need no reduction.
template <class Word, bool Lazy>
class JumpBands {
  using Turned = Bands<Word, 1>;
  using Tag = typename Turned::Tag;
  using Words = typename Turned::Words;
  static constexpr Index lanes = Turned::lanes;
  static constexpr Index reach = ring_reach;

 public:
  JumpBands(Word modulus, const KernelRows& rows, const JumpRing<Word>& ring)
      : block_(rows.block),
        bands_(rows),
        ring_(ring),
        modulus_(modulus),
        pending_(static_cast<std::size_t>((rows.rows + lanes) * reach)) {
    for (Word one = 1; Lengths& known : lengths_) {
      known.any = hn::Set(Tag{}, 255 * one);
      for (Word length = 0; Words& each : known.each) {
        each = hn::Set(Tag{}, length += one);
      }
      known.modulus = hn::Set(Tag{}, modulus);
      one <<= 8U;
    }
  }

  void run() {
    bands_.run(
        [block = block_](Index row, Span cols, std::uint8_t* lengths) HWY_ATTR {
          read_lengths(*block, row, cols, lengths);
          forbid_moves(*block, row, cols, grid::Plane::no_right, lengths);
        },
        [this](Span times) HWY_ATTR {
          sweep(times, std::make_index_sequence<reach>{});
          reduce_ring(times);
        });
  }

 private:
  /// What is `Distance` cells from landing gains a term. From a distance of 8 down to 0, a lazy sum
  /// is then under 1, 2, 3, 2, 3, 2, 3, 2 and 2 moduli.
  template <std::size_t Distance>
  static HWY_INLINE Words gather(Words paths, Words more, Words bound) {
    constexpr bool reduces = !Lazy || Distance == 0 || (Distance <= 5 && Distance % 2 == 1);
    return reduces ? add_residues(Tag{}, paths, more, bound) : hn::Add(paths, more);
  }

  /// The paths of the cells whose jump is Distance + 1 join those that are so far from landing.
  template <std::size_t Distance>
  static HWY_INLINE void send(Words sent, Words bound, Words* down, Word* right) {
    if constexpr (Distance + 1 == reach) {
      down[Distance] = sent;
    } else {
      down[Distance] = gather<Distance>(down[Distance + 1], sent, bound);
      sent = gather<Distance>(hn::Load(Tag{}, right + ((Distance + 1) * lanes)), sent, bound);
    }
    hn::Store(sent, Tag{}, right + (Distance * lanes));
  }

  template <std::size_t... Distance>
  HWY_NOINLINE void sweep(Span times, std::index_sequence<Distance...> /*distances*/) {
    const Tag tag;
    const Words bound = hn::Set(tag, Lazy ? 2 * modulus_ : modulus_);
    const JumpRing<Word> ring = ring_;
    Word* const first_right = pending_.data() + (reach * lanes);
    Word* const end = pending_.data() + pending_.size();
    Words down[] = {hn::Load(tag, pending_.data() + (Distance * lanes))...};
    for (Index time = times.first; time <= times.last; ++time) {
      ((ring[Distance][time - Turned::delay] =
            Turned::hand_down(down[Distance], ring[Distance][time])),
       ...);
      const Lengths& known = lengths_[static_cast<std::size_t>(time) % sizeof(Word)];
      const Word* words = bands_.words_at(time);
      Word* right = first_right;
      do {
        const Words lengths = hn::And(hn::Load(tag, words), known.any);
        Words paths = add_residues(tag, down[0], hn::Load(tag, right), bound);
        paths = Lazy ? add_residues(tag, paths, hn::Zero(tag), known.modulus) : paths;
        (send<Distance>(hn::IfThenElseZero(hn::Eq(lengths, known.each[Distance]), paths), bound,
                        down, right),
         ...);
        words += lanes;
      } while ((right += reach * lanes) != end);
    }
    (hn::Store(down[Distance], tag, pending_.data() + (Distance * lanes)), ...);
  }

  void reduce_ring(Span times) const {
    const Word modulus = modulus_;
    for (std::size_t distance = 0; Lazy && distance < reach; ++distance) {
      for (Word& paths : std::span(ring_[distance] + times.first - Turned::delay,
                                   static_cast<std::size_t>(times.size()))) {
        paths = std::min<Word>(paths, paths - (2 * modulus));
        paths = std::min<Word>(paths, paths - modulus);
      }
    }
  }

  /// The lengths as they stand in one byte of a word. With the modulus, they would not fit the
  /// registers of AVX2.
  struct Lengths {
    Words any;
    Words each[reach];
    Words modulus;
  };

  Lengths lengths_[sizeof(Word)];
  const grid::RowBlock* block_;
  Turned bands_;
  JumpRing<Word> ring_;
  Word modulus_;
  /// A vector for each distance: of the paths that go down, and then of those along each row.
  AlignedVector<Word> pending_;
};

template <class Word>
std::string_view sweep_bands(Word modulus, const KernelRows& rows, const JumpRing<Word>& ring) {
  for (Index done = 0; done < rows.rows; done += most_band_rows) {
    if (modulus <= std::numeric_limits<Word>::max() / 4) {
      JumpBands<Word, true>(modulus, rows.part(done, most_band_rows), ring).run();
    } else {
      JumpBands<Word, false>(modulus, rows.part(done, most_band_rows), ring).run();
    }
  }
  return hwy::TargetName(HWY_TARGET);
}

}  // namespace
}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

std::string_view sweep_jump_rows(std::uint32_t modulus, const KernelRows& rows,
                                 const JumpRing<std::uint32_t>& ring) {
  return PATHCOUNT_DISPATCH(sweep_bands<std::uint32_t>)(modulus, rows, ring);
}

std::string_view sweep_jump_rows(std::uint64_t modulus, const KernelRows& rows,
                                 const JumpRing<std::uint64_t>& ring) {
  return PATHCOUNT_DISPATCH(sweep_bands<std::uint64_t>)(modulus, rows, ring);
}

}  // namespace pathcount::engine
#endif
