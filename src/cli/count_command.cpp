#include <memory>

#include "cli/commands.hpp"
#include "cli/grid_arguments.hpp"
#include "cli/number_arguments.hpp"
#include "cli/terminal.hpp"
#include "pathcount/count.hpp"

namespace pathcount::cli {
namespace {

struct CountArguments {
  GridArguments grid;
  NumberArguments numbers;
  JobArguments job;
};

int run_count(const CountArguments& given) {
  const CountOptions options{.numbers = given.numbers.numbers(given.grid.default_numbers()),
                             .control = given.job.control("counting")};
  print(count(given.grid.grid(given.job), options).value.to_string() + "\n");
  return 0;
}

}  // namespace

Command count_command() {
  const auto given = std::make_shared<CountArguments>();
  Command command{.name = "count",
                  .summary = "Print the number of paths",
                  .examples = {"pathcount count --size 3x4 --block 1,1"},
                  .run = [given] { return run_count(*given); }};
  given->grid.add_to(command.options);
  given->numbers.add_to(command.options);
  given->job.add_to(command.options);
  return command;
}

}  // namespace pathcount::cli
