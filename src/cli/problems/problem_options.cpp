#include "cli/problems/problem_options.hpp"

#include <algorithm>

#include "pathcount/parse.hpp"

namespace pathcount::cli {

ProblemOptions::ProblemOptions(OptionGroup& command, bool with_limits)
    : OptionGroup(command, "Problem") {
  if (with_limits) {
    max_side = &add_value("--max-side", "N", "For a variant of the problem: sizes go up to N");
  }
}

ProblemVariant ProblemOptions::variant() const {
  ProblemVariant changes;
  if (const auto numbers = mod.parse(parse_modulus)) {
    changes.modulus = numbers->modulus();
  }
  if (const auto side = max_side != nullptr ? max_side->parse(parse_number) : std::nullopt) {
    changes.max_side = static_cast<Index>(std::min<std::uint64_t>(*side, INT64_MAX));
  }
  return changes;
}

const Problem& ProblemOptions::find() const {
  if (!name) {
    throw InputError("no-problem", "no problem was given",
                     "add --problem P, with a name from 'pathcount problems'");
  }
  return find_problem(*name);
}

std::uint64_t test_seed(const Option& seed) { return seed.parse(parse_number).value_or(1); }

}  // namespace pathcount::cli
