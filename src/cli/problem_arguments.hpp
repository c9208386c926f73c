// The options that name a problem and a setter's variant of it, shared by check, gen and validate.
#pragma once

#include <cstdint>
#include <vector>

#include "cli/command.hpp"
#include "pathcount/problems.hpp"
#include "problems/spec.hpp"

namespace pathcount::cli {

struct ProblemArguments {
  Text problem;
  Text mod;
  Text max_side;

  void add_to(std::vector<Option>& options);

  [[nodiscard]] ProblemVariant variant() const;
  /// With the variant applied. Throws InputError if --problem is missing or unknown.
  [[nodiscard]] problems::Spec spec() const;
};

/// Every name and alias, for completion.
Texts problem_names();

/// The value of --seed. Its default is fixed, so that gen writes the tests that check runs.
std::uint64_t test_seed(const Text& seed);

}  // namespace pathcount::cli
