#include "engine/planner.hpp"

#include <algorithm>

#include "grid/rules.hpp"
#include "pathcount/error.hpp"

namespace pathcount::engine {
namespace {

struct MethodRow {
  /// A `sweep` is also the `band` method, which keeps it to the region.
  Method name;
  std::vector<Wanted> wanted;
  Features accepts;
  Offer* offer;
  /// Null unless it sees each row once. It may still decline.
  std::optional<Stream> (*stream)(const Grid&, Numbers) = nullptr;

  [[nodiscard]] bool answers(Wanted asked) const { return std::ranges::count(wanted, asked) > 0; }
  [[nodiscard]] bool is_named(Method method) const {
    return name == method || (name == Method::sweep && method == Method::band);
  }
};

std::vector<MethodRow> make_method_table() {
  using enum Feature;
  using enum Wanted;
  const auto conditions = [](std::initializer_list<std::string_view> names) {
    Features features;
    for (const std::string_view name : names) {
      features.add(condition_feature(name));
    }
    return features;
  };
  const Features any_steps{other_steps, left_steps, up_steps};
  const Features any_ends{several_starts, several_goals};
  const Features any_weights{weights, real_weights};
  const Features of_maps = every_number | any_steps | Features{blocked, region};
  const Features of_tiles{blocked, straight, dead_end, one_way, region};
  const Features of_digits{blocked, jump, dead_end, other_steps, region, exact};
  const Features of_strips = every_rule | Features{region, via, modular, approximate};
  const Features of_rows = every_rule | any_ends | conditions({"keep"}) |
                           Features{other_steps, left_steps, region, weights};
  const Features of_routes = of_maps | any_ends | conditions({"keep", "clear_corners"});
  const Features of_seams =
      of_maps | any_ends | any_weights | conditions({"keep", "cost", "distance"});
  const Features of_walks = of_maps | any_ends | conditions({"moves"});
  const Features of_sparse = every_rule | every_number | Features{via};
  const Features of_frontiers = of_maps | any_weights | Features{via} |
                                conditions({"simple", "cover", "loops", "keep", "moves"});
  const Features general = Features::all_but(conditions({"simple"}));
  const std::vector of_simple_paths{count, by_value, best_sum, numbered_paths};
  return {
      {Method::sweep, {count}, of_strips, offer_strip_sweep, stream_strips},
      {Method::sweep, {last_row}, of_tiles | Features{modular}, offer_strip_sweep},
      {Method::sweep, {count}, of_tiles | Features{exact}, offer_tile_sweep},
      {Method::sweep, {count}, of_digits, offer_digit_sweep},
      {Method::sweep, {count}, of_rows | Features{modular}, offer_row_sweep, stream_rows},
      {Method::sweep, {best_sum}, of_rows | every_number, offer_row_sweep, stream_rows},
      {Method::sweep, {count, best_sum}, of_routes, offer_route_search},
      {Method::sweep, {best_sum, best_path}, of_seams, offer_seam_sweep},
      {Method::sweep, {best_sum, best_path}, of_seams | of_routes, offer_cheapest_search},
      {Method::sweep, {count, by_value}, of_walks, offer_walk_layers},
      {Method::sweep, {count, by_value, best_sum}, general, offer_general_sweep},
      {Method::band, {lost_share}, {blocked, dead_end, region, approximate}, offer_lost_band},
      {Method::sparse, {lost_paths}, every_rule | Features{approximate}, offer_sparse},
      {Method::sparse, {count}, of_sparse, offer_sparse},
      {Method::closed, {count}, of_sparse | of_maps, offer_closed},
      {Method::staircase, {count}, {region, modular}, offer_staircase},
      {Method::frontier, of_simple_paths, of_frontiers, offer_frontiers},
      {Method::reference, {count, by_value}, general, offer_general_sweep},
      {Method::reference, of_simple_paths, Features::all_but({}), offer_simple_search},
  };
}

const std::vector<MethodRow>& method_table() {
  static const std::vector<MethodRow> table = make_method_table();
  return table;
}

constexpr const char* frontier_needs =
    "it needs simple paths between two cells, or loops, by the four steps over open and blocked "
    "cells";

[[noreturn]] void refuse_method(Method method, const Phrase& obstacle) {
  throw InputError("method-cannot-serve",
                   {"the {} method cannot count this grid: {}", to_string(method), obstacle},
                   {"leave out {}", Setting{"method"}});
}

}  // namespace

void require_method_serves(const Grid& grid, Numbers numbers, std::optional<Method> method) {
  const Features features = features_of(grid, numbers);
  Features accepted;
  for (const MethodRow& row : method_table()) {
    if (!row.answers(Wanted::count) || (method && !row.is_named(*method))) {
      continue;
    }
    // A via cell cuts the grid into legs that have none.
    if ((row.accepts | Features{Feature::via}).has_all(features)) {
      return;
    }
    accepted = accepted | row.accepts;
  }
  const auto refuses = [&](Feature feature) {
    return features.has(feature) && !accepted.has(feature);
  };
  Phrase obstacle = "it needs one start, one goal and no condition";
  if (method == Method::frontier) {
    obstacle = frontier_needs;
  } else if (refuses(condition_feature("simple"))) {
    obstacle = "its paths may meet themselves";
  } else if (refuses(Feature::other_steps)) {
    obstacle = "it needs the default steps";
  } else if (refuses(Feature::region)) {
    obstacle = "it cannot keep to a region";
  } else if (refuses(Feature::exact) || refuses(Feature::approximate)) {
    obstacle = "it needs a modulus";
  } else if (has_legs(grid)) {
    obstacle = "it needs every cell to be open";
  }
  refuse_method(method.value_or(Method::reference), obstacle);
}

void require_method_offers(const Attempts& attempts, std::optional<Method> method) {
  if (attempts.empty() && method == Method::closed) {
    refuse_method(*method, "there is no closed form for its steps, region and special cells");
  }
  if (attempts.empty() && method == Method::frontier) {
    refuse_method(*method, frontier_needs);
  }
  if (attempts.empty() && method == Method::staircase) {
    refuse_method(*method, {"it takes at most {} rows and columns in all", longest_staircase});
  }
}

Attempts attempts_at(Wanted wanted, const Question& question, std::optional<Method> method) {
  const Features features = features_of(question.grid, question.numbers);
  // The band method is the sweep kept to a region, so it is never the slower of the two.
  const Method sweep = question.grid.has_region() ? Method::band : Method::sweep;
  // Simple paths have no general method but their reference.
  const bool is_simple = grid::avoids_itself(question.grid);
  Offers offers{wanted};
  for (const MethodRow& row : method_table()) {
    if (!row.answers(wanted) || !row.accepts.has_all(features) ||
        (method ? !row.is_named(*method) : row.name == Method::reference && !is_simple)) {
      continue;
    }
    offers.method = method.value_or(row.name == Method::sweep ? sweep : row.name);
    row.offer(question, offers);
    // Where the sparse method serves, the later rows would only offer its binomial again.
    if (row.name == Method::sparse) {
      break;
    }
  }
  return std::move(offers.attempts);
}

std::optional<Stream> choose_stream(Wanted wanted, const Grid& grid, Numbers numbers,
                                    Features features) {
  std::optional<Stream> stream;
  for (const MethodRow& row : method_table()) {
    if (!stream && row.answers(wanted) && row.stream != nullptr && row.accepts.has_all(features)) {
      stream = row.stream(grid, numbers);
    }
  }
  return stream;
}

void sort_attempts(Attempts& attempts, const job::Budget& budget) {
  const auto rank = [&](const Attempt& attempt) {
    return std::pair(!budget.allows(attempt.cost), attempt.cost.seconds);
  };
  std::ranges::sort(attempts, {}, rank);
}

std::optional<Answer> try_cheapest(Attempts& attempts, const Control& control) {
  const job::Budget budget(control);
  sort_attempts(attempts, budget);
  for (; !attempts.empty() && budget.allows(attempts.front().cost);
       attempts.erase(attempts.begin())) {
    job::Monitor monitor(control);
    if (std::optional<Answer> answer = attempts.front().run(monitor)) {
      return answer;
    }
  }
  return std::nullopt;
}

Answer run_cheapest(Attempts attempts, const Phrase& work, const Control& control) {
  if (std::optional<Answer> answer = try_cheapest(attempts, control)) {
    return std::move(*answer);
  }
  throw LimitError(job::Budget(control).refusal(attempts.at(0).cost, work, "use a smaller grid"));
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
