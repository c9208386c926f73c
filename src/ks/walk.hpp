// The share of the paths whose gap (see gap.hpp) reaches a bound on a tested anti-diagonal.
//
// Let kept(r, c) be the share of the paths to a cell that have not reached it. That obeys the
// recurrence of engine/region/lost_band.cpp, and is 0 once a cell has been tested and failed. The
// answer is the sum, over those cells, of kept times the share of all paths that pass there. Only
// the second factor can be tiny, so doubles serve for any p-value, and nothing is subtracted.
// A long run of ties is one hop. Time O(values x sqrt(values) / lanes); memory O(values).
#pragma once

#include "job/monitor.hpp"
#include "ks/gap.hpp"
#include "pathcount/ks.hpp"

namespace pathcount::two_samples {

/// Throws LimitError if rounding could pass the error bound.
Approximation share_reaching(const Merged& merged, Index bound, Alternative alternative,
                             job::Monitor& monitor);

}  // namespace pathcount::two_samples
