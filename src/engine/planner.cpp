#include "engine/planner.hpp"

#include <algorithm>

#include "engine/closed/closed.hpp"
#include "engine/general.hpp"
#include "engine/jump/digit_sweep.hpp"
#include "engine/route/route_search.hpp"
#include "engine/row/row_sweep.hpp"
#include "engine/sparse/sparse.hpp"
#include "engine/staircase/staircase.hpp"
#include "engine/strip/strip_sweep.hpp"
#include "engine/tile/tile_sweep.hpp"
#include "pathcount/error.hpp"

namespace pathcount::engine {

namespace {

[[noreturn]] void refuse_method(Method method, const Phrase& obstacle) {
  throw InputError("method-cannot-serve",
                   {"the {} method cannot count this grid: {}", to_string(method), obstacle},
                   {"leave out {}", Setting{"method"}});
}

}  // namespace

void require_method_serves(const Grid& grid, Numbers numbers, std::optional<Method> method) {
  const Shortcut* const shortcut = method == Method::sparse      ? &sparse_paths
                                   : method == Method::closed    ? &closed_forms
                                   : method == Method::staircase ? &staircase
                                                                 : nullptr;
  const Features features = features_of(grid, numbers);
  // A via cell cuts a basic grid into legs that have none.
  if (shortcut == nullptr || (shortcut->accepts | Features{Feature::via}).has_all(features)) {
    return;
  }
  const auto refuses = [&](Feature feature) {
    return features.has(feature) && !shortcut->accepts.has(feature);
  };
  Phrase obstacle = "it needs one start, one goal and no condition";
  if (refuses(Feature::other_steps)) {
    obstacle = "it needs the default steps";
  } else if (refuses(Feature::region)) {
    obstacle = "it cannot keep to a region";
  } else if (refuses(Feature::exact) || refuses(Feature::approximate)) {
    obstacle = "it needs a modulus";
  } else if (grid.is_basic()) {
    obstacle = "it needs every cell to be open";
  }
  refuse_method(*method, obstacle);
}

void require_method_offers(const Attempts& attempts, std::optional<Method> method) {
  if (attempts.empty() && method == Method::closed) {
    refuse_method(*method, "there is no closed form for its steps, region and special cells");
  }
  if (attempts.empty() && method == Method::staircase) {
    refuse_method(*method, {"it takes at most {} rows and columns in all", longest_staircase});
  }
}

Attempts counting_attempts(const Question& question, std::optional<Method> method) {
  Attempts attempts;
  // The band method is the sweep kept to a region, so it is never the slower of the two.
  const Method sweep = method.value_or(question.grid.has_region() ? Method::band : Method::sweep);
  if (sweep == Method::sweep || sweep == Method::band) {
    for (const Shortcut* shortcut :
         {&strip_sweep, &tile_sweep, &digit_sweep, &row_sweep, &route_search}) {
      shortcut->offer(question, sweep, attempts);
    }
    offer_general_sweep(question, sweep, attempts);
  }
  if (method.value_or(Method::sparse) == Method::sparse) {
    sparse_paths.offer(question, Method::sparse, attempts);
  }
  // Where the sparse method serves, the closed form is its binomial, which nothing beats.
  const bool unless_sparse = !method && !sparse_paths.accepts.has_all(question.features());
  if (unless_sparse || method == Method::closed) {
    closed_forms.offer(question, Method::closed, attempts);
  }
  if (unless_sparse || method == Method::staircase) {
    staircase.offer(question, Method::staircase, attempts);
  }
  if (method == Method::reference) {
    offer_general_sweep(question, Method::reference, attempts);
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

job::Cost worst_cost(const Attempts& attempts, const job::Budget& budget) {
  job::Cost worst = attempts.front().cost;
  for (std::size_t next = 1; next < attempts.size() && attempts[next - 1].may_fail &&
                             budget.allows(in_turn(worst, attempts[next].cost));
       ++next) {
    worst = in_turn(worst, attempts[next].cost);
  }
  return worst;
}

std::optional<Outcome> run_attempts(const Attempts& attempts, const job::Budget& budget,
                                    job::Monitor& monitor,
                                    const std::function<std::optional<Number>()>& shortly_known) {
  // A delay shorter than this is not worth a note.
  constexpr double noticeable_seconds = 1;
  job::Cost spent;
  for (const Attempt& attempt : attempts) {
    const bool is_first = &attempt == attempts.data();
    spent = in_turn(spent, attempt.cost);
    if (!budget.allows(spent)) {
      break;
    }
    if (!is_first && attempt.cost.seconds >= noticeable_seconds) {
      monitor.notice({"slower-method",
                      {"the last attempt could not keep the relative error under 1e-9, so the {} "
                       "method runs next, for about {}",
                       to_string(attempt.method), job::describe_seconds(attempt.cost.seconds)}});
      monitor.restart();
    }
    if (std::optional<Answer> answer = attempt.run(monitor)) {
      return Outcome{std::move(*answer), attempt.method};
    }
    if (std::optional<Number> known = is_first && shortly_known ? shortly_known() : std::nullopt) {
      return Outcome{{std::move(*known)}, attempt.method};
    }
  }
  return std::nullopt;
}

}  // namespace pathcount::engine
