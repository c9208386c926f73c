#include "cli/commands.hpp"

namespace pathcount::cli {

std::vector<Command> all_commands() {
  return {
      count_command(), best_command(),     table_command(),    draw_command(),
      paths_command(), ks_command(),       check_command(),    solve_command(),
      gen_command(),   validate_command(), problems_command(), serve_command(),
  };
}

}  // namespace pathcount::cli
