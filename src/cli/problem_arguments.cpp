#include "cli/problem_arguments.hpp"

#include "pathcount/parse.hpp"

namespace pathcount::cli {

void ProblemArguments::add_to(std::vector<Option>& options) {
  for (Option option : std::vector<Option>{
           {"--problem", "P", "The problem; 'pathcount problems' lists them", &problem,
            problem_names},
           {"--mod", "M", "For a variant of the problem: answers are modulo M", &mod},
           {"--max-side", "N", "For a variant of the problem: sizes go up to N", &max_side}}) {
    option.group = "Problem";
    options.push_back(std::move(option));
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

problems::Spec ProblemArguments::spec() const {
  if (!problem) {
    throw InputError(
        "no problem was given; add --problem P, with a name from 'pathcount problems'");
  }
  return problems::vary(problems::find_spec(*problem), variant());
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
