// Runs a solution on every test, and turns what goes wrong into a few confirmed, shrunk and named
// failures.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/mistakes/failure.hpp"
#include "judge/run/runner.hpp"

namespace pathcount::judge {

struct Result {
  std::string name{};
  /// Empty if the test was not run, for a deadline or because others had passed a limit, or is
  /// unjudged.
  std::optional<Verdict> verdict{};
};

struct Findings {
  /// One for each named mistake, and one for each verdict that those leave unexplained. The one
  /// with the fewest cells is first.
  std::vector<Failure> failures{};
  std::vector<Result> results{};
  /// Tests that need more stack than the host has. See Outcome::is_unjudged.
  std::size_t unjudged = 0;
  /// Set if the solution gave this answer to every test.
  std::optional<std::string> only_answer{};
  /// A failure on several rows and columns, where most tests fail and the first failure has not.
  std::optional<Failure> ordinary{};

  [[nodiscard]] std::size_t run() const;
  [[nodiscard]] std::size_t passed() const;
};

struct Examining {
  std::span<const NamedCase> tests{};
  /// These are run only if all the others pass.
  std::span<const NamedCase> tiny_tests{};
  /// Every test is run under the full limits, and the solution fails only if one of them does.
  bool replaying = false;
  /// If not, a test's result is that of a fresh process.
  bool calls_share_process = true;
  /// It is given the share of the tests that have run, and then nothing.
  std::function<void(std::optional<double>)> progress{};
};

/// It fills `findings` as it goes, so that they can be reported if a deadline passes.
void examine(Runner& runner, const Examining& how, Findings& findings);

}  // namespace pathcount::judge
