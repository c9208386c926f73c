// Chooses among the methods: each offers its attempts with their estimated cost, and the cheapest
// within the limits runs first.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/attempt.hpp"

namespace pathcount {

/// Throws InputError if the method was named and cannot serve the grid.
void require_method_serves(const Grid& grid, std::optional<Method> method);

/// Every way to count, by the named method or by any.
Attempts counting_attempts(const Question& question, std::optional<Method> method);

/// Those within the limits first, and then by time.
void sort_attempts(Attempts& attempts, const job::Budget& budget);

}  // namespace pathcount
