// The man page and the shell completions, written at build time from the subcommands' own data.
#pragma once

#include <string>
#include <string_view>

#include "cli/commands.hpp"
#include "text/words.hpp"

namespace pathcount::manual {

using cli::Commands;
using text::replaced;

std::string man_page(const Commands& commands);
std::string bash_completion(const Commands& commands);
std::string zsh_completion(const Commands& commands);

/// Puts a backslash before each of the `special` characters.
inline std::string escape(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    escaped += special.find(letter) == std::string_view::npos ? "" : "\\";
    escaped += letter;
  }
  return escaped;
}

}  // namespace pathcount::manual
