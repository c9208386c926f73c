// Tells a solution that walks every path from one that is merely slow or never ends, by how its
// time grows with the side of a square grid.
#pragma once

#include <optional>

#include "judge/mistakes/failure.hpp"
#include "judge/run/runner.hpp"

namespace pathcount::judge {

/// An `exponential` failure on about the smallest square that passes a limit, if the time is seen
/// to multiply from one side to the next. It costs a right solution a few small runs.
std::optional<Failure> find_exponential(Runner& runner);

}  // namespace pathcount::judge
