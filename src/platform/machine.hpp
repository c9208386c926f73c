// What the operating system lets this process use.
#pragma once

namespace pathcount::platform {

/// In bytes: the least of physical memory, the resource limits and the control group's limit.
double usable_memory();

/// The cores that the process may run on.
int usable_cores();

}  // namespace pathcount::platform
