#include "cli/parser.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/terminal.hpp"
#include "pathcount/version.hpp"
#include "text/words.hpp"

namespace pathcount::cli {
namespace {

std::string list_examples(const Texts& examples) {
  return "Examples:\n  " + text::joined(examples, "\n  ");
}

void declare(CLI::App& app, Option& option) {
  Texts& given = option.given;
  CLI::Option* added = nullptr;
  if (option.kind == Option::flag) {
    added = app.add_flag_callback(option.names, [&given] { given = {""}; }, option.help);
  } else if (option.kind == Option::list) {
    added = app.add_option(option.names, given, option.help);
    added->allow_extra_args(option.is_positional());
  } else {
    added = app.add_option_function<std::string>(
        option.names, [&given](const std::string& value) { given = {value}; }, option.help);
  }
  added->option_text(option.value_name.empty() || option.is_positional() ? " " : option.value_name);
  if (!option.is_positional()) {
    added->group(option.group);
  }
}

}  // namespace

const Command* parse_command_line(const Commands& commands, int argc, const char* const* argv) {
  CLI::App app("Count the paths through a grid, and find the cheapest.", "pathcount");
  const std::string version_line = fmt::format("pathcount {}", version);
  app.set_version_flag("--version", version_line, "Print the version");
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // A path may begin with a slash there too.
  Texts first_examples;
  for (const CommandPointer& command : commands) {
    CLI::App& sub = *app.add_subcommand(command->name, command->summary);
    sub.set_version_flag("--version", version_line, "Print the version");
    sub.footer(list_examples(command->examples));
    for (Option& option : command->all_options()) {
      declare(sub, option);
    }
    first_examples.push_back(command->examples.front());
  }
  app.footer(list_examples(first_examples) + "\n\n'pathcount COMMAND --help' lists the options.");

  const auto named = std::ranges::find(commands, argc > 1 ? argv[1] : "", &Command::name);
  if (const auto* const dashes = std::find(argv, argv + argc, std::string_view("--"));
      dashes != argv + argc && named != commands.end() && (*named)->after_dashes != nullptr) {
    (*named)->after_dashes->assign(dashes + 1, argv + argc);
    argc = static_cast<int>(dashes - argv);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion&) {
    print(version_line + "\n");
    return nullptr;
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return nullptr;
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    throw InputError(
        "bad-usage", {"{}", error.what()},
        {"see 'pathcount {}--help'", chosen.empty() ? "" : chosen.front()->get_name() + " "});
  }
  if (app.get_subcommands().empty()) {
    throw InputError("no-command", {"no command was given\n\n{}", app.help()});
  }
  return std::ranges::find(commands, app.get_subcommands().front()->get_name(), &Command::name)
      ->get();
}

}  // namespace pathcount::cli
