// The part of a Process that is the same on every system: watching one turn against its limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "platform/process.hpp"

namespace pathcount::platform {

/// Of a program and all that it has started.
struct Usage {
  double cpu_seconds = 0;
  /// All that is resident now, or the peak of one process if that is more.
  std::uint64_t resident_bytes = 0;
  /// Some thread is running, or is waiting for a core or a disk.
  bool busy = false;
};

class WatchedProcess : public Process {
 public:
  Turn wait(const Limits& limits, const Tick& tick) override;

 protected:
  enum class Channel : std::uint8_t { output, errors, replies };

  /// Waits for bytes on a channel or for the program's end, and gives whether it has ended.
  virtual bool pause(int milliseconds) = 0;
  /// Appends what the channel holds, and gives its size.
  virtual std::size_t drain(Channel channel, std::string& text) = 0;
  /// For a program that has ended: sets the turn's code and signal, and corrects the usage.
  virtual Ending finish(Turn& turn, Usage& usage) = 0;
  virtual Usage sample() = 0;
  /// The CPU time of the program alone, which is cheaper to learn than a sample.
  virtual double program_seconds() = 0;
  virtual bool has_read_input() = 0;

 private:
  void collect(Turn& turn, std::uint64_t& output_bytes, std::size_t kept_end);

  double seconds_before_ = 0;
};

}  // namespace pathcount::platform
