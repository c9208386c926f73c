#include "engine/count_job.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "arith/factors.hpp"
#include "engine/timings.hpp"
#include "grid/moves.hpp"

namespace pathcount::engine {
namespace {

Number product(const Number& left, const Number& right, Numbers numbers) {
  if (numbers.kind() == Numbers::Kind::approximate) {
    using Value = arith::Scaled<double>;
    return Number(
        (Value::from(left.approximation()) * Value::from(right.approximation())).approximation());
  }
  if (left.is_fraction() || right.is_fraction()) {
    return Number::of_fraction(left.fraction() * right.fraction());
  }
  const mpz_class whole = left.integer() * right.integer();
  return Number(numbers.kind() == Numbers::Kind::exact
                    ? whole
                    : whole % arith::to_integer(numbers.modulus()));
}

/// Turning a long count into decimal takes about as long as finding an open grid's.
job::Cost printing_cost(double bits) {
  return {std::pow(bits, timing::printing_power) * timing::printing, bits};
}

}  // namespace

CountJob::CountJob(const Grid& given, const CountOptions& options, double tolerance)
    : named_(options.method),
      question_(whole_question(given, options, tolerance)),
      has_legs_(has_legs(question_.grid)),
      tolerance_a_cell_(tolerance),
      feasible_(grid::stops_are_feasible(question_.grid) && options.numbers.modulus() != 1),
      method_(options.method.value_or(Method::reference)) {
  const Grid& grid = question_.grid;
  require_method_serves(grid, options.numbers, options.method);
  if (!has_legs_) {
    static_cast<void>(grid::Moves(grid));  // Refuses a question that has no meaning.
  }
  if (!feasible_ || (has_legs_ && grid.start() == grid.goal())) {
    return;
  }
  cut_into_legs();
  // Legs overlap in one cell each. They share the tolerance in proportion to their lengths.
  tolerance_a_cell_ /= question_.length() + (2 * static_cast<double>(legs_.size() - 1));
  const job::Budget budget(options.control);
  double longest = -1;
  double bits = 0;
  for (Leg& leg : legs_) {
    const Attempts& attempts = attempts_for(leg, budget);
    require_method_offers(attempts, options.method);
    if (attempts.empty()) {
      cost_.seconds = std::numeric_limits<double>::infinity();
      return;
    }
    const Attempt& best = attempts.front();
    leg.seconds = best.cost.seconds;
    cost_ = in_turn(cost_, best.cost);
    const job::Cost worst = engine::worst_cost(attempts, budget);
    fallbacks_ = in_turn(fallbacks_, {worst.seconds - best.cost.seconds, worst.bytes});
    may_fail_ = may_fail_ || best.may_fail;
    bits += question_.is(Numbers::Kind::exact) ? question_.count_bits() : 0;
    if (best.cost.seconds > longest) {
      longest = best.cost.seconds;
      method_ = best.method;
    }
  }
  cost_ = in_turn(cost_, printing_cost(bits));
}

void CountJob::settle_as_zero() {
  feasible_ = may_fail_ = false;
  legs_.clear();
  cost_ = fallbacks_ = {};
}

void CountJob::cut_into_legs() {
  const Grid& grid = question_.grid;
  legs_.push_back({grid.start(), grid.goal(), {}});
  if (!has_legs_) {
    return;
  }
  for (const Position at : grid.via()) {
    if (at == grid.start() || at == grid.goal()) {
      continue;
    }
    if (named_ == Method::reference || grid.cell(at).rule == Rule::straight) {
      legs_.back().via.push_back(at);
    } else {
      legs_.back().goal = at;
      legs_.push_back({at, grid.goal(), {}});
    }
  }
}

const Attempts& CountJob::attempts_for(const Leg& leg, const job::Budget& budget) {
  if (std::exchange(planned_, &leg) == &leg) {
    return attempts_;
  }
  Grid& grid = question_.grid;
  if (has_legs_) {
    grid.set_start(leg.start);
    grid.set_goal(leg.goal);
    grid.clear_via();
    for (const Position at : leg.via) {
      grid.add_via(at);
    }
  }
  question_.tolerance = tolerance_a_cell_ * question_.length();
  attempts_ = attempts_at(Wanted::count, question_, named_);
  sort_attempts(attempts_, budget);
  return attempts_;
}

std::optional<Outcome> CountJob::run(job::Monitor& monitor,
                                     const std::function<bool()>& proves_zero) {
  monitor.check();
  const job::Budget budget(monitor.control());
  Outcome whole{{arith::number_in(question_.numbers, feasible_ ? 1 : 0)}, method_};
  const auto zero_if_proved = [&] {
    return proves_zero && proves_zero() ? std::optional(arith::number_in(question_.numbers, 0))
                                        : std::nullopt;
  };
  double seconds_done = 0;
  double longest = -1;
  for (const Leg& leg : legs_) {
    monitor.begin_part(seconds_done / cost_.seconds, leg.seconds / cost_.seconds);
    seconds_done += leg.seconds;
    const std::optional<Outcome> part =
        run_attempts(attempts_for(leg, budget), budget, monitor, zero_if_proved);
    if (!part) {
      return std::nullopt;
    }
    Number value = product(whole.answer.value, part->answer.value, question_.numbers);
    if (leg.seconds > longest) {
      longest = leg.seconds;
      whole = *part;
    }
    whole.answer.value = std::move(value);
    if (whole.answer.value.is_zero()) {
      break;
    }
  }
  return whole;
}

}  // namespace pathcount::engine
