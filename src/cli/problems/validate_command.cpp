#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/problems/problem_options.hpp"
#include "cli/terminal.hpp"
#include "cli/wording.hpp"

namespace pathcount::cli {
namespace {

Json to_json(const std::string& name, const std::vector<Breach>& breaches) {
  const auto place = [](Index number) { return number == 0 ? Json() : Json(number); };
  Json listed = Json::array();
  for (const Breach& breach : breaches) {
    listed.push_back({{"line", place(breach.details.place.line)},
                      {"column", place(breach.details.place.column)},
                      {"message", Message{"", breach.details.cause, breach.details.advice}.text(
                                      flag_wording())}});
  }
  return {{"file", name}, {"valid", breaches.empty()}, {"breaches", listed}};
}

struct ValidateCommand final : Command {
  ValidateCommand()
      : Command("validate", "Check test inputs against a problem's limits and guarantees",
                {"pathcount validate --problem jump examples/jump.txt",
                 "pathcount validate --problem school --max-side 1000 test/*.in"}) {}

  const Option& inputs = add_list("FILE", "FILE", "The inputs, or - for standard input");
  const Option& lenient = add_flag("--lenient", "Accept any spacing, line ends and encoding");
  const Option& json = add_flag("--json", "Print one JSON object");
  ProblemOptions problem{*this};
  JobOptions job{*this};

  [[nodiscard]] int run(const Wording& /*wording*/) const override {
    const Problem& asked = problem.find();
    if (!inputs && input_is_terminal()) {
      throw InputError("no-input", "no file was given",
                       "name the inputs to validate, or use - to type one");
    }
    const ValidateOptions options{.variant = problem.variant(),
                                  .lenient = bool(lenient),
                                  .control = job.control("validating")};
    const Texts files = inputs ? inputs.given : Texts{"-"};
    Json reports = Json::array();
    Index faulty = 0;
    for (const std::string& file : files) {
      Input input = input_named(file);
      const std::string source = input.name();
      const std::vector<Breach> breaches = validate(asked, std::move(input), options);
      faulty += breaches.empty() ? 0 : 1;
      if (json) {
        reports.push_back(to_json(source, breaches));
        continue;
      }
      for (const Breach& breach : breaches) {
        Message message = breach.details;
        message.place.input = source;
        print(message.text(flag_wording()) + "\n");
      }
      // The next file may be unreadable, which ends the command.
      flush();
    }
    if (json) {
      print_json({{"problem", asked.name}, {"valid", faulty == 0}, {"files", reports}});
    } else if (!job.quiet) {
      print(fmt::format("{} of {} file{} valid\n", std::ssize(files) - faulty, files.size(),
                        files.size() == 1 ? "" : "s"));
    }
    return faulty == 0 ? 0 : 1;
  }
};

}  // namespace

CommandPointer validate_command() { return std::make_shared<ValidateCommand>(); }

}  // namespace pathcount::cli
