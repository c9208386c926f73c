// Runs a test once on every instruction set that this build and this processor share.
#pragma once

#include <functional>
#include <string>

namespace pathcount::testing {

/// The test receives the name of the instruction set that is forced.
void for_each_instruction_set(const std::function<void(const std::string&)>& test);

}  // namespace pathcount::testing
