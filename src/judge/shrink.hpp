// Reduces a failing case of any problem to a minimal one that is still legal.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include "problems/case.hpp"
#include "problems/spec.hpp"

namespace pathcount::judge {

/// Gives the index of the first candidate that still fails, and need not run the later ones. The
/// candidates are legal, the most promising come first, and one that passed is not offered again.
using FirstFailing =
    std::function<std::optional<std::size_t>(std::span<const problems::Case> candidates)>;

struct ShrinkBudget {
  /// The most calls of the predicate, and the most candidates in one. Large cases come in smaller
  /// batches.
  std::size_t calls = 200;
  std::size_t batch = 64;
  /// Asked before each call, for a limit on time.
  std::function<bool()> exhausted{};
};

struct Shrunk {
  problems::Case input;
  /// The budget did not run out, so the case passes or is illegal without any one row, column or
  /// mark, or with any one value lowered.
  bool minimal = false;
};

/// Fewer cells count first, then fewer marks, then lower values. `failing` must be legal.
Shrunk shrink(const problems::Spec& spec, problems::Case failing, const FirstFailing& first_failing,
              const ShrinkBudget& budget = {});

}  // namespace pathcount::judge
