// A worker in a browser has one thread, and a memory that may grow to a fixed size.
#include "platform/machine.hpp"

#include <emscripten/heap.h>

#include "platform/large_array.hpp"

namespace pathcount::platform {

double usable_memory() { return static_cast<double>(emscripten_get_heap_max()); }

int usable_cores() { return 1; }

int affordable_threads() { return 1; }

void advise_huge_pages(void* /*first*/, std::size_t /*bytes*/) {}

}  // namespace pathcount::platform
