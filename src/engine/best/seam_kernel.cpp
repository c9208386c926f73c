#include "engine/best/seam_kernel.hpp"

#include <algorithm>
#include <limits>

#include "platform/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/best/seam_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pathcount::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <bool ChargesMoves, class Real>
void sweep(const SeamRow<Real> row) {
  using Reals = hn::CappedTag<Real, 64 / sizeof(Real)>;
  constexpr Index lanes = hn::MaxLanes(Reals{});
  // Several vectors share the loop over the steps.
  constexpr Index abreast = std::min<Index>(4, seam_group / lanes);
  const Reals tag;
  for (Index first = 0; first < row.cols; first += abreast * lanes) {
    hn::Vec<Reals> rest[abreast];
    hn::Vec<Reals> winner[abreast];
    for (Index each = 0; each < abreast; ++each) {
      rest[each] = row.has_goals ? hn::LoadU(tag, row.sums + first + (each * lanes))
                                 : hn::Set(tag, std::numeric_limits<Real>::infinity());
      winner[each] = hn::Zero(tag);
    }
    for (const SeamStep<Real>& step : row.steps) {
      for (Index each = 0, col = first; each < abreast; ++each, col += lanes) {
        auto sum = hn::LoadU(tag, step.sums + col);
        if constexpr (ChargesMoves) {
          const auto ends =
              hn::Add(hn::LoadU(tag, row.weights + col), hn::LoadU(tag, step.weights + col));
          sum = hn::Add(sum, hn::MulAdd(ends, hn::Set(tag, step.of_ends), hn::Set(tag, step.own)));
        }
        winner[each] =
            hn::IfThenElse(hn::Lt(sum, rest[each]), hn::Set(tag, step.code), winner[each]);
        rest[each] = hn::Min(sum, rest[each]);
      }
    }
    for (Index each = 0, col = first; each < abreast; ++each, col += lanes) {
      hn::StoreU(
          hn::MulAdd(hn::LoadU(tag, row.weights + col), hn::Set(tag, row.cell_rate), rest[each]),
          tag, row.sums + col);
      const hn::Rebind<std::uint8_t, Reals> bytes;
      const hn::Rebind<std::int32_t, Reals> whole;
      if constexpr (sizeof(Real) == sizeof(std::int32_t)) {
        hn::StoreU(hn::DemoteTo(bytes, hn::ConvertTo(whole, winner[each])), bytes,
                   row.winners + col);
      } else {
        hn::StoreU(hn::DemoteTo(bytes, hn::DemoteTo(whole, winner[each])), bytes,
                   row.winners + col);
      }
    }
  }
}

template <class Real>
std::string_view sweep_any(const SeamRow<Real>& row) {
  bool charges_moves = false;
  for (const SeamStep<Real>& step : row.steps) {
    charges_moves = charges_moves || step.own != 0 || step.of_ends != 0;
  }
  charges_moves ? sweep<true>(row) : sweep<false>(row);
  return hwy::TargetName(HWY_TARGET);
}

}  // namespace
}  // namespace pathcount::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pathcount::engine {

std::string_view sweep_seam_row(const SeamRow<float>& row) {
  return PATHCOUNT_DISPATCH(sweep_any<float>)(row);
}

std::string_view sweep_seam_row(const SeamRow<double>& row) {
  return PATHCOUNT_DISPATCH(sweep_any<double>)(row);
}

}  // namespace pathcount::engine
#endif
