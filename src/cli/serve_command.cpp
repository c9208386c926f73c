#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <memory>
#include <thread>

#include "cli/commands.hpp"
#include "cli/grid_arguments.hpp"
#include "cli/terminal.hpp"
#include "pathcount/parse.hpp"
#include "pathcount/problems.hpp"
#include "server/server.hpp"

extern char** environ;

namespace pathcount::cli {
namespace {

struct ServeArguments {
  GridArguments grid;
  Text port;
  bool no_open = false;
  JobArguments job;
};

int parse_port(std::string_view text) {
  const std::uint64_t port = parse_number(text);
  if (port > 65535) {
    throw InputError("a port is from 1 to 65535, or 0 for any free one");
  }
  return static_cast<int>(port);
}

/// The grid is optional here, and whatever starts a server may hand it a pipe that stays silent.
bool grid_is_piped(const JobArguments& job) {
  if (isatty(STDIN_FILENO) != 0) {
    return false;
  }
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  if (poll(&input, 1, 1000) == 0) {
    job.note("nothing has come on standard input; to wait for a grid there, give - as the file");
  }
  int waiting = 0;
  return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

Grid first_grid(const ServeArguments& given) {
  if (given.grid.file || given.grid.size || grid_is_piped(given.job)) {
    return given.grid.grid(given.job);
  }
  const ReadOptions options = given.grid.read_options(given.job);
  if (given.grid.problem) {
    const Problem& problem = find_problem(*given.grid.problem);
    return read_grid(Input::bytes(server::sample_of(problem), "the sample"), options);
  }
  Grid grid = make_grid({"..........",  //
                         "......#...",  //
                         "..#.......",  //
                         "..#..+....",  //
                         ".......##.",  //
                         "....#.....",  //
                         ".........."});
  grid.apply(options.overrides);
  return grid;
}

/// The browser gets a process group of its own, so that Ctrl-C here does not close it.
void open_browser(std::string address, const JobArguments& job) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, descriptor, "/dev/null", O_RDWR, 0);
  }
  sigset_t ignored_here;
  sigemptyset(&ignored_here);
  sigaddset(&ignored_here, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const std::array<char*, 3> arguments{opener.data(), address.data(), nullptr};
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, opener.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  std::thread([error, child, job] {
    int status = 0;
    if (error != 0 || (waitpid(child, &status, 0) == child && status != 0)) {
      job.note("could not open a browser; open the address yourself");
    }
  }).detach();
}

int run_serve(const ServeArguments& given) {
  std::optional<int> port;
  if (given.port) {
    port = parse_option("--port", *given.port, parse_port);
  }
  const server::Setup setup{
      .grid = first_grid(given),
      .numbers = given.grid.default_numbers(),
      .problem = given.grid.problem ? find_problem(*given.grid.problem).name : "",
      .control = given.job.control("counting")};
  server::serve(setup, port, [&](const std::string& address) {
    print(address + "\n");
    flush();
    given.job.note("serving the page at this address; press Ctrl-C to stop");
    if (!given.no_open) {
      open_browser(address, given.job);
    }
  });
  return 0;
}

}  // namespace

Command serve_command() {
  const auto given = std::make_shared<ServeArguments>();
  Command command{
      .name = "serve",
      .summary = "Draw a grid in the browser and watch the counts change",
      .examples = {"pathcount serve", "pathcount serve --problem pedestrian",
                   "pathcount serve --size 12x12 --within 'c <= r' --port 8000 --no-open"},
      .options = {{"--port", "N",
                   "Listen on this port of 127.0.0.1; 0 for any (default: " +
                       std::to_string(server::usual_port) + " if it is free)",
                   &given->port},
                  {"--no-open", "", "Print the address, but do not open a browser",
                   &given->no_open}},
      .run = [given] { return run_serve(*given); }};
  given->grid.add_to(command.options);
  given->job.add_to(command.options);
  return command;
}

}  // namespace pathcount::cli
