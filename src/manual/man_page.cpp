#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "manual/manual.hpp"
#include "pathcount/version.hpp"

namespace pathcount::manual {
namespace {

constexpr std::string_view introduction = R"(.nh
.ad l
.SH NAME
pathcount \- count the paths through a grid
.SH SYNOPSIS
.B pathcount
.I COMMAND
.RI [ ARGUMENT ]...
.SH DESCRIPTION
.B pathcount
counts the paths through a grid, finds the cheapest, shows where they go, and checks other programs
that do so.
Unless options say otherwise, a path runs from the top left to the bottom right by moves right and down.
Results go to standard output; progress, notes and errors go to standard error.
.PP
A position is written ROW,COL and counted from 0 at the top left.
A map has one glyph for each cell:
.TP
.B \&.
Open.
.TP
.B #
Blocked.
.TP
.B +
Straight: a path may not turn here.
.TP
.BR 1 " to " 9
Jump exactly this far, over whatever lies between.
.TP
.B 0
A dead end.
.TP
.BR > ", " v
One way: only right, or only down.
.TP
.BR S ", " G
Open, and the start or the goal.
.SH COMMANDS
Every command takes \fB\-\-help\fR and \fB\-\-version\fR.
)";

constexpr std::string_view ending = R"(.SH EXIT STATUS
.TP
.B 0
Done. A count of 0 is a result.
.TP
.B 1
\fBcheck\fR or \fBvalidate\fR found a fault.
.TP
.B 2
Bad input or usage.
.TP
.B 3
The job is over a limit of time or memory.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off. Colour and progress bars appear only on a terminal.
)";

/// Keeps hyphens, quotes and carets as typed, so that what is copied from the page runs.
std::string roff(std::string_view text) {
  std::string kept = escape(replaced(std::string(text), "\\", "\\e"), "-");
  kept = replaced(replaced(kept, "'", "\\(aq"), "^", "\\(ha");
  return "\\&" + replaced(kept, "\n", "\n\\&");
}

std::string entry(const cli::Option& option) {
  const bool has_value = !option.is_positional() && option.kind != cli::Option::flag;
  return fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff(replaced(option.names, ",", ", ")),
                     has_value ? fmt::format(" \\fI{}\\fR", roff(option.value_name)) : "",
                     roff(option.help));
}

/// The entries under each heading of the help, in its order.
std::vector<std::pair<std::string, std::string>> groups_of(const cli::Command& command) {
  std::vector<std::pair<std::string, std::string>> groups;
  for (const cli::Option& option : command.all_options()) {
    auto group = std::find_if(groups.begin(), groups.end(),
                              [&](const auto& each) { return each.first == option.group; });
    if (group == groups.end()) {
      group = groups.emplace(group, option.group, "");
    }
    group->second += entry(option);
  }
  return groups;
}

}  // namespace

std::string man_page(const Commands& commands) {
  std::string page = fmt::format(".TH PATHCOUNT 1 \"\" \"pathcount {}\" \"User Commands\"\n{}",
                                 version, introduction);
  // A group that several commands share is spelled out once.
  std::map<std::string, std::string> first_user;
  for (const cli::CommandPointer& command : commands) {
    page += fmt::format(".SS pathcount {}\n{}.\n", command->name, roff(command->summary));
    for (const auto& [heading, entries] : groups_of(*command)) {
      const auto [first, is_new] = first_user.emplace(entries, command->name);
      page += is_new ? fmt::format(".PP\n{}:\n.RS 2\n{}.RE\n", roff(heading), entries)
                     : fmt::format(".PP\n{}: as for \\fB{}\\fR.\n", roff(heading), first->second);
    }
    page += ".PP\nExamples:\n.RS 2\n.EX\n";
    for (const std::string& example : command->examples) {
      page += roff(example) + "\n";
    }
    page += ".EE\n.RE\n";
  }
  return page.append(ending);
}

}  // namespace pathcount::manual
