// How each online judge builds and runs a solution. Lists are separated by spaces.
#pragma once

#include <string_view>

namespace pathcount::judge {

struct JudgeRules {
  std::string_view name{};
  /// Defined as macros in C and C++, and as properties on the JVM.
  std::string_view macros = "ONLINE_JUDGE";
  /// Tried in order, since each rejects code that another takes: a global `visit` needs C++14.
  std::string_view cpp_standards = "17 20 14 2b";
  /// The usual headers and modules need not be imported. They are listed in drivers/.
  bool supplies_imports = false;
  /// C++ runs under AddressSanitizer, and signed overflow is an error.
  bool uses_sanitizer = false;
  /// 0 leaves the language's own.
  int python_recursion_limit = 0;
  int node_stack_kibibytes = 0;
  /// Whether one process takes several calls, so that what a call leaves behind does harm.
  bool calls_share_process = true;
  /// What a solution may use beyond its language's standard library.
  std::string_view libraries{};
};

/// A judge that is not known gets the defaults.
const JudgeRules& rules_of(std::string_view judge);

}  // namespace pathcount::judge
