#include "cli/number_arguments.hpp"

#include "pathcount/parse.hpp"

namespace pathcount::cli {

void NumberArguments::add_to(std::vector<Option>& options) {
  for (Option option : std::vector<Option>{
           {"--exact", "", "The whole integer (the default without --problem)", &exact},
           {"--mod", "M", "Modulo M, for 1 <= M < 2^63, such as 1e9+7", &mod},
           {"--approx", "", "Scientific notation, with relative error under 1e-9", &approx}}) {
    option.group = "Numbers";
    options.push_back(std::move(option));
  }
}

Numbers NumberArguments::numbers(Numbers fallback) const {
  require_at_most_one({{"--exact", exact}, {"--mod", mod.has_value()}, {"--approx", approx}});
  if (mod) {
    return parse_option("--mod", *mod,
                        [](std::string_view text) { return Numbers::modulo(parse_number(text)); });
  }
  if (approx) {
    return Numbers::approximate();
  }
  return exact ? Numbers::exact() : fallback;
}

}  // namespace pathcount::cli
