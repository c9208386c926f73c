// Says what keeps a file from being run at all, where the compiler's own words would not.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/run/runner.hpp"
#include "pathcount/message.hpp"

namespace pathcount::judge {

struct Obstacle {
  Phrase advice{};
  /// 0 if it is on no one line.
  int line = 0;
};

/// A function with another name, or one inside an #if that is off.
std::optional<Obstacle> why_no_solution(const Spec& spec, const Source& source);

/// What only Visual Studio has, pasted line numbers or odd spaces, or a compiler that is too old.
std::optional<Obstacle> why_no_build(const Source& source, const CompileError& error);

/// The first quoted text that looks like the name of a data file, or empty.
std::string data_file_in(const Source& source);

/// Throws InputError if `errors` says that a library is missing which the judge has, since that is
/// no fault of the solution's.
void require_judges_libraries(const Spec& spec, std::string_view errors);

}  // namespace pathcount::judge
