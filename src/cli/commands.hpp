// The subcommands. Each is one file in grids/ or problems/, and is named twice here.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/options.hpp"
#include "pathcount/cluster.hpp"

namespace pathcount::cli {

struct Command : OptionGroup {
  /// The examples are whole command lines.
  Command(std::string its_name, std::string its_summary, Texts its_examples)
      : name(std::move(its_name)),
        summary(std::move(its_summary)),
        examples(std::move(its_examples)) {}
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  /// Returns the exit status. The wording is English unless the command has add_language().
  [[nodiscard]] virtual int run(const Wording& wording) const = 0;

  std::string name;
  std::string summary;
  Texts examples;
  /// If set, it gets the words after `--`, which are then not positional arguments.
  Texts* after_dashes = nullptr;

 protected:
  const Option& add_language() {
    return add_choice("--lang", "en|ko", "English or Korean (default: by the locale)");
  }
};

using CommandPointer = std::shared_ptr<Command>;
using Commands = std::vector<CommandPointer>;

CommandPointer count_command(Cluster* cluster = nullptr);
CommandPointer best_command();
CommandPointer table_command();
CommandPointer draw_command();
CommandPointer paths_command();
CommandPointer ks_command();
CommandPointer check_command();
CommandPointer solve_command();
CommandPointer gen_command();
CommandPointer validate_command();
CommandPointer problems_command();
CommandPointer serve_command();

/// The command of this name, or else all of them in the order of the help. Making them all takes
/// longer than a small count.
inline Commands commands_for(std::string_view name) {
  Commands all;
  for (const auto make : {+[] { return count_command(); }, best_command, table_command,
                          draw_command, paths_command, ks_command, check_command, solve_command,
                          gen_command, validate_command, problems_command, serve_command}) {
    if (all.emplace_back(make())->name == name) {
      return {all.back()};
    }
  }
  return all;
}

}  // namespace pathcount::cli
