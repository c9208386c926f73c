// The man page and the shell completions, written at build time from the subcommands' own data.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace pathcount::manual {

using Commands = std::vector<cli::Command>;

std::string man_page(const Commands& commands);
std::string bash_completion(const Commands& commands);
std::string zsh_completion(const Commands& commands);

inline bool is_positional(const cli::Option& option) { return !option.names.starts_with('-'); }
inline bool is_flag(const cli::Option& option) {
  return std::holds_alternative<bool*>(option.target);
}

/// Puts a backslash before each of the `special` characters.
inline std::string escape(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    escaped += special.find(letter) == std::string_view::npos ? "" : "\\";
    escaped += letter;
  }
  return escaped;
}

inline std::string replace_all(std::string_view text, char letter, std::string_view with) {
  std::string replaced;
  for (const char each : text) {
    replaced += each == letter ? with : std::string_view(&each, 1);
  }
  return replaced;
}

}  // namespace pathcount::manual
