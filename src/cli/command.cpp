#include "cli/command.hpp"

namespace pathcount::cli {

void require_at_most_one(const std::vector<std::pair<std::string_view, bool>>& given) {
  std::string_view first;
  for (const auto& [name, is_given] : given) {
    if (is_given && !first.empty()) {
      throw InputError("options-conflict", {"{} and {} cannot be used together", first, name},
                       "keep one");
    }
    first = is_given ? name : first;
  }
}

}  // namespace pathcount::cli
