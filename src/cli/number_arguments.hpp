// The options that choose the kind of number.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "pathcount/number.hpp"

namespace pathcount::cli {

struct NumberArguments {
  bool exact = false;
  Text mod;
  bool approx = false;

  void add_to(std::vector<Option>& options);

  /// `fallback` applies when none of the options is given.
  [[nodiscard]] Numbers numbers(Numbers fallback) const;
};

}  // namespace pathcount::cli
