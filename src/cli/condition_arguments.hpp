// The options that say which of a grid's paths are kept.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "pathcount/grid.hpp"

namespace pathcount::cli {

struct ConditionArguments {
  bool min = false;
  bool max = false;
  bool rising = false;
  bool falling = false;
  bool clear_corners = false;
  Texts avoid;
  Text turns;
  Text divisible_by;
  Text heading;

  void add_to(std::vector<Option>& options);

  /// Those that were given, to lay over a grid's own.
  [[nodiscard]] Conditions conditions() const;
};

}  // namespace pathcount::cli
