// Names a solution's mistakes of value and of shape from its behaviour. A model is kept only while
// it predicts every answer, and further inputs are chosen to tell the remaining models apart.
#pragma once

#include <span>
#include <vector>

#include "judge/mistakes/model.hpp"
#include "judge/run/runner.hpp"

namespace pathcount::judge {

/// The models serve plain counts on a square board of jumps, or on a grid of open, blocked and
/// straight cells that is small enough for a table. Every answer must be one number.
bool is_diagnosed(const Spec& spec);

struct Diagnosis {
  /// It holds only the mistakes that the evidence supports.
  Model model{};
  /// The probes that the solution failed.
  std::vector<NamedCase> failed{};
};

/// The small ones among `failed` must be predicted too. A solution that `is_slow` is given no
/// large probe, so no mistake of arithmetic is named.
Diagnosis diagnose(Runner& runner, std::span<const Case* const> failed, bool is_slow);

}  // namespace pathcount::judge
