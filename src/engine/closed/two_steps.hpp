// An open grid with two steps that are not parallel, such as a knight's (1, 2) and (2, 1).
//
// Only one pair (a, b) has a * first + b * second = goal - start, so the count is C(a + b, a) if
// both are whole and not negative, and otherwise 0. It takes the time and memory of that binomial.
#pragma once

#include "engine/attempt.hpp"

namespace pathcount::engine {

extern const Shortcut two_steps;

}  // namespace pathcount::engine
