#include "pathcount/count.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "api/open_grid.hpp"
#include "engine/count_job.hpp"
#include "engine/share_job.hpp"
#include "engine/stream_job.hpp"
#include "explain/no_path.hpp"
#include "grid/rules.hpp"
#include "pathcount/error.hpp"

namespace pathcount {
namespace {

constexpr std::array<std::string_view, 4> method_names{"reference", "sweep", "sparse", "band"};

constexpr std::string_view bound_not_kept =
    "no method within the limits can keep the relative error under 1e-9 on this grid; "
    "count with --mod, or add --force to let a costlier method run";

/// The first cheaper way of asking that is within the limits.
std::string cheaper_option(const Grid& grid, const CountOptions& options) {
  const auto offer = [&](std::string_view change, Numbers numbers) {
    const CountOptions cheaper{.numbers = numbers, .control = options.control};
    const job::Cost cost = CountJob(grid, cheaper).cost();
    return job::Budget(options.control).allows(cost)
               ? fmt::format("{} (about {})", change, job::describe_seconds(cost.seconds))
               : "";
  };
  const Numbers::Kind kind = options.numbers.kind();
  std::vector<std::string> offers;
  if (options.method) {
    offers.push_back(offer("leave out --method", options.numbers));
  }
  if (kind == Numbers::Kind::exact) {
    offers.push_back(offer("count with --approx", Numbers::approximate()));
  }
  if (kind != Numbers::Kind::modular || options.numbers.modulus() > std::uint64_t{1} << 31U) {
    offers.push_back(offer("count with --mod 1e9+7", Numbers::modulo(1'000'000'007)));
  }
  std::erase(offers, "");
  if (offers.empty()) {
    return "use a smaller grid, a narrower region or fewer special cells";
  }
  return offers.size() == 1 ? offers[0] : offers[0] + ", " + offers[1];
}

template <class Job>
Plan plan_of(const Job& job, const Grid& grid, const CountOptions& options) {
  const job::Cost cost = job.cost();
  Plan plan{.method = job.method(), .seconds = cost.seconds, .bytes = cost.bytes};
  if (const job::Budget budget(options.control); std::isinf(cost.seconds)) {
    plan.refused = Message{"error-bound", {"{}", bound_not_kept}};
  } else if (!budget.allows(cost)) {
    plan.refused = budget.refusal(cost, {"the {} method", to_string(plan.method)},
                                  {"{}", cheaper_option(grid, options)});
  }
  plan.refusal = plan.refused ? plan.refused->text() : "";
  return plan;
}

Count count_of(Outcome outcome, const Grid& grid) {
  return {.value = std::move(outcome.answer.value),
          .rows = grid.rows(),
          .cols = grid.cols(),
          .method = outcome.method,
          .instruction_set = std::string(outcome.answer.instruction_set),
          .threads = outcome.answer.threads};
}

/// A reason may take as long as the count did, or a time too short to notice.
std::string no_path_reason(const Grid& grid, double seconds) {
  return why_no_path(grid, std::max(seconds, 0.01));
}

template <class Job>
Count run(Job& job, const Grid& grid, const CountOptions& options) {
  const Plan plan = plan_of(job, grid, options);
  if (!plan.refusal.empty()) {
    throw LimitError(*plan.refused);
  }
  job::Monitor monitor(options.control);
  std::optional<Outcome> outcome =
      job.run(monitor, [&] { return !no_path_reason(grid, plan.seconds).empty(); });
  if (!outcome) {
    throw LimitError(std::string(bound_not_kept));
  }
  return count_of(std::move(*outcome), grid);
}

bool can_stream(const Overrides& overrides, const CountOptions& options) {
  return options.numbers.kind() == Numbers::Kind::modular &&
         options.method.value_or(Method::sweep) == Method::sweep && !overrides.start &&
         !overrides.goal && overrides.cells.empty() && overrides.via.empty() &&
         overrides.within.empty();
}

CountOptions approximately(CountOptions options) {
  options.numbers = Numbers::approximate();
  return options;
}

}  // namespace

std::string_view to_string(Method method) {
  return method_names.at(static_cast<std::size_t>(method));
}

Method parse_method(std::string_view name) {
  const auto* found = std::find(method_names.begin(), method_names.end(), name);
  if (found == method_names.end()) {
    throw InputError(
        fmt::format("'{}' is not a method; choose reference, sweep, sparse or band", name));
  }
  return static_cast<Method>(found - method_names.begin());
}

Count count(const Grid& grid, const CountOptions& options) {
  CountJob job(grid, options);
  Count result = run(job, grid, options);
  if (options.explain_zero && result.value.is_zero()) {
    result.no_path_reason = no_path_reason(grid, job.cost().seconds);
  }
  return result;
}

Count count(Input input, const ReadOptions& read, const CountOptions& options) {
  grid::GridOrRows opened = open_grid(input, read, options.control);
  auto* rows = std::get_if<std::unique_ptr<grid::RowSource>>(&opened);
  if (rows == nullptr || !can_stream(read.overrides, options)) {
    Grid grid = grid::load_grid(std::move(opened), options.control);
    grid.apply(read.overrides);
    return count(grid, options);
  }
  Streamed streamed = count_stream(
      **rows, read.overrides.steps.value_or(std::vector{step_down, step_right}), options);
  Count result = count_of({std::move(streamed.answer), Method::sweep}, streamed.outline);
  // The rows are gone, so only the start and the goal can still be asked.
  if (options.explain_zero && !grid::stops_are_feasible(streamed.outline)) {
    result.no_path_reason = no_path_reason(streamed.outline, 0);
  }
  return result;
}

Plan plan(const Grid& grid, const CountOptions& options) {
  return plan_of(CountJob(grid, options), grid, options);
}

Count share(const Grid& grid, Share which, const CountOptions& options) {
  ShareJob job(grid, which, options);
  return run(job, grid, approximately(options));
}

Plan plan(const Grid& grid, Share which, const CountOptions& options) {
  return plan_of(ShareJob(grid, which, options), grid, approximately(options));
}

}  // namespace pathcount
