#include "cli/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <system_error>
#include <tuple>
#include <utility>

#include "job/budget.hpp"
#include "pathcount/error.hpp"
#include "platform/reason.hpp"
#include "text/characters.hpp"

namespace pathcount::cli {
namespace {

using platform::Stream;

// A process has one terminal and one standard output, and a signal handler takes no arguments.
std::atomic<bool> bar_is_shown = false;
std::string pending_output;

/// A failure here has nowhere to be reported.
void write_status(std::string_view text) {
  std::ignore = platform::write_stream(Stream::error, text);
}

void erase_bar() {
  if (bar_is_shown.exchange(false)) {
    write_status("\r\033[K");
  }
}

/// The text may quote a file's name or an option, which must not steer the terminal.
void write_line(std::string_view label, std::string_view line) {
  erase_bar();
  write_status(fmt::format("pathcount: {}{}\n", label, text::escaped(line)));
}

bool takes_colour(Stream stream) {
  const char* refusal = std::getenv("NO_COLOR");
  return platform::obeys_escape_codes(stream) && (refusal == nullptr || *refusal == '\0');
}

std::string bar_text(std::optional<double> share, double elapsed) {
  if (!share || *share <= 0) {
    return job::describe_seconds(elapsed);
  }
  constexpr int width = 24;
  const std::string filled(static_cast<std::size_t>(*share * width), '=');
  return fmt::format("[{:<{}}] {:3.0f}%  {} left", filled, width, *share * 100,
                     job::describe_seconds(std::max(1.0, elapsed * (1 - *share) / *share)));
}

}  // namespace

void prepare_terminal() { platform::prepare_console(erase_bar); }

void print(std::string_view text) {
  pending_output += text;
  if (pending_output.size() >= 1U << 16U) {
    flush();
  }
}

void flush() {
  erase_bar();
  const std::string text = std::exchange(pending_output, {});
  if (const std::error_code failure = platform::write_stream(Stream::output, text)) {
    throw OutputError("cannot-write",
                      {"cannot write the output: {}", platform::reason_of(failure)});
  }
}

void print_json(const Json& json) {
  print(json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

void print_note(std::string_view text) { write_line("", text); }

void print_error(std::string_view text) {
  write_line(takes_colour(Stream::error) ? "\033[1;31merror:\033[0m " : "error: ", text);
}

bool confirm(std::string_view question) {
  if (!input_is_terminal() || !platform::terminal_size(Stream::error)) {
    return false;
  }
  write_status(fmt::format("pathcount: {} ", question));
  std::array<char, 80> line{};
  const char* answer = std::fgets(line.data(), line.size(), stdin);
  return answer != nullptr && (*answer == 'y' || *answer == 'Y');
}

bool use_colour() { return takes_colour(Stream::output); }

std::optional<TerminalSize> terminal_size() { return platform::terminal_size(Stream::output); }

Input input_named(const std::string& file) {
  return file == "-" ? Input::descriptor(static_cast<int>(Stream::input), "standard input")
                     : Input::file(file);
}

bool input_is_terminal() { return platform::terminal_size(Stream::input).has_value(); }

std::function<void(std::optional<double>)> progress_bar(std::string label) {
  if (!platform::obeys_escape_codes(Stream::error)) {
    return {};
  }
  using Clock = std::chrono::steady_clock;
  const auto began = Clock::now();
  return [label = std::move(label), began, stage_began = began,
          share_before = 0.0](std::optional<double> share) mutable {
    const auto now = Clock::now();
    // The share falls when reading gives way to counting, whose rate is another.
    if (share.value_or(0) < std::exchange(share_before, share.value_or(0))) {
      stage_began = now;
    }
    if (now - began >= std::chrono::seconds(1)) {
      const double elapsed = std::chrono::duration<double>(now - stage_began).count();
      const auto cols = platform::terminal_size(Stream::error).value_or(TerminalSize{24, 80}).cols;
      const std::string line = label + " " + bar_text(share, elapsed);
      bar_is_shown = true;
      write_status(fmt::format("\r{:.{}}\033[K", line, cols - 1));
    }
  };
}

}  // namespace pathcount::cli
