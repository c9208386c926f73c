#include "judge/languages/judge_rules.hpp"

#include <array>

namespace pathcount::judge {

const JudgeRules& rules_of(std::string_view judge) {
  static constexpr auto known = std::to_array<JudgeRules>(
      {{},
       {.name = "programmers", .calls_share_process = false, .libraries = "numpy"},
       {.name = "boj", .macros = "ONLINE_JUDGE BOJ", .node_stack_kibibytes = 65536},
       // Right solutions recurse 100,000 calls deep there, with up to three frames a call.
       {.name = "leetcode",
        .cpp_standards = "2b 17",
        .supplies_imports = true,
        .uses_sanitizer = true,
        .python_recursion_limit = 350'000,
        .node_stack_kibibytes = 65536,
        .libraries = "lodash numpy sortedcontainers"},
       {.name = "atcoder",
        .macros = "ONLINE_JUDGE ATCODER",
        .cpp_standards = "2b 17 14",
        .libraries = "atcoder boost numba numpy scipy sortedcontainers proconio"}});
  for (const JudgeRules& rules : known) {
    if (rules.name == judge) {
      return rules;
    }
  }
  return known.front();
}

}  // namespace pathcount::judge
