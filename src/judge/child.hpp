// A running program, watched for its use of time, memory and output. This is no sandbox.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "judge/keeper.hpp"

namespace pathcount::judge {

struct Limits {
  /// CPU time, so that a busy machine accuses nobody. Time spent asleep has a limit of its own, a
  /// second longer.
  double seconds = 0;
  /// Resident memory. A limit on address space would keep the JVM from starting.
  std::uint64_t memory_bytes = 0;
  std::uint64_t output_bytes = 0;
  std::uint64_t error_bytes = std::uint64_t{64} << 20;
};

enum class Ending : std::uint8_t {
  replied,
  exited,
  signalled,
  out_of_time,
  asleep,
  out_of_memory,
  flooded
};

/// What a program did until it wrote a line to descriptor 4, ended or passed a limit.
struct Turn {
  Ending ending = Ending::exited;
  /// The exit status or the signal.
  int code = 0;
  std::string reply{};
  /// The first mebibyte of standard output.
  std::string output{};
  /// The beginning and the end of standard error.
  std::string errors{};
  /// On both streams together.
  std::uint64_t printed_bytes = 0;
  double seconds = 0;
  /// Whether anything was read from descriptor 0.
  bool read_input = false;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

/// Called about 100 times a second during a wait. It may throw to end the wait.
using Tick = std::function<void()>;

class Child {
 public:
  /// Throws InputError if the program cannot be started.
  explicit Child(const Launch& launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  /// Returns when the program and all that it started are gone.
  ~Child();

  /// Writes one byte to the program's descriptor 3.
  void prompt() const;
  /// After any ending but `replied`, the child is of no further use.
  Turn wait(const Limits& limits, const Tick& tick);

 private:
  class Descriptor {
   public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
      std::swap(number_, other.number_);
      return *this;
    }
    ~Descriptor();
    [[nodiscard]] int number() const { return number_; }

   private:
    int number_;
  };

  /// Both ends stay open here, so that no write raises SIGPIPE and no poll reports a hang-up.
  struct Pipe {
    Pipe();
    Descriptor reading;
    Descriptor writing;
  };

  void collect(Turn& turn, std::uint64_t& output_bytes) const;
  void stop() const;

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

}  // namespace pathcount::judge
