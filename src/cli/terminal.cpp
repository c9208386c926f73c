#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "job/budget.hpp"
#include "pathcount/error.hpp"
#include "platform/whole_file.hpp"

namespace pathcount::cli {
namespace {

// A process has one terminal and one standard output, and a signal handler takes no arguments.
std::atomic<bool> bar_is_shown = false;
std::string pending_output;

void erase_bar() {
  if (bar_is_shown.exchange(false)) {
    platform::write_all(STDERR_FILENO, "\r\033[K");
  }
}

void end_by_signal(int signal) {
  erase_bar();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

bool is_capable_terminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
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

void prepare_terminal() {
  if (std::signal(SIGINT, end_by_signal) == SIG_IGN) {
    std::signal(SIGINT, SIG_IGN);  // A background job stays deaf to Ctrl-C.
  }
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then a failed write, like a full disk.
}

void print(std::string_view text) {
  pending_output += text;
  if (pending_output.size() >= 1U << 16U) {
    flush();
  }
}

void flush() {
  erase_bar();
  const std::string text = std::exchange(pending_output, {});
  if (platform::write_all(STDOUT_FILENO, text)) {
    return;
  }
  if (errno == EPIPE) {
    end_by_signal(SIGPIPE);
  }
  throw OutputError("cannot write the output: " + std::generic_category().message(errno));
}

void print_note(std::string_view text) {
  erase_bar();
  platform::write_all(STDERR_FILENO, fmt::format("pathcount: {}\n", text));
}

void print_error(std::string_view text) {
  print_note(
      fmt::format("{} {}", use_colour(STDERR_FILENO) ? "\033[1;31merror:\033[0m" : "error:", text));
}

bool use_colour(int descriptor) {
  const char* refusal = std::getenv("NO_COLOR");
  return is_capable_terminal(descriptor) && (refusal == nullptr || *refusal == '\0');
}

std::optional<TerminalSize> terminal_size(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0) {
    return std::nullopt;
  }
  return size.ws_col == 0 ? TerminalSize{24, 80} : TerminalSize{size.ws_row, size.ws_col};
}

std::function<void(std::optional<double>)> progress_bar(std::string label) {
  if (!is_capable_terminal(STDERR_FILENO)) {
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
      const auto cols = terminal_size(STDERR_FILENO).value_or(TerminalSize{24, 80}).cols;
      const std::string line = label + " " + bar_text(share, elapsed);
      bar_is_shown = true;
      platform::write_all(STDERR_FILENO, fmt::format("\r{:.{}}\033[K", line, cols - 1));
    }
  };
}

}  // namespace pathcount::cli
