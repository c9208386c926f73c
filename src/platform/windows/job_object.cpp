#include "platform/windows/job_object.hpp"

#include <algorithm>
#include <array>

#include "platform/windows/pipe.hpp"

namespace pathcount::platform {
namespace {

PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS memory{};
  K32GetProcessMemoryInfo(process, &memory, sizeof memory);
  return memory;
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account_of(HANDLE job) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account,
                            nullptr);
  return account;
}

}  // namespace

std::uint64_t peak_bytes_of(HANDLE process) { return memory_of(process).PeakWorkingSetSize; }

JobObject::JobObject() : job_(CreateJobObjectW(nullptr, nullptr)) {
  require_to_start(job_ != nullptr);
  limit_memory(std::uint64_t{4} << 30);
}

JobObject::~JobObject() {
  // Their files cannot be replaced or removed until they have gone.
  TerminateJobObject(job_.get(), 1);
  for (int waits = 0; waits < 1000 && account_of(job_.get()).ActiveProcesses > 0; ++waits) {
    Sleep(1);
  }
}

bool JobObject::add(HANDLE process) const {
  return AssignProcessToJobObject(job_.get(), process) != 0;
}

void JobObject::limit_memory(std::uint64_t bytes) const {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{.JobMemoryLimit = bytes};
  // A crash then ends a program at once, with no dialog.
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            JOB_OBJECT_LIMIT_JOB_MEMORY;
  require_to_start(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                           sizeof limits) != 0);
}

double JobObject::cpu_seconds() const {
  const auto account = account_of(job_.get());
  return seconds_a_tick *
         static_cast<double>(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart);
}

std::uint64_t JobObject::resident_bytes() const {
  struct {
    DWORD assigned;
    DWORD listed;
    std::array<ULONG_PTR, 256> ids;
  } members{};
  QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &members, sizeof members,
                            nullptr);
  std::uint64_t sum = 0;
  std::uint64_t peak = 0;
  for (DWORD at = 0; at < members.listed; ++at) {
    if (const Handle process{OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE,
                                         static_cast<DWORD>(members.ids.at(at)))}) {
      const PROCESS_MEMORY_COUNTERS memory = memory_of(process.get());
      sum += memory.WorkingSetSize;
      peak = std::max<std::uint64_t>(peak, memory.PeakWorkingSetSize);
    }
  }
  return std::max(sum, peak);
}

}  // namespace pathcount::platform
