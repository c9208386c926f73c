// The input of a problem whose solutions read standard input.
#pragma once

#include <string_view>

#include "problems/input/case_builder.hpp"

namespace pathcount::problems {

/// Solutions cannot read commas, semicolons or quotes, but a spreadsheet adds them.
inline constexpr std::string_view number_gaps = " \t\n,;\"|";

/// The numbers of a list may be spread over the lines in any way, as solutions that read tokens
/// allow. Rows of cells, and the sizes above them, take one line each.
void parse_standard_input(CaseBuilder& builder);

}  // namespace pathcount::problems
