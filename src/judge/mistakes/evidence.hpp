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

/// `failed` begins with the failure to be named, and then has every failed test, smallest first.
std::optional<Mistake> name_from_evidence(const Spec& spec, std::span<const Observation> failed,
                                          std::span<const NamedCase* const> passed);

}  // namespace pathcount::judge
