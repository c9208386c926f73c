#include "cli/command.hpp"

#include <fmt/core.h>

namespace pathcount::cli {

void require_at_most_one(const std::vector<std::pair<std::string_view, bool>>& given) {
  std::string_view first;
  for (const auto& [name, is_given] : given) {
    if (is_given && !first.empty()) {
      throw InputError(fmt::format("{} and {} cannot be used together; keep one", first, name));
    }
    first = is_given ? name : first;
  }
}

}  // namespace pathcount::cli
