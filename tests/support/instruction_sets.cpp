#include "support/instruction_sets.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace pathcount::testing {

void for_each_instruction_set(const std::function<void(const std::string&)>& test) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    const std::string name = hwy::TargetName(target);
    if (name.starts_with("SVE") || name == "RVV") {
      continue;  // The library is built without them.
    }
    SCOPED_TRACE(name);
    hwy::SetSupportedTargetsForTest(target);
    test(name);
    hwy::SetSupportedTargetsForTest(0);
  }
}

}  // namespace pathcount::testing
