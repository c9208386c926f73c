#include "engine/share_job.hpp"

#include <algorithm>
#include <iterator>
#include <memory>

#include "arith/factors.hpp"
#include "grid/directions.hpp"
#include "grid/rules.hpp"
#include "pathcount/error.hpp"

namespace pathcount::engine {
namespace {

using Real = arith::Scaled<double>;

/// For each of the two counts in a ratio.
constexpr double count_tolerance = arith::approximation_budget / 2;

Grid open_twin(const Grid& grid) {
  if (grid.conditions().loops) {
    throw InputError("share-of-loops",
                     "there is no share to give: loops are not among the open grid's paths",
                     "count the paths instead");
  }
  Grid open(grid.rows(), grid.cols());
  // Where steps can return, the number of moves is what makes the paths finite.
  const bool can_return = !grid::order_of(grid.steps());
  if (can_return && !grid.conditions().moves) {
    throw InputError("endless-share",
                     "there is no share to give: on an open grid, these steps make endless paths",
                     "count the paths instead");
  }
  open.apply({.steps = grid.steps(),
              .starts = grid.starts(),
              .goals = grid.goals(),
              .conditions = {.moves = can_return ? grid.conditions().moves : std::nullopt,
                             .factor = grid.conditions().factor}});
  return open;
}

/// A via cell on the start or the goal asks nothing.
Grid without_idle_via(Grid grid) {
  const std::vector<Position> via = grid.via();
  const bool are_ends_stops = has_legs(grid);
  grid.clear_via();
  for (const Position at : via) {
    if (!are_ends_stops || (at != grid.start() && at != grid.goal())) {
      grid.add_via(at);
    }
  }
  return grid;
}

/// The open grid is counted by whichever method is cheapest.
std::shared_ptr<CountJob> open_job(const Grid& open, CountOptions options, double tolerance) {
  options.method.reset();
  return std::make_shared<CountJob>(open, options, tolerance);
}

/// Edits may have covered every jump that a file had, so the cells themselves are asked.
void require_no_jump(const Grid& grid) {
  if (!grid.may_use(Rule::jump)) {
    return;
  }
  const auto refuse_jump = [&](Position at) {
    if (grid.cell(at).rule == Rule::jump) {
      throw InputError(
          "share-with-jump",
          {"a share is not defined with the jump at {}, since the open grid has no such move",
           to_string(at)},
          "count the paths instead");
    }
  };
  for (const auto& edit : GridStorage::edits(grid)) {
    refuse_jump(edit.first);
  }
  const StoredRows* stored = GridStorage::stored(grid);
  for (Index row = 0; stored != nullptr && row < grid.rows(); ++row) {
    const grid::RowBlock& block = stored->block_of(row);
    const std::uint8_t* jumps = block.jumps(row - block.origin().row);
    for (Index col = 0; jumps != nullptr && col < grid.cols(); ++col) {
      if (jumps[col] != 0) {
        refuse_jump({row, col});
      }
    }
  }
}

Number ratio(const Number& part, const Number& whole) {
  if (whole.is_zero()) {
    throw InputError(
        "share-of-nothing",
        "there is no share to give: even with every cell open, no path leads from the start to "
        "the goal");
  }
  return Number(
      (Real::from(part.approximation()) / Real::from(whole.approximation())).approximation());
}

}  // namespace

ShareJob::ShareJob(const Grid& grid, Share which, const CountOptions& options)
    : question_(
          whole_question(without_idle_via(without_idle_weights(grid)), options, count_tolerance)) {
  question_.numbers = Numbers::approximate();
  const Grid open = open_twin(grid);
  require_no_jump(grid);
  for (const StepValue& factor : grid.conditions().factor) {
    arith::approximation_of(factor.value);  // Refuses one that is negative.
  }
  const job::Cost fallbacks = offer_ratio(open, which, options);
  offer_exact_ratio(open, which, options);
  if (which == Share::lost && grid::stops_are_feasible(question_.grid) &&
      grid.start() != grid.goal()) {
    offer_direct_loss(open, options);
  }
  const job::Budget budget(options.control);
  sort_attempts(attempts_, budget);
  worst_cost_ = in_turn(engine::worst_cost(attempts_, budget), fallbacks);
}

job::Cost ShareJob::offer_ratio(const Grid& open, Share which, CountOptions options) {
  options.numbers = Numbers::approximate();
  // 1 - kept magnifies the error of kept by kept / lost.
  constexpr double most_kept = 0.8;
  const double tolerance =
      count_tolerance * (which == Share::lost ? (1 - most_kept) / most_kept : 1);
  const auto part = std::make_shared<CountJob>(question_.grid, options, tolerance);
  const auto whole = open_job(open, options, tolerance);
  const auto run = [=, this](job::Monitor& monitor) -> std::optional<Answer> {
    std::optional<Outcome> kept = part->run(monitor, proves_zero_);
    const std::optional<Outcome> total = kept ? whole->run(monitor) : std::nullopt;
    if (!total) {
      return std::nullopt;
    }
    Answer answer = kept->answer;
    answer.value = ratio(answer.value, total->answer.value);
    if (which == Share::lost) {
      const double share = answer.value.approximation().to_double();
      if (share > most_kept) {
        return std::nullopt;
      }
      answer.value = Number(Real::from(1 - share).approximation());
    }
    return answer;
  };
  attempts_.push_back({part->method(), in_turn(part->cost(), whole->cost()), run,
                       which == Share::lost || part->may_fail()});
  return {part->worst_cost().seconds - part->cost().seconds, part->worst_cost().bytes};
}

void ShareJob::offer_exact_ratio(const Grid& open, Share which, CountOptions options) {
  options.numbers = Numbers::exact();
  const auto part = std::make_shared<CountJob>(question_.grid, options);
  const auto whole = open_job(open, options, 0);
  const auto run = [=](job::Monitor& monitor) {
    Answer answer = part->run(monitor).value().answer;
    const Number total = whole->run(monitor).value().answer.value;
    answer.value = ratio(which == Share::kept
                             ? answer.value
                             : Number::of_fraction(total.fraction() - answer.value.fraction()),
                         total);
    return answer;
  };
  attempts_.push_back({part->method(), in_turn(part->cost(), whole->cost()), run});
}

void ShareJob::offer_direct_loss(const Grid& open, const CountOptions& options) {
  std::ranges::move(attempts_at(Wanted::lost_share, question_, options.method),
                    std::back_inserter(attempts_));
  const auto whole =
      open_job(open, {.numbers = question_.numbers, .control = options.control}, count_tolerance);
  for (const Attempt& attempt : attempts_at(Wanted::lost_paths, question_, options.method)) {
    const auto run = [whole, count_lost = attempt.run](job::Monitor& monitor) {
      std::optional<Answer> lost = count_lost(monitor);
      if (lost) {
        lost->value = ratio(lost->value, whole->run(monitor).value().answer.value);
      }
      return lost;
    };
    attempts_.push_back(
        {attempt.method, in_turn(attempt.cost, whole->cost()), run, attempt.may_fail});
  }
}

std::optional<Outcome> ShareJob::run(job::Monitor& monitor,
                                     const std::function<bool()>& proves_zero) {
  proves_zero_ = proves_zero;
  return run_attempts(attempts_, job::Budget(monitor.control()), monitor);
}

}  // namespace pathcount::engine
