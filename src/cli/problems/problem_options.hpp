// The options that name a problem and a setter's variant of it.
#pragma once

#include <cstdint>

#include "cli/shared_options.hpp"
#include "pathcount/problems.hpp"

namespace pathcount::cli {

struct ProblemOptions : OptionGroup {
  /// Without `with_limits` there is no --max-side, for a command to which limits do not matter.
  explicit ProblemOptions(OptionGroup& command, bool with_limits = true);

  const Option& name = add_value(
      "--problem", "P", "A name from 'pathcount problems', or a .toml file", problem_names);
  const Option& mod = add_value("--mod", "M", "For a variant of the problem: answers are modulo M");
  const Option* max_side = nullptr;

  /// Throws InputError if --problem is missing or unknown.
  [[nodiscard]] const Problem& find() const;
  [[nodiscard]] ProblemVariant variant() const;
};

/// The value of --seed. Its default is fixed, so that gen writes the tests that check runs.
std::uint64_t test_seed(const Option& seed);

}  // namespace pathcount::cli
