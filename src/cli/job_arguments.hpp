// The options that say how a job runs and how much it reports.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "pathcount/control.hpp"

namespace pathcount::cli {

struct JobArguments {
  Text threads;
  Text max_memory;
  bool force = false;
  bool verbose = false;
  bool quiet = false;

  void add_to(std::vector<Option>& options);

  /// `activity` labels the progress bar.
  [[nodiscard]] Control control(std::string activity) const;
  /// Prints on standard error, unless --quiet.
  void note(std::string_view text) const;
};

}  // namespace pathcount::cli
