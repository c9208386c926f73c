#include "engine/region/lost_kernel.hpp"

#include <algorithm>

#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/region/lost_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {

std::string_view mix_lanes(const double* before, double* after, Span rows, Index diagonal) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::CappedTag<double, lost_margin> tag;
  const auto lanes = static_cast<Index>(hn::Lanes(tag));
  const auto stride = hn::Set(tag, static_cast<double>(lanes));
  const auto sum = hn::Set(tag, static_cast<double>(diagonal));
  const auto inverse = hn::Set(tag, 1 / static_cast<double>(diagonal));
  const auto floor = hn::Set(tag, lost_floor);
  auto row_numbers = hn::Iota(tag, static_cast<double>(rows.first));
  for (Index row = rows.first; row <= rows.last; row += lanes) {
    const auto from_left = hn::Mul(hn::Sub(sum, row_numbers), hn::LoadU(tag, before + row));
    const auto both = hn::MulAdd(row_numbers, hn::LoadU(tag, before + row - 1), from_left);
    hn::StoreU(hn::Max(hn::Mul(both, inverse), floor), tag, after + row);
    row_numbers = hn::Add(row_numbers, stride);
  }
  return hwy::TargetName(HWY_TARGET);
}

void hop_lanes(const Hop& hop, double* after, Span rows) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::CappedTag<double, lost_margin> tag;
  const auto lanes = static_cast<Index>(hn::Lanes(tag));
  const Index end = hop.diagonal + hop.length;
  for (Index row = rows.first; row <= rows.last; row += lanes) {
    // Weights are relative to that of a likely number of moves down, which every lane can make.
    const Index downs =
        std::max(row * hop.length / end, std::min(row + lanes - 1, end) - hop.diagonal);
    const Index j = row - downs - hop.before.first;
    const Index k = downs - hop.during.first;
    auto upper = hn::Set(tag, 1);
    auto lower = upper;
    auto weights = upper;
    auto sum = hn::LoadU(tag, hop.values + j);
    for (Index i = 0; i < hop.reach; ++i) {
      upper = hn::Mul(upper, hn::Mul(hn::LoadU(tag, hop.before.falling + j - i),
                                     hn::Set(tag, hop.during.rising[k + i])));
      lower = hn::Mul(lower, hn::Mul(hn::LoadU(tag, hop.before.rising + j + i),
                                     hn::Set(tag, hop.during.falling[k - i])));
      weights = hn::Add(weights, hn::Add(upper, lower));
      sum = hn::Add(sum, hn::MulAdd(upper, hn::LoadU(tag, hop.values + j - i - 1),
                                    hn::Mul(lower, hn::LoadU(tag, hop.values + j + i + 1))));
    }
    hn::StoreU(hn::Div(sum, weights), tag, after + row);
  }
}

}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

std::string_view mix_diagonal(const double* before, double* after, Span rows, Index diagonal) {
  return PATHCOUNT_DISPATCH(mix_lanes)(before, after, rows, diagonal);
}

void mix_hop(const Hop& hop, double* after, Span rows) {
  PATHCOUNT_DISPATCH(hop_lanes)(hop, after, rows);
}

}  // namespace pathcount::engine
#endif
