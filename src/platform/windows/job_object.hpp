// A Windows job object: a program and all that it starts, which none of them can leave.
#pragma once

#include <cstdint>

#include "platform/windows/api.hpp"

namespace pathcount::platform {

/// The unit in which Windows gives times.
inline constexpr double seconds_a_tick = 1e-7;

/// Destroying this, or the death of this process, ends every process in it.
class JobObject {
 public:
  JobObject();
  JobObject(const JobObject&) = delete;
  JobObject& operator=(const JobObject&) = delete;
  ~JobObject();

  [[nodiscard]] bool add(HANDLE process) const;
  /// Beyond this much committed memory, allocations fail.
  void limit_memory(std::uint64_t bytes) const;
  /// It includes the processes that have ended.
  [[nodiscard]] double cpu_seconds() const;
  /// All that is resident now, or the peak of one process if that is more.
  [[nodiscard]] std::uint64_t resident_bytes() const;

 private:
  Handle job_;
};

/// The process may have ended.
std::uint64_t peak_bytes_of(HANDLE process);

}  // namespace pathcount::platform
