// Writes the man page and the completions into the current folder.
#include <cstdio>
#include <exception>

#include "cli/commands.hpp"
#include "manual/manual.hpp"
#include "platform/whole_file.hpp"

int main() {
  using namespace pathcount;
  try {
    const manual::Commands commands = cli::commands_for("");
    platform::write_whole_file("pathcount.1", manual::man_page(commands));
    platform::write_whole_file("pathcount.bash", manual::bash_completion(commands));
    platform::write_whole_file("_pathcount", manual::zsh_completion(commands));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
