#include "engine/planner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/exact_sweep.hpp"
#include "engine/reference.hpp"
#include "engine/sparse.hpp"
#include "engine/step_sweep.hpp"
#include "engine/unit_sweep.hpp"
#include "pathcount/error.hpp"

namespace pathcount {

void require_method_serves(const Grid& grid, std::optional<Method> method) {
  if (method == Method::sparse && !sparse_obstacle(grid).empty()) {
    throw InputError(fmt::format("the sparse method cannot count this grid: {}; leave out --method",
                                 sparse_obstacle(grid)));
  }
}

Attempts counting_attempts(const Question& question, std::optional<Method> method) {
  Attempts attempts;
  // The band method is the sweep kept to a region, so it is never the slower of the two.
  const Method sweep = method.value_or(question.grid.has_region() ? Method::band : Method::sweep);
  if (sweep == Method::sweep || sweep == Method::band) {
    offer_unit_sweep(question, sweep, attempts);
    offer_exact_sweep(question, sweep, attempts);
    offer_step_sweep(question, sweep, attempts);
  }
  if (method.value_or(Method::sparse) == Method::sparse) {
    offer_sparse(question, Share::kept, attempts);
  }
  // The scalar sweep serves all that the reference does, in less time and memory.
  if (method == Method::reference) {
    offer_reference(question, attempts);
  }
  return attempts;
}

void sort_attempts(Attempts& attempts, const job::Budget& budget) {
  const auto rank = [&](const Attempt& attempt) {
    return std::pair(!budget.allows(attempt.cost), attempt.cost.seconds);
  };
  std::sort(attempts.begin(), attempts.end(),
            [&](const Attempt& left, const Attempt& right) { return rank(left) < rank(right); });
}

}  // namespace pathcount
