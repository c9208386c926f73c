#include <memory>
#include <thread>

#include "cli/commands.hpp"
#include "cli/grids/grid_options.hpp"
#include "cli/terminal.hpp"
#include "cli/wording.hpp"
#include "message/translation.hpp"
#include "pathcount/parse.hpp"
#include "pathcount/problems.hpp"
#include "platform/browser.hpp"
#include "server/server.hpp"

namespace pathcount::cli {
namespace {

int parse_port(std::string_view text) {
  const std::uint64_t port = parse_number(text);
  if (port > 65535) {
    throw InputError("bad-port", "a port is from 1 to 65535, or 0 for any free one");
  }
  return static_cast<int>(port);
}

/// The grid is optional here, and whatever starts a server may hand it a pipe that stays silent.
bool grid_is_piped(const JobOptions& job) {
  if (input_is_terminal()) {
    return false;
  }
  const platform::Arrival arrival = platform::wait_for_input(std::chrono::seconds(1));
  if (arrival == platform::Arrival::nothing) {
    job.note("nothing has come on standard input; to wait for a grid there, give - as the file");
  }
  return arrival == platform::Arrival::bytes;
}

Grid first_grid(const GridOptions& given) {
  if (given.file || given.size || grid_is_piped(given.job)) {
    return given.read();
  }
  ReadOptions options = given.read_options();
  if (given.problem) {
    const Problem& problem = find_problem(*given.problem);
    options.case_number = options.case_number.value_or(1);
    return read_grid(Input::bytes(server::sample_of(problem), "the sample"), options);
  }
  Grid grid = server::starter_grid();
  grid.apply(options.overrides);
  return grid;
}

void open_browser(const std::string& address, bool is_quiet) {
  std::thread([address, is_quiet] {
    if (!platform::open_in_browser(address) && !is_quiet) {
      print_note("could not open a browser; open the address yourself");
    }
  }).detach();
}

struct ServeCommand final : Command {
  ServeCommand()
      : Command("serve", "Draw a grid in the browser and watch the counts change",
                {"pathcount serve", "pathcount serve --problem pedestrian",
                 "pathcount serve --size 12x12 --within 'c <= r' --port 8000 --no-open"}) {}

  const Option& port = add_value("--port", "N",
                                 "Listen on this port of 127.0.0.1; 0 for any (default: " +
                                     std::to_string(server::usual_port) + " if it is free)");
  const Option& no_open = add_flag("--no-open", "Print the address, but do not open a browser");
  GridOptions grid{*this, job};
  JobOptions job{*this};

  [[nodiscard]] int run(const Wording& /*wording*/) const override {
    const std::optional<int> wanted_port = port.parse(parse_port);
    const server::Setup setup{.grid = first_grid(grid),
                              .numbers = grid.default_numbers(),
                              .problem = grid.problem ? &find_problem(*grid.problem) : nullptr,
                              .control = job.control("counting"),
                              .wording = {flag_wording().setting, to_korean}};
    server::serve(setup, wanted_port, [&](const server::Addresses& addresses) {
      print(addresses.lasting + "\n");
      flush();
      job.note("serving the page at this address; press Ctrl-C to stop");
      if (!no_open) {
        open_browser(addresses.for_a_browser, bool(job.quiet));
      }
    });
    return 0;
  }
};

}  // namespace

CommandPointer serve_command() { return std::make_shared<ServeCommand>(); }

}  // namespace pathcount::cli
