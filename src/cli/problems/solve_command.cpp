#include <memory>

#include "cli/commands.hpp"
#include "cli/problems/problem_options.hpp"
#include "cli/terminal.hpp"

namespace pathcount::cli {
namespace {

struct SolveCommand final : Command {
  SolveCommand()
      : Command("solve", "Print what a problem's judge expects for an input",
                {"pathcount solve --problem jump examples/jump.txt",
                 "echo '[[1,3,1],[1,5,1],[4,2,1]]' | pathcount solve --problem leetcode-64"}) {}

  const Option& file = add_value("FILE", "FILE", "The input, or - for standard input");
  ReadingOptions reading{*this};
  ProblemOptions problem{*this, false};
  JobOptions job{*this};

  [[nodiscard]] int run(const Wording& /*wording*/) const override {
    const Problem& asked = problem.find();
    if (!file && input_is_terminal()) {
      throw InputError("no-input", "no input was given", "name a file, or use - to type one");
    }
    const SolveOptions options{.modulus = problem.variant().modulus,
                               .read = reading.options(),
                               .control = job.control("solving")};
    print(solve(asked, input_named(file.value_or("-")), options));
    return 0;
  }
};

}  // namespace

CommandPointer solve_command() { return std::make_shared<SolveCommand>(); }

}  // namespace pathcount::cli
