// A failure that a fresh process has shown.
#pragma once

#include <optional>
#include <vector>

#include "cases/generate.hpp"
#include "judge/mistake.hpp"
#include "judge/runner.hpp"

namespace pathcount::judge {

using cases::NamedCase;

struct Failure {
  /// Empty if the solution failed while it was being loaded.
  std::optional<NamedCase> test{};
  Outcome outcome{};
  /// Empty if the cause is unknown.
  std::optional<Mistake> mistake{};
  /// The calls that must come first in the same process.
  std::vector<problems::Case> earlier{};
  /// No one step of the shrinker leaves it failing in this way.
  bool minimal = false;

  [[nodiscard]] Index cells() const { return test ? test->input.cells() : 0; }
  [[nodiscard]] Verdict verdict() const { return earlier.empty() ? outcome.verdict : Verdict::wa; }
};

}  // namespace pathcount::judge
