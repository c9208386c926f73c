// Names the mistakes that need no model of a solution: those of arithmetic, from the exact count,
// and those of shape, from which tests fail.
#pragma once

#include <optional>
#include <span>

#include "judge/mistakes/mistake.hpp"
#include "judge/run/runner.hpp"

namespace pathcount::judge {

struct Observation {
  const NamedCase* test;
  const Outcome* outcome;
};

/// Whether some case of the input has one row or one column.
bool is_one_line(const Case& input);

/// Whether the paths from the start to some cell, or from some cell to the goal, number 2^bits or
/// more. It says no where that would take long to tell, or the paths have no table.
bool has_count_over(const Spec& spec, const Case& input, unsigned bits);

/// False where the judge's own tests are known not to show the failure. They may hold no 1 x 1
/// grid. And where the answer is bounded, they overflow 64 bits in no cell, not even one on no
/// path.
bool is_judged(const Spec& spec, const Case& input, const Outcome& outcome = {});

/// `failed` begins with the failure to be named, and then has every failed test, smallest first.
std::optional<Mistake> name_from_evidence(const Spec& spec, std::span<const Observation> failed,
                                          std::span<const NamedCase* const> passed);

}  // namespace pathcount::judge
