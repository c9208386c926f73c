#include "cli/commands.hpp"

namespace pathcount::cli {

std::vector<Command> all_commands() {
  return {
      count_command(),
  };
}

}  // namespace pathcount::cli
