// The sparse method of corrections.hpp in each kind of number.
#pragma once

#include "engine/attempt.hpp"

namespace pathcount::engine {

extern const Shortcut sparse_paths;

/// Its answer is the number of paths of the open grid that the rules remove.
extern const Shortcut sparse_lost_paths;

}  // namespace pathcount::engine
