// The input of a problem whose solutions read standard input.
#pragma once

#include "problems/parsed_builder.hpp"

namespace pathcount::problems {

/// The numbers of a list may be spread over the lines in any way, as solutions that read tokens
/// allow. Rows of cells, and the sizes above them, take one line each.
void parse_standard_input(const Spec& spec, const formats::Text& text, ParsedBuilder& builder);

}  // namespace pathcount::problems
