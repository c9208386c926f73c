// A run that failed, and what is known of its cause.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "judge/mistakes/mistake.hpp"
#include "judge/run/runner.hpp"

namespace pathcount::judge {

/// What the sanitizers saw in C or C++.
enum class Fault : std::uint8_t { none, index, overflow, division, other };

struct Failure {
  /// Empty if the solution failed while it was being loaded.
  std::optional<NamedCase> test{};
  Outcome outcome{};
  /// Empty if no named mistake fits.
  std::optional<Mistake> mistake{};
  /// The calls that must come first in the same process.
  std::vector<Case> earlier{};
  /// No one step of the shrinker leaves it failing in this way.
  bool minimal = false;
  /// Where it crashed or did something undefined, or 0.
  int line = 0;
  Fault fault = Fault::none;
  /// The same input passed in another run.
  bool varies = false;

  [[nodiscard]] Index cells() const { return test ? test->input.cells() : 0; }
  [[nodiscard]] bool needs_earlier() const { return !earlier.empty(); }
  /// Whether one input shows it, with no call before.
  [[nodiscard]] bool stands_alone() const { return test && earlier.empty(); }
  [[nodiscard]] Verdict verdict() const { return earlier.empty() ? outcome.verdict : Verdict::wa; }
};

}  // namespace pathcount::judge
