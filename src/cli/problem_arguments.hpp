// The options that name a problem and a setter's variant of it, shared by check, gen and validate.
#pragma once

#include <cstdint>
#include <vector>

#include "cli/command.hpp"
#include "pathcount/problems.hpp"

namespace pathcount::cli {

struct ProblemArguments {
  Text problem;
  Text mod;
  Text max_side;

  /// Without `with_limits` there is no --max-side, for a command to which limits do not matter.
  void add_to(std::vector<Option>& options, bool with_limits = true);

  /// Throws InputError if --problem is missing or unknown.
  [[nodiscard]] const Problem& find() const;
  [[nodiscard]] ProblemVariant variant() const;
};

/// Every name and alias, for completion.
Texts problem_names();

/// The value of --seed. Its default is fixed, so that gen writes the tests that check runs.
std::uint64_t test_seed(const Text& seed);

}  // namespace pathcount::cli
