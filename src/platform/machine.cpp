#include "platform/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <string>
#include <thread>

namespace pathcount::platform {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

double limit_in_file(const std::string& path) {
  double bytes = 0;
  return std::ifstream(path) >> bytes ? bytes : unlimited;
}

/// A limit may be set on the process's own group or on any group above it.
double control_group_limit() {
  double limit = limit_in_file("/sys/fs/cgroup/memory/memory.limit_in_bytes");
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (line.starts_with("0::/")) {
      for (std::string group = line.substr(3) + "/"; !group.empty();) {
        group.erase(group.rfind('/'));
        limit = std::min(limit, limit_in_file("/sys/fs/cgroup" + group + "/memory.max"));
      }
    }
  }
  return limit;
}

}  // namespace

double usable_memory() {
  double bytes =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
      bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
    }
  }
  return std::min(bytes, control_group_limit());
}

int usable_cores() {
#ifdef __linux__
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) {
    return CPU_COUNT(&cores);
  }
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace pathcount::platform
