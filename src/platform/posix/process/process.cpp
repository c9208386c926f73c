#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "pathcount/error.hpp"
#include "platform/posix/process/keeper.hpp"
#include "platform/posix/process/process_tree.hpp"
#include "platform/reason.hpp"
#include "platform/watched_process.hpp"
#include "platform/whole_file.hpp"

namespace pathcount::platform {
namespace {

[[noreturn]] void fail_to_start(int cause) {
  throw LimitError("cannot-start",
                   {"cannot start a process: {}", reason_of({cause, std::generic_category()})});
}

/// Moves a descriptor clear of the five numbers that the program's streams take.
int raised(int descriptor) {
  if (descriptor < 0) {
    fail_to_start(errno);
  }
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, first_unused_descriptor);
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
    if (!open_pipe(ends)) {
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

class KeptProcess final : public WatchedProcess {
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
                                      reason_of({began.failure, std::generic_category()})});
    }
  }
  ~KeptProcess() override { stop(); }

  void prompt() override { write_all(prompts_.writing.number(), "\n"); }

 private:
  void stop() const {
    kill(keeper_, SIGTERM);
    while (waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  bool pause(int milliseconds) override {
    std::array<pollfd, 4> watched{{{messages_.reading.number(), POLLIN, 0},
                                   {output_.reading.number(), POLLIN, 0},
                                   {errors_.reading.number(), POLLIN, 0},
                                   {replies_.reading.number(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), milliseconds);
    return watched[0].revents != 0;
  }

  /// One read empties a pipe of the usual size.
  std::size_t drain(Channel channel, std::string& text) override {
    const Pipe& pipe = channel == Channel::output   ? output_
                       : channel == Channel::errors ? errors_
                                                    : replies_;
    std::array<char, 1U << 16U> buffer;
    const auto size =
        std::max<ssize_t>(0, read(pipe.reading.number(), buffer.data(), buffer.size()));
    text.append(buffer.data(), static_cast<std::size_t>(size));
    return static_cast<std::size_t>(size);
  }

  Ending finish(Turn& turn, Usage& usage) override {
    Ended ended{.status = SIGKILL, .cpu_seconds = usage.cpu_seconds};
    receive(messages_.reading.number(), ended);
    usage = {.cpu_seconds = ended.cpu_seconds, .resident_bytes = ended.peak_bytes};
    return ending_of(ended.status, turn);
  }

  Usage sample() override {
    const std::vector<pid_t> processes = descendants(keeper_);
    return usage_of(processes.empty() ? std::vector{program_} : processes);
  }

  bool has_read_input() override { return lseek(input_.number(), 0, SEEK_CUR) > 0; }

  double program_seconds() override { return cpu_seconds_of(program_); }

  Descriptor input_;
  Pipe output_;
  Pipe errors_;
  Pipe prompts_;
  Pipe replies_;
  Pipe messages_;
  pid_t keeper_ = 0;
  pid_t program_ = 0;
};

}  // namespace

std::unique_ptr<Process> start_process(const Launch& launch) {
  if (launch.confinement && !can_confine()) {
    fail_to_start(ENOSYS);
  }
  return std::make_unique<KeptProcess>(launch);
}

bool can_run_sanitizers() {
  const auto is_unlimited = [](int resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY;
  };
  return is_unlimited(RLIMIT_AS) && is_unlimited(RLIMIT_DATA);
}

bool is_executable(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace pathcount::platform
