#include "cli/commands.hpp"
#include "cli/run.hpp"

int main(int argc, char** argv) {
  namespace cli = pathcount::cli;
  return cli::run_commands(cli::commands_for(argc > 1 ? argv[1] : ""), argc, argv);
}
