// All the paths from the starts to the goals, added up by the forward sweep.
#pragma once

#include <gmpxx.h>

#include <optional>

#include "job/monitor.hpp"
#include "pathcount/number.hpp"
#include "sweep/scope.hpp"

namespace pathcount::sweep {

struct Total {
  /// Without numbers it is 1 if there is a path, and otherwise 0.
  Number count;
  /// Only if the grid keeps the best paths and has one.
  std::optional<mpz_class> sum;
};

/// It costs forward_cost(scope, value_cost(scope, numbers)).
Total sweep_total(const Scope& scope, std::optional<Numbers> numbers, job::Monitor& monitor);

}  // namespace pathcount::sweep
