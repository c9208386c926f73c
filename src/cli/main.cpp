// Runs the command, and turns each kind of failure into its message and exit status.
#include <csignal>
#include <exception>
#include <new>
#include <stdexcept>

#include "cli/commands.hpp"
#include "cli/parser.hpp"
#include "cli/terminal.hpp"
#include "pathcount/error.hpp"

namespace {

constexpr int bad_input = 2;
constexpr int over_a_limit = 3;

int report(std::string_view message, int status) {
  pathcount::cli::print_error(message);
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  namespace cli = pathcount::cli;
  constexpr std::string_view out_of_memory = "out of memory; try --mod, --approx or a smaller job";
  cli::prepare_terminal();
  try {
    const int status = cli::parse_and_run(cli::all_commands(), argc, argv);
    cli::flush();
    return status;
  } catch (const pathcount::Cancelled&) {
    return report("interrupted", 128 + SIGINT);
  } catch (const pathcount::LimitError& error) {
    return report(error.what(), over_a_limit);
  } catch (const std::bad_alloc&) {
    return report(out_of_memory, over_a_limit);
  } catch (const std::length_error&) {
    return report(out_of_memory, over_a_limit);
  } catch (const std::exception& error) {
    return report(error.what(), bad_input);
  }
}
