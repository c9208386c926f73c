#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <optional>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "pathcount/error.hpp"
#include "platform/posix/keeper.hpp"
#include "platform/posix/process_tree.hpp"
#include "platform/whole_file.hpp"

namespace pathcount::platform {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int sample_milliseconds = 10;

[[noreturn]] void fail_to_start(int cause) {
  throw LimitError("cannot-start",
                   {"cannot start a process: {}", std::generic_category().message(cause)});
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

template <class Notice>
bool receive(int descriptor, Notice& message) {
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
  [[nodiscard]] bool has_sampled() const { return elapsed_ > 0; }
  [[nodiscard]] double asleep() const { return asleep_; }
  /// The second bound is for a process that is stuck in the kernel, and so neither runs nor sleeps.
  [[nodiscard]] bool has_outwaited(double limit) const {
    return asleep_ > limit + std::min(limit, 1.0) || elapsed_ > 100 * limit + 120;
  }

 private:
  Clock::time_point last_ = Clock::now();
  double elapsed_ = 0;
  double asleep_ = 0;
};

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) {
      close(number_);
    }
  }
  [[nodiscard]] int number() const { return number_; }

 private:
  int number_;
};

/// Both ends stay open here, so that no write raises SIGPIPE and no poll reports a hang-up.
struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
      fail_to_start(errno);
    }
    reading = Descriptor(raised(ends[0]));
    writing = Descriptor(raised(ends[1]));
  }
  Descriptor reading;
  Descriptor writing;
};

Ending ending_of(int status, Turn& turn) {
  if (WIFEXITED(status)) {
    turn.code = WEXITSTATUS(status);
    return Ending::exited;
  }
  turn.code = WTERMSIG(status);
  turn.signal_name = strsignal(turn.code);
  return turn.code == SIGSEGV   ? Ending::bad_access
         : turn.code == SIGXFSZ ? Ending::flooded
                                : Ending::signalled;
}

class KeptProcess final : public Process {
 public:
  explicit KeptProcess(const Launch& launch)
      : input_(raised(open(launch.input.empty() ? "/dev/null" : launch.input.c_str(),
                           O_RDONLY | O_CLOEXEC))) {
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
      throw InputError("cannot-run", {"cannot run {}: {}", launch.words.front(),
                                      std::generic_category().message(began.failure)});
    }
  }
  ~KeptProcess() override { stop(); }

  void prompt() override { write_all(prompts_.writing.number(), "\n"); }

  Turn wait(const Limits& limits, const Tick& tick) override {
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
      collect(turn, output_bytes, limits.kept_error_bytes);
      if (turn.reply.ends_with('\n')) {
        turn.reply.pop_back();
        ending = Ending::replied;
        usage.cpu_seconds = std::max(usage.cpu_seconds, program_seconds());
      }
      if (!ending && watched[0].revents != 0) {
        Ended ended{.status = SIGKILL, .cpu_seconds = usage.cpu_seconds};
        receive(messages_.reading.number(), ended);
        ending = ending_of(ended.status, turn);
        usage = {.cpu_seconds = ended.cpu_seconds, .resident_bytes = ended.peak_bytes};
      } else if (stopwatch.sample_is_due() || (ending && stopwatch.has_sampled())) {
        // Reading /proc costs more than a short call does, so a short call is only timed.
        const std::vector<pid_t> processes = descendants(keeper_);
        usage = usage_of(processes.empty() ? std::vector{program_} : processes);
        stopwatch.sample(usage.busy || ending);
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
    turn.seconds_asleep = stopwatch.asleep();
    turn.read_input = lseek(input_.number(), 0, SEEK_CUR) > 0;
    return turn;
  }

 private:
  void stop() const {
    kill(keeper_, SIGTERM);
    while (waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  /// The CPU time of the program alone, or 0 if it has gone.
  [[nodiscard]] double program_seconds() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(program_, &clock) == 0) {
      clock_gettime(clock, &time);
    }
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
  }

  void collect(Turn& turn, std::uint64_t& output_bytes, std::size_t kept_end) const {
    constexpr std::size_t kept_output = 1U << 20U;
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

  Descriptor input_;
  Pipe output_;
  Pipe errors_;
  Pipe prompts_;
  Pipe replies_;
  Pipe messages_;
  pid_t keeper_ = 0;
  pid_t program_ = 0;
  double seconds_before_ = 0;
};

}  // namespace

std::unique_ptr<Process> start_process(const Launch& launch) {
  return std::make_unique<KeptProcess>(launch);
}

bool is_executable(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

std::string find_program(std::string_view name) {
  const char* setting = std::getenv("PATH");
  for (std::string_view rest = setting != nullptr ? setting : "/usr/bin:/bin"; !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(path_list_separator));
    if (const auto path = std::filesystem::path(folder) / name; is_executable(path)) {
      return absolute(path).string();
    }
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
  }
  return {};
}

}  // namespace pathcount::platform
