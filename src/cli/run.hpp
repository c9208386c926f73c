// Runs a command, and turns each kind of failure into its message and exit status.
#pragma once

#include <functional>

#include "cli/commands.hpp"
#include "cli/wording.hpp"

namespace pathcount::cli {

/// What the work returns, or else the status of its failure, which is printed.
int status_of(const std::function<int()>& work, const Wording& wording = flag_wording());

/// All that a main() does.
int run_commands(const Commands& commands, int argc, const char* const* argv);

}  // namespace pathcount::cli
