// The reference method: the rules applied directly to a table of every cell and heading.
// It serves every question, and is the oracle for the faster methods.
// Time O(cells * steps^2) additions; memory cells * steps numbers.
#pragma once

#include "engine/attempt.hpp"

namespace pathcount::engine {

void offer_reference(const Question& question, Attempts& attempts);

}  // namespace pathcount::engine
