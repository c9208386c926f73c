#include "platform/machine.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "platform/large_array.hpp"
#include "platform/windows/api.hpp"

namespace pathcount::platform {
namespace {

/// Windows starts each thread with the x87 unit rounding to 53 bits, and MinGW corrects only the
/// first thread. The error bounds of approximations need all 64 bits of a long double.
void NTAPI restore_long_double(void* /*module*/, DWORD event, void* /*unused*/) {
  if (event == DLL_THREAD_ATTACH) {
    __asm__ volatile("fninit");
  }
}

// The loader calls every function that is listed in a section with such a name.
[[gnu::section(".CRT$XLP"), gnu::used]] const PIMAGE_TLS_CALLBACK on_new_thread =
    restore_long_double;

}  // namespace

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
