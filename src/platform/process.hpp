// Another program, watched for its use of time, memory and output, and perhaps confined.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/system.hpp"

namespace pathcount::platform {

/// A confined program may read the system's files and these, and change only those that are
/// `writable`. It has no network, and cannot reach a process that it did not start.
struct Confinement {
  /// Files, or folders with all that is under them.
  std::vector<std::filesystem::path> readable{};
  std::vector<std::filesystem::path> writable{};
};

struct Launch {
  /// The program's path and its arguments. No shell reads them.
  std::vector<std::string> words{};
  std::filesystem::path folder{};
  /// The file that is its standard input, if any.
  std::filesystem::path input{};
  /// "NAME=value". A later one replaces an earlier one, and any that is inherited.
  std::vector<std::string> environment{};
  /// Whether it also gets this process's variables.
  bool inherits_environment = true;
  std::optional<Confinement> confinement{};
  /// 0 leaves the limit as it is.
  std::uint64_t stack_bytes = 0;
  /// For a program that can reach its two channels only by opening them. It takes their names from
  /// PATHCOUNT_PROMPTS and PATHCOUNT_REPLIES if those are set, and otherwise from /dev/fd.
  bool opens_channels = false;
};

/// For a program together with all that it starts.
struct Limits {
  /// CPU time, so that a busy machine accuses nobody. Time spent asleep has a limit of its own, up
  /// to a second longer.
  double seconds = 0;
  /// Resident memory. A limit on address space would keep the JVM from starting.
  std::uint64_t memory_bytes = 0;
  std::uint64_t output_bytes = 0;
  std::uint64_t error_bytes = std::uint64_t{64} << 20;
  /// How much is kept of each end of standard error.
  std::size_t kept_error_bytes = 1U << 13U;
};

enum class Ending : std::uint8_t {
  replied,
  exited,
  /// It touched memory that is not its own, or overflowed its stack.
  bad_access,
  /// The system ended it for any other reason.
  signalled,
  out_of_time,
  asleep,
  out_of_memory,
  flooded
};

/// What a program did until it wrote a line to its reply channel, ended or passed a limit.
struct Turn {
  Ending ending = Ending::exited;
  /// The exit status or the signal.
  int code = 0;
  /// What the system calls the signal.
  std::string signal_name{};
  std::string reply{};
  /// The first mebibyte of standard output.
  std::string output{};
  /// The beginning and the end of standard error.
  std::string errors{};
  /// On both streams together.
  std::uint64_t printed_bytes = 0;
  double seconds = 0;
  double seconds_asleep = 0;
  /// Whether anything was read from standard input.
  bool read_input = false;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
  [[nodiscard]] bool crashed() const {
    return ending == Ending::bad_access || ending == Ending::signalled;
  }
};

/// Called about 100 times a second during a wait. It may throw to end the wait.
using Tick = std::function<void()>;

/// Besides its standard streams, the program has a prompt channel and a reply channel: descriptors
/// 3 and 4. Destroying this, or the death of this process, ends the program and all that it
/// started.
class Process {
 public:
  virtual ~Process() = default;

  /// Writes one byte to the prompt channel.
  virtual void prompt() = 0;
  /// After any ending but `replied`, the process is of no further use.
  virtual Turn wait(const Limits& limits, const Tick& tick) = 0;
};

/// Throws InputError or LimitError if the program cannot be started, or cannot be confined.
std::unique_ptr<Process> start_process(const Launch& launch);

bool can_confine();

/// Whether the usual compilers have AddressSanitizer, and a program may reserve the terabytes of
/// addresses that it needs.
bool can_run_sanitizers();

bool is_executable(const std::filesystem::path& path);

}  // namespace pathcount::platform
