// A shortcut for the reach of a leg, under the default steps and without jumps.
// Time O(cells / 64); memory O(cols / 64).
#pragma once

#include "explain/reach.hpp"

namespace pathcount::explaining {

std::optional<Reach> reach_by_bits(const Leg& leg, double& seconds);

}  // namespace pathcount::explaining
