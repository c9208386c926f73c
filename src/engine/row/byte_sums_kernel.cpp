#include "engine/row/byte_sums_kernel.hpp"

#include <cstring>
#include <limits>

#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/row/byte_sums_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/blocks/bands-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The four columns of a word go down a band together, so that their additions overlap.
constexpr Index abreast = 4;
using Turned = Bands<std::int32_t, abreast>;
using Reals = hn::Rebind<float, Turned::Tag>;
constexpr Index lanes = Turned::lanes;
constexpr float no_path = std::numeric_limits<float>::infinity();

/// `last` has a vector for each of those columns, and then for each row.
HWY_NOINLINE void sweep(const Turned& bands, Span times, const ByteSums table, Index cols,
                        float* last) {
  const Reals tag;
  const auto sign = hn::Set(tag, table.sign);
  hn::Vec<Reals> above[abreast];
  for (Index each = 0; each < abreast; ++each) {
    above[each] = hn::Load(tag, last + (each * lanes));
  }
  for (Index time = times.first; time <= times.last; time += abreast) {
    HWY_UNROLL(4)
    for (Index each = 0; each < abreast; ++each) {
      const Index col = time + each;
      const float sum = Turned::hand_down(above[each], col < cols ? table.sums[col] : no_path);
      if (Span{0, cols - 1}.contains(col - Turned::delay)) {
        table.sums[col - Turned::delay] = sum;
      }
    }
    const std::int32_t* words = bands.words_at(time);
    float* lefts = last + (abreast * lanes);
    for (Index rows = bands.depth(); rows > 0; --rows, words += lanes, lefts += lanes) {
      const auto bytes = hn::Load(Turned::Tag{}, words);
      auto left = hn::Load(tag, lefts);
      HWY_UNROLL(4)
      for (int each = 0; each < abreast; ++each) {
        const auto weight = hn::ShiftRight<24>(hn::ShiftLeftSame(bytes, 24 - (8 * each)));
        left = above[each] =
            hn::MulAdd(hn::ConvertTo(tag, weight), sign, hn::Min(left, above[each]));
      }
      hn::Store(left, tag, lefts);
    }
  }
  for (Index each = 0; each < abreast; ++each) {
    hn::Store(above[each], tag, last + (each * lanes));
  }
}

}  // namespace

std::string_view sweep_byte_bands(const KernelRows& rows, const ByteSums& table) {
  Turned bands(rows);
  AlignedVector<float> last(static_cast<std::size_t>(rows.rows + (abreast * lanes)), no_path);
  bands.run(
      [&](Index row, Span cols, std::uint8_t* bytes) HWY_ATTR {
        const std::int8_t* const weights = table.weights + (row * table.stride);
        std::memcpy(bytes, weights + cols.first, static_cast<std::size_t>(cols.size()));
      },
      [&](Span times) HWY_ATTR { sweep(bands, times, table, rows.block->cols(), last.data()); });
  return hwy::TargetName(HWY_TARGET);
}

}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

std::string_view sweep_byte_sums(const KernelRows& rows, const ByteSums& table) {
  std::string_view instruction_set;
  for (Index done = 0; done < rows.rows; done += most_band_rows) {
    instruction_set = PATHCOUNT_DISPATCH(sweep_byte_bands)(rows.part(done, most_band_rows), table);
  }
  return instruction_set;
}

}  // namespace pathcount::engine
#endif
