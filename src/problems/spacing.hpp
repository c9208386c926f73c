// The bytes that people cannot see and solutions trip over.
#pragma once

#include <string_view>

#include "problems/findings.hpp"

namespace pathcount::problems {

/// Tidy input is printable ASCII, in lines that are not empty, end with a line feed and have single
/// spaces between words. Each kind of fault is reported once, at its first place, with its number.
void check_spacing(std::string_view bytes, Findings& findings);

}  // namespace pathcount::problems
