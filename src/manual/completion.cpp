#include <fmt/format.h>

#include "manual/manual.hpp"

namespace pathcount::manual {
namespace {

std::string shell_word(std::string_view text) {
  return "'" + replaced(std::string(text), "'", "'\\''") + "'";
}

bool takes_file(const cli::Option& option) {
  return option.value_name.find("FILE") != std::string::npos;
}

bool takes_folder(const cli::Option& option) { return option.value_name == "DIR"; }

std::string choices_of(const cli::Option& option) {
  return text::joined(option.suggest != nullptr ? option.suggest() : option.suggestions, " ");
}

/// The arguments of `compgen` that list an option's values.
std::string bash_values(const cli::Option& option) {
  if (takes_file(option)) {
    return "-f";
  }
  return takes_folder(option) ? "-d" : "-W " + shell_word(choices_of(option));
}

std::string bash_case(const cli::Command& command) {
  std::string names = "--help";
  std::string after_option;
  std::string positional;
  for (const cli::Option& option : command.all_options()) {
    if (option.is_positional()) {
      positional = positional.empty() ? bash_values(option) : positional;
      continue;
    }
    names += " " + replaced(option.names, ",", " ");
    if (option.kind != cli::Option::flag) {
      after_option += fmt::format("        {}) offer=({}) ;;\n", replaced(option.names, ",", " | "),
                                  bash_values(option));
    }
  }
  return fmt::format(R"(    {})
      case $previous in
{}        *) if [[ $current == -* ]]; then offer=(-W '{}'); else offer=({}); fi ;;
      esac
      ;;
)",
                     command.name, after_option, names, positional.empty() ? "-W ''" : positional);
}

/// The ":message:action" that ends a specification of `_arguments`.
std::string zsh_values(const cli::Option& option) {
  std::string action = choices_of(option).empty() ? " " : "(" + choices_of(option) + ")";
  if (takes_file(option) || takes_folder(option)) {
    action = takes_file(option) ? "_files" : "_files -/";
  }
  const std::string& message = option.value_name.empty() ? option.names : option.value_name;
  return fmt::format(":{}:{}", escape(message, "\\:"), action);
}

std::string zsh_case(const cli::Command& command) {
  std::string text =
      fmt::format("    {})\n      _arguments -S '--help[Print the help]'", command.name);
  const auto add = [&](const std::string& specification) {
    text += " \\\n        " + shell_word(specification);
  };
  bool has_rest = false;
  for (const cli::Option& option : command.all_options()) {
    const bool repeats = option.kind == cli::Option::list;
    if (option.is_positional()) {
      // `_arguments` allows one specification for all the remaining words.
      if (!has_rest) {
        add((repeats ? "*" : ":") + zsh_values(option));
      }
      has_rest = has_rest || repeats;
      continue;
    }
    for (const std::string& name : text::words_of(option.names, ",")) {
      add(fmt::format("{}{}[{}]{}", repeats ? "*" : "", name,
                      escape(replaced(option.help, "\n", " "), "\\[]"),
                      option.kind == cli::Option::flag ? "" : zsh_values(option)));
    }
  }
  return text + "\n      ;;\n";
}

}  // namespace

std::string bash_completion(const Commands& commands) {
  std::string names;
  std::string cases;
  for (const cli::CommandPointer& command : commands) {
    names += command->name + " ";
    cases += bash_case(*command);
  }
  return fmt::format(R"(# Completion of pathcount for bash.
_pathcount() {{
  local current=$2 previous=$3 command='' offer=(-W '')
  # The shell splits --option=value into three words.
  if [[ $previous == = ]]; then previous=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
  if ((COMP_CWORD > 1)); then command=${{COMP_WORDS[1]}}; fi
  case $command in
    '') offer=(-W '{}--help --version') ;;
{}  esac
  if [[ ${{offer[0]}} != -W ]]; then compopt -o filenames 2>/dev/null; fi
  mapfile -t COMPREPLY < <(compgen "${{offer[@]}}" -- "$current")
}}
complete -F _pathcount pathcount
)",
                     names, cases);
}

std::string zsh_completion(const Commands& commands) {
  std::string summaries;
  std::string cases;
  for (const cli::CommandPointer& command : commands) {
    summaries += fmt::format("    {}\n", shell_word(command->name + ":" + command->summary));
    cases += zsh_case(*command);
  }
  return fmt::format(R"(#compdef pathcount
if ((CURRENT == 2)); then
  local -a subcommands=(
{}  )
  _describe command subcommands
else
  shift words
  ((CURRENT--))
  case $words[1] in
{}  esac
fi
)",
                     summaries, cases);
}

}  // namespace pathcount::manual
