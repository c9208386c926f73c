// What the operating system lets this process use.
#pragma once

#include "pathcount/control.hpp"

namespace pathcount {

/// In bytes: the least of physical memory, the resource limits and the control group's limit.
double usable_memory();

/// The cores that the process may run on.
int usable_cores();

/// The most threads that a job may use.
inline int threads_of(const Control& control) {
  return control.threads > 0 ? control.threads : usable_cores();
}

}  // namespace pathcount
