#include "engine/region/lost_kernel.hpp"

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

}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

std::string_view mix_diagonal(const double* before, double* after, Span rows, Index diagonal) {
  return PATHCOUNT_DISPATCH(mix_lanes)(before, after, rows, diagonal);
}

}  // namespace pathcount::engine
#endif
