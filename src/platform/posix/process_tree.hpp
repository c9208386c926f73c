// What Linux's /proc tells about the processes below one process. Without /proc it tells nothing.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace pathcount::platform {

/// Not counting `root` itself.
std::vector<pid_t> descendants(pid_t root);

struct Usage {
  /// Of the processes and of the children that they have waited for.
  double cpu_seconds = 0;
  /// All that is resident now, or the peak of one process if that is more.
  std::uint64_t resident_bytes = 0;
  /// Some thread is running, or is waiting for a core or a disk.
  bool busy = false;
};

Usage usage_of(const std::vector<pid_t>& processes);

}  // namespace pathcount::platform
