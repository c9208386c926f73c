// The sparse method in floating point. Its corrections subtract, so each number is held as two
// sums, of its positive and of its negative terms. Each sum has a small relative error that is
// known beforehand, and their difference shows how much of that the one final subtraction
// magnifies. An attempt that cannot vouch for the tolerance gives nothing, and the planner goes on
// to a higher precision or to another method.
#pragma once

#include "engine/attempt.hpp"
#include "engine/sparse/corrected.hpp"

namespace pathcount::engine {

void offer_sparse_approximations(const Question& question, Share which, const SparseWork& work,
                                 Attempts& attempts);

}  // namespace pathcount::engine
