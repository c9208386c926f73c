// Everything that the command writes goes through here.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "pathcount/read.hpp"
#include "platform/console.hpp"

namespace pathcount::cli {

/// Makes Ctrl-C erase the progress bar before it ends the process.
void prepare_terminal();

/// Buffered standard output. A failed write throws OutputError, and a closed pipe ends the process
/// quietly.
void print(std::string_view text);
void flush();

using Json = nlohmann::ordered_json;
/// On one line. Bytes that are not UTF-8, as in a file's name, are replaced.
void print_json(const Json& json);

/// One line on standard error, after "pathcount: ".
void print_note(std::string_view text);
void print_error(std::string_view text);

/// Asks on standard error, and gives whether the answer is yes. With no terminal there and on
/// standard input, it is no.
bool confirm(std::string_view question);

/// Whether standard output is a terminal and NO_COLOR is not set.
bool use_colour();

using platform::TerminalSize;

/// Empty unless standard output is a terminal.
std::optional<TerminalSize> terminal_size();

/// That file, or standard input for "-".
Input input_named(const std::string& file);
bool input_is_terminal();

/// A callback for Control::progress that draws a bar with the time left on standard error, once the
/// work has taken a second. It is empty unless that is a terminal. Any other output erases the bar.
std::function<void(std::optional<double>)> progress_bar(std::string label);

}  // namespace pathcount::cli
