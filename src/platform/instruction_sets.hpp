// Which vector instructions the kernels use in this process.
#pragma once

#include <cstdint>
#include <optional>

namespace pathcount::platform {

/// From the narrowest. The baseline is what the compiler's own flags give: scalar code on x86, NEON
/// on Arm, and SIMD128 in WebAssembly.
enum class InstructionSet : std::uint8_t { baseline, sse4, avx2, avx512 };

/// The widest that the processor has, unless the environment variable PATHCOUNT_INSTRUCTION_SET
/// ("avx2" or "baseline") narrows it. No answer depends on the choice.
InstructionSet instruction_set();

/// For tests: narrows the choice further, or stops doing so.
void narrow_instruction_set(std::optional<InstructionSet> widest);

}  // namespace pathcount::platform
