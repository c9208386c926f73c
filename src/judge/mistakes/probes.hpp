// Inputs on which the models of mistakes differ. Every one that is returned is legal.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/run/runner.hpp"

namespace pathcount::judge {

enum class Sealed : std::uint8_t { nothing, goal, start };

/// An open grid, or a board of ones, perhaps with the two cells beside one corner impassable. This
/// alone may be illegal.
Case plain_case(const Spec& spec, Index rows, Index cols, Sealed sealed = Sealed::nothing);

/// So small that no count reaches a modulus or overflows: only mistakes of logic show. The first
/// two dozen cover every shape.
std::vector<Case> small_probes(const Spec& spec);

/// Large and open, smallest first, so that mistakes of arithmetic show and few others do.
std::vector<Case> large_probes(const Spec& spec);

}  // namespace pathcount::judge
