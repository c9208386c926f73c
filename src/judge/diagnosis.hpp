// Names a solution's mistakes of value and of shape from its behaviour. A model is kept only while
// it predicts every answer, and further inputs are chosen to tell the remaining models apart.
#pragma once

#include <span>
#include <vector>

#include "judge/model.hpp"
#include "judge/runner.hpp"

namespace pathcount::judge {

/// Whether there are models of the problem's mistakes.
bool is_diagnosed(const problems::Spec& spec);

struct Diagnosis {
  /// It holds only the mistakes that the evidence supports.
  Model model{};
  /// The probes that the solution failed.
  std::vector<NamedCase> failed{};
};

/// The small ones among `failed` must be predicted too.
Diagnosis diagnose(Runner& runner, std::span<const problems::Case* const> failed);

}  // namespace pathcount::judge
