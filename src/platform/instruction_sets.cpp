#include "platform/instruction_sets.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <string_view>

namespace pathcount::platform {
namespace {

/// Each level needs all that Highway lets the compiler use for it.
InstructionSet widest_of_processor() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("pclmul") ||
      !__builtin_cpu_supports("aes")) {
    return InstructionSet::baseline;
  }
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
    return InstructionSet::sse4;
  }
  return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                 __builtin_cpu_supports("avx512bw")
             ? InstructionSet::avx512
             : InstructionSet::avx2;
#else
  return InstructionSet::baseline;
#endif
}

InstructionSet widest_of_environment() {
  const char* const value = std::getenv("PATHCOUNT_INSTRUCTION_SET");
  const std::string_view name = value != nullptr ? value : "";
  if (name == "baseline") {
    return InstructionSet::baseline;
  }
  return name == "avx2" ? InstructionSet::avx2 : InstructionSet::avx512;
}

std::atomic<InstructionSet> widest_of_test = InstructionSet::avx512;

}  // namespace

InstructionSet instruction_set() {
  static const InstructionSet widest = std::min(widest_of_processor(), widest_of_environment());
  return std::min(widest, widest_of_test.load(std::memory_order_relaxed));
}

void narrow_instruction_set(std::optional<InstructionSet> widest) {
  widest_of_test = widest.value_or(InstructionSet::avx512);
}

}  // namespace pathcount::platform
