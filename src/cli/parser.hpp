// Parses the command line and runs the subcommand that it names.
#pragma once

#include <vector>

#include "cli/command.hpp"

namespace pathcount::cli {

/// Returns the exit status. Bad usage is an InputError.
int parse_and_run(const std::vector<Command>& commands, int argc, const char* const* argv);

}  // namespace pathcount::cli
