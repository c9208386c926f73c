// The words that come along when arguments are copied out of a program.
#pragma once

#include <string>
#include <string_view>

namespace pathcount::problems {

/// The identifier, perhaps dotted, that the text begins with; empty if there is none.
std::string_view leading_word(std::string_view text);

/// Overwrites types, constructors and declarations, such as `new int[][]`, `arrayOf` and `const`,
/// with spaces, so that every offset stays as it was. A judge's labels become `Input:` and
/// `Output:`.
void blank_language_words(std::string& content);

}  // namespace pathcount::problems
