#include "support/instruction_sets.hpp"

#include <gtest/gtest.h>

#include "platform/dispatch.hpp"
// After the header above, which chooses the targets.
#include <hwy/targets.h>

namespace pathcount::testing {

void for_each_instruction_set(const std::function<void(const std::string&)>& test) {
  using platform::InstructionSet;
  const InstructionSet widest = platform::instruction_set();
  for (const auto& [level, target] :
       {std::pair<InstructionSet, std::int64_t>{InstructionSet::baseline, HWY_STATIC_TARGET},
        {InstructionSet::sse4, HWY_SSE4},
        {InstructionSet::avx2, HWY_AVX2},
        {InstructionSet::avx512, HWY_AVX3}}) {
    if (level <= widest && (HWY_TARGETS & target) != 0) {
      SCOPED_TRACE(hwy::TargetName(target));
      platform::narrow_instruction_set(level);
      test(hwy::TargetName(target));
      platform::narrow_instruction_set(std::nullopt);
    }
  }
}

}  // namespace pathcount::testing
