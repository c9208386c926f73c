// The options that say what a program that is checked may do.
#pragma once

#include "cli/options.hpp"
#include "judge/check.hpp"

namespace pathcount::cli {

struct ConfinementOptions : OptionGroup {
  explicit ConfinementOptions(OptionGroup& command) : OptionGroup(command, "Confinement") {}

  const Option& allow_read =
      add_list("--allow-read", "FILE", "Let programs read this file or folder too");
  const Option& unconfined = add_flag("--unconfined", "Run programs with all your own rights");

  /// For CheckOptions::make_host. Where the system cannot confine, it first asks the user, and
  /// throws InputError unless they agree.
  [[nodiscard]] decltype(judge::CheckOptions::make_host) host_maker(const Wording& wording) const;
};

}  // namespace pathcount::cli
