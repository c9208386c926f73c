// Runs a solution on every test, and turns what goes wrong into a few confirmed, shrunk and named
// failures.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "judge/failure.hpp"
#include "judge/runner.hpp"

namespace pathcount::judge {

struct Findings {
  /// One for each named mistake, and one for each verdict that those leave unexplained. The one
  /// with the fewest cells is first.
  std::vector<Failure> failures{};
  /// Fewer than all if several tests ran over a limit.
  std::size_t run = 0;
  std::size_t passed = 0;
  /// Tests that failed once, but not when they were run again.
  std::size_t unconfirmed = 0;
};

/// When `replaying`, the solution fails only if one of `tests` does.
/// `progress` is given the share of the tests that have run, and then nothing.
Findings examine(Runner& runner, std::span<const NamedCase> tests, bool replaying,
                 const std::function<void(std::optional<double>)>& progress);

}  // namespace pathcount::judge
