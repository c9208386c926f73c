// The source code around a list. Code is not data: there may stand only a prompt, a name, a type,
// and a wrapper that changes nothing.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/table/line_kinds.hpp"
#include "pathcount/control.hpp"
#include "text/lines.hpp"

namespace pathcount::formats {

/// A type, a keyword or such a wrapper: `int`, `new`, `np.array` or R's `c`.
bool is_language_word(std::string_view word);

/// The identifier, perhaps dotted, that the text begins with; empty if there is none.
std::string_view leading_word(std::string_view text);

/// Checks the code from `first` to the list's opening bracket, and makes a note of it.
void skip_code_before(const text::Text& source, std::size_t first, std::size_t opening,
                      const Control& control);
/// Checks all that follows the list, where comments and prompts may stand too.
void skip_code_after(const text::Text& source, std::size_t opening, std::size_t end,
                     const CellKind& kind);

}  // namespace pathcount::formats
