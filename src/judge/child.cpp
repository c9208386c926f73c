#include "judge/child.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <optional>
#include <string_view>
#include <system_error>
#include <vector>

#include "judge/process_tree.hpp"
#include "pathcount/error.hpp"
#include "platform/whole_file.hpp"

namespace pathcount::judge {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int sample_milliseconds = 10;

[[noreturn]] void fail_to_start(int cause) {
  throw LimitError("cannot start a process: " + std::generic_category().message(cause));
}

/// Moves a descriptor clear of the five numbers that the program's streams take.
int raised(int descriptor) {
  if (descriptor < 0) {
    fail_to_start(errno);
  }
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, 5);
  const int cause = errno;
  close(descriptor);
  if (moved < 0) {
    fail_to_start(cause);
  }
  return moved;
}

template <class Message>
bool receive(int descriptor, Message& message) {
  ssize_t size = 0;
  do {
    size = read(descriptor, &message, sizeof message);
  } while (size < 0 && errno == EINTR);
  return size == static_cast<ssize_t>(sizeof message);
}

/// Appends what the pipe holds, and returns its size. One read empties a pipe of the usual size.
std::size_t drain(int descriptor, std::string& text) {
  std::array<char, 1U << 16U> buffer;
  const auto size = std::max<ssize_t>(0, read(descriptor, buffer.data(), buffer.size()));
  text.append(buffer.data(), static_cast<std::size_t>(size));
  return static_cast<std::size_t>(size);
}

/// The wall clock of one turn. A gap between samples counts as a tenth of a second at most, since
/// a longer one means that pathcount itself was suspended or starved.
class Stopwatch {
 public:
  [[nodiscard]] bool sample_is_due() const {
    return Clock::now() - last_ >= std::chrono::milliseconds(sample_milliseconds);
  }
  void sample(bool busy) {
    const auto now = Clock::now();
    const double gap = std::min(0.1, std::chrono::duration<double>(now - last_).count());
    last_ = now;
    elapsed_ += gap;
    asleep_ += busy ? 0 : gap;
  }
  /// The second bound is for a process that is stuck in the kernel, and so neither runs nor sleeps.
  [[nodiscard]] bool has_outwaited(double limit) const {
    return asleep_ > limit + 1 || elapsed_ > 100 * limit + 120;
  }

 private:
  Clock::time_point last_ = Clock::now();
  double elapsed_ = 0;
  double asleep_ = 0;
};

}  // namespace

Child::Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

Child::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    fail_to_start(errno);
  }
  reading = Descriptor(raised(ends[0]));
  writing = Descriptor(raised(ends[1]));
}

Child::Child(const Launch& launch) : input_(raised(open(launch.input.c_str(), O_RDONLY))) {
  for (const Pipe* watched : {&output_, &errors_, &replies_}) {
    fcntl(watched->reading.number(), F_SETFL, O_NONBLOCK);
  }
  keeper_ = start_keeper(launch,
                         {input_.number(), output_.writing.number(), errors_.writing.number(),
                          prompts_.reading.number(), replies_.writing.number()},
                         messages_.writing.number());
  if (keeper_ < 0) {
    fail_to_start(errno);
  }
  messages_.writing = Descriptor();  // So that the keeper's death is seen as the end of the pipe.
  Began began{.failure = ECHILD};
  receive(messages_.reading.number(), began);
  program_ = began.program;
  if (began.failure != 0) {
    stop();
    throw InputError(fmt::format("cannot run {}: {}", launch.words.front(),
                                 std::generic_category().message(began.failure)));
  }
}

Child::~Child() { stop(); }

void Child::stop() const {
  kill(keeper_, SIGTERM);
  while (waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void Child::prompt() const { platform::write_all(prompts_.writing.number(), "\n"); }

void Child::collect(Turn& turn, std::uint64_t& output_bytes) const {
  constexpr std::size_t kept_output = 1U << 20U;
  constexpr std::size_t kept_end = 1U << 13U;
  // The reply comes first: whatever was printed before it is then in the other pipes.
  drain(replies_.reading.number(), turn.reply);
  const std::size_t printed = drain(output_.reading.number(), turn.output);
  output_bytes += printed;
  turn.printed_bytes += printed + drain(errors_.reading.number(), turn.errors);
  turn.output.resize(std::min(turn.output.size(), kept_output));
  if (turn.errors.size() > 2 * kept_end) {
    turn.errors.erase(kept_end, turn.errors.size() - 2 * kept_end);
  }
}

Turn Child::wait(const Limits& limits, const Tick& tick) {
  Turn turn;
  Stopwatch stopwatch;
  Usage usage{.cpu_seconds = seconds_before_};
  std::uint64_t output_bytes = 0;
  std::optional<Ending> ending;
  while (!ending) {
    tick();
    std::array<pollfd, 4> watched{{{messages_.reading.number(), POLLIN, 0},
                                   {output_.reading.number(), POLLIN, 0},
                                   {errors_.reading.number(), POLLIN, 0},
                                   {replies_.reading.number(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), sample_milliseconds);
    collect(turn, output_bytes);
    if (turn.reply.ends_with('\n')) {
      turn.reply.pop_back();
      ending = Ending::replied;
    }
    if (!ending && watched[0].revents != 0) {
      Ended ended{.status = SIGKILL, .cpu_seconds = usage.cpu_seconds};
      receive(messages_.reading.number(), ended);
      ending = WIFEXITED(ended.status) ? Ending::exited : Ending::signalled;
      turn.code = WIFEXITED(ended.status) ? WEXITSTATUS(ended.status) : WTERMSIG(ended.status);
      usage = {.cpu_seconds = ended.cpu_seconds, .resident_bytes = ended.peak_bytes};
    } else if (ending || stopwatch.sample_is_due()) {
      const std::vector<pid_t> processes = descendants(keeper_);
      usage = usage_of(processes.empty() ? std::vector{program_} : processes);
      stopwatch.sample(usage.busy);
    }
    turn.seconds = std::max(turn.seconds, usage.cpu_seconds - seconds_before_);
    if (output_bytes > limits.output_bytes || turn.reply.size() > limits.error_bytes ||
        turn.printed_bytes - output_bytes > limits.error_bytes) {
      ending = Ending::flooded;
    } else if (usage.resident_bytes > limits.memory_bytes) {
      ending = Ending::out_of_memory;
    } else if (turn.seconds > limits.seconds) {
      ending = Ending::out_of_time;
    } else if (!ending && stopwatch.has_outwaited(limits.seconds)) {
      ending = Ending::asleep;
    }
  }
  seconds_before_ += turn.seconds;
  turn.ending = *ending;
  turn.read_input = lseek(input_.number(), 0, SEEK_CUR) > 0;
  return turn;
}

}  // namespace pathcount::judge
