// The options that both the commands on grids and those on problems take.
#pragma once

#include <string>
#include <string_view>

#include "cli/options.hpp"
#include "pathcount/control.hpp"
#include "pathcount/number.hpp"
#include "pathcount/read.hpp"

namespace pathcount::cli {

/// How a job runs, and how much it reports.
struct JobOptions : OptionGroup {
  explicit JobOptions(OptionGroup& command) : OptionGroup(command, "Running") {}

  const Option& threads =
      add_value("--threads", "N", "Use at most N threads (default: every core)");
  const Option& max_memory =
      add_value("--max-memory", "SIZE", "Refuse jobs above SIZE (default: half of memory)");
  const Option& force = add_flag("--force", "Run a job that is estimated above the limits");
  const Option& verbose = add_flag("-v,--verbose", "Say how the job was done, on standard error");
  const Option& quiet = add_flag("-q,--quiet", "Print no notes and no progress");

  /// `activity` labels the progress bar.
  [[nodiscard]] Control control(std::string activity) const;
  /// Prints on standard error, unless --quiet.
  void note(std::string_view text) const;
};

/// What settles how a table is read.
struct ReadingOptions : OptionGroup {
  explicit ReadingOptions(OptionGroup& whole) : OptionGroup(whole, "") {}

  const Option& header = add_choice("--header", "yes|no", "Whether the first line is a header");
  const Option& index = add_choice("--index", "yes|no", "Whether the first column labels the rows");
  const Option& footer = add_value("--footer", "N", "Leave out the last N lines, such as totals");
  const Option& decimal =
      add_choice("--decimal", "point|comma", "The decimal mark, where 1,000 leaves it open");
  const Option& encoding =
      add_value("--encoding", "NAME", "That of the text, such as CP949 (default: UTF-8)");

  [[nodiscard]] ReadOptions options() const;
};

/// A modulus, in the notation of parse_number().
Numbers parse_modulus(std::string_view text);

/// Every name and alias, for completion.
Texts problem_names();

}  // namespace pathcount::cli
