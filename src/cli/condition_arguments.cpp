#include "cli/condition_arguments.hpp"

#include "pathcount/parse.hpp"

namespace pathcount::cli {

void ConditionArguments::add_to(std::vector<Option>& options) {
  for (Option option : std::vector<Option>{
           {"--min", "", "Keep the paths of least sum; without weights, the shortest", &min},
           {"--max", "", "Keep the paths of greatest sum", &max},
           {"--rising", "", "Every move lands on a greater weight", &rising},
           {"--falling", "", "Every move lands on a smaller weight", &falling},
           {"--clear-corners", "", "A diagonal step needs both cells beside it unblocked",
            &clear_corners},
           {"--avoid", "WORD", "Keep the paths that never spell WORD, such as RDR; may be repeated",
            &avoid},
           {"--turns", "N|A..B|..B", "Keep the paths that change step this many times", &turns},
           {"--divisible-by", "K", "Keep the paths whose sum K divides", &divisible_by},
           {"--heading", "R,C", "The step by which paths have reached their start", &heading}}) {
    option.group = "Paths";
    options.push_back(std::move(option));
  }
}

Conditions ConditionArguments::conditions() const {
  require_at_most_one({{"--min", min}, {"--max", max}});
  require_at_most_one({{"--rising", rising}, {"--falling", falling}});
  Conditions given{.clear_corners = clear_corners, .avoid = avoid};
  if (min || max) {
    given.keep = min ? Keep::min : Keep::max;
  }
  if (rising || falling) {
    given.order = rising ? Order::rising : Order::falling;
  }
  if (turns) {
    given.turns = parse_option("--turns", *turns, parse_turns);
  }
  if (divisible_by) {
    given.divisible_by = parse_option("--divisible-by", *divisible_by, [](std::string_view text) {
      return parse_numbers(text, 1).front();
    });
  }
  if (heading) {
    given.heading = parse_option("--heading", *heading, parse_step);
  }
  return given;
}

}  // namespace pathcount::cli
