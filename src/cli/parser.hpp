// Parses the command line.
#pragma once

#include "cli/commands.hpp"

namespace pathcount::cli {

/// The command that was named, with its options filled in, or null once the help or the version
/// has been printed. Bad usage is an InputError.
const Command* parse_command_line(const Commands& commands, int argc, const char* const* argv);

}  // namespace pathcount::cli
