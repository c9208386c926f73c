// A worker in a browser has one thread, and a memory that may grow to a fixed size.
#include "platform/machine.hpp"

#include "platform/large_array.hpp"

namespace pathcount::platform {

/// Emscripten's default for MAXIMUM_MEMORY.
double usable_memory() { return 0x1p31; }

int usable_cores() { return 1; }

int affordable_threads() { return 1; }

void advise_huge_pages(void* /*first*/, std::size_t /*bytes*/) {}

}  // namespace pathcount::platform
