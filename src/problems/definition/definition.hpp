// A problem's file, as docs/problem-files.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "problems/spec.hpp"

namespace pathcount::problems {

/// Throws InputError, with the line, for any fault. The samples are not read yet.
Spec parse_definition(std::string_view content, const std::string& name);

}  // namespace pathcount::problems
