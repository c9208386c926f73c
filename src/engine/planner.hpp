// The table of methods, and the choice among them: each offers its attempts with their estimated
// cost, and the cheapest within the limits runs first.
#pragma once

#include <functional>
#include <optional>

#include "engine/features.hpp"
#include "engine/offers.hpp"

namespace pathcount::engine {

struct Outcome {
  Answer answer;
  Method method = Method::reference;
};

/// Throws InputError if the method was named and cannot serve the grid.
void require_method_serves(const Grid& grid, Numbers numbers, std::optional<Method> method);
/// The same, for a method that can tell only from the shape of a leg, and offered these.
void require_method_offers(const Attempts& attempts, std::optional<Method> method);

/// Every way to answer, by the named method or by any.
Attempts attempts_at(Wanted wanted, const Question& question, std::optional<Method> method = {});

/// The first method that can answer from rows as they arrive. The grid has all of the question but
/// its cells.
std::optional<Stream> choose_stream(Wanted wanted, const Grid& grid, Numbers numbers,
                                    Features features);

/// Those within the limits first, and then by time.
void sort_attempts(Attempts& attempts, const job::Budget& budget);

/// The answer of the cheapest attempt within the limits that gives one. It removes those that fail.
std::optional<Answer> try_cheapest(Attempts& attempts, const Control& control);
/// The same, where some attempt cannot fail. Throws LimitError, which names the work.
Answer run_cheapest(Attempts attempts, const Phrase& work, const Control& control);

/// The cost of the sorted attempts that `run_attempts` may run, if each fails that can.
job::Cost worst_cost(const Attempts& attempts, const job::Budget& budget);

/// Runs sorted attempts until one answers, while all together are within the limits, and announces
/// each after the first. A count of 0 fails every approximation, so `shortly_known` is asked for
/// the answer once the first has failed.
std::optional<Outcome> run_attempts(
    const Attempts& attempts, const job::Budget& budget, job::Monitor& monitor,
    const std::function<std::optional<Number>()>& shortly_known = {});

}  // namespace pathcount::engine
