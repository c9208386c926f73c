#include "platform/machine.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "platform/large_array.hpp"
#include "platform/windows/api.hpp"

namespace pathcount::platform {

double usable_memory() {
  MEMORYSTATUSEX memory{.dwLength = sizeof memory};
  GlobalMemoryStatusEx(&memory);
  return static_cast<double>(std::min(memory.ullTotalPhys, memory.ullTotalPageFile));
}

int usable_cores() {
  DWORD_PTR own = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &own, &all);
  return std::max(1, std::popcount(own));
}

int affordable_threads() { return std::numeric_limits<int>::max(); }

/// Windows gives large pages only to programs with a special privilege.
void advise_huge_pages(void* /*first*/, std::size_t /*bytes*/) {}

}  // namespace pathcount::platform
