#include "cli/problem_arguments.hpp"

#include "pathcount/parse.hpp"

namespace pathcount::cli {

void ProblemArguments::add_to(std::vector<Option>& options, bool with_limits) {
  const std::string group = "Problem";
  options.push_back({"--problem", "P", "A name from 'pathcount problems', or a .toml file",
                     &problem, problem_names, group});
  options.push_back(
      {"--mod", "M", "For a variant of the problem: answers are modulo M", &mod, {}, group});
  if (with_limits) {
    options.push_back({"--max-side",
                       "N",
                       "For a variant of the problem: sizes go up to N",
                       &max_side,
                       {},
                       group});
  }
}

ProblemVariant ProblemArguments::variant() const {
  ProblemVariant changes;
  if (mod) {
    changes.modulus = parse_option("--mod", *mod, [](std::string_view text) {
      return Numbers::modulo(parse_number(text)).modulus();
    });
  }
  if (max_side) {
    changes.max_side = parse_option("--max-side", *max_side, [](std::string_view text) {
      return static_cast<Index>(std::min<std::uint64_t>(parse_number(text), INT64_MAX));
    });
  }
  return changes;
}

const Problem& ProblemArguments::find() const {
  if (!problem) {
    throw InputError("no-problem", "no problem was given",
                     "add --problem P, with a name from 'pathcount problems'");
  }
  return find_problem(*problem);
}

Texts problem_names() {
  Texts names;
  for (const Problem& known : all_problems()) {
    names.push_back(known.name);
    names.insert(names.end(), known.aliases.begin(), known.aliases.end());
  }
  return names;
}

std::uint64_t test_seed(const Text& seed) {
  return seed ? parse_option("--seed", *seed, parse_number) : 1;
}

}  // namespace pathcount::cli
