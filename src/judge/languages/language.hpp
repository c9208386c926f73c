// The languages in which a solution may be written. run/build_*.cpp say how each is built.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

#include "text/words.hpp"

namespace pathcount::judge {

using text::contains;
using text::is_one_of;
using text::joined;
using text::lower_case;
using text::replaced;
using text::split;
using text::trimmed;
using text::Words;
using text::words_of;

/// What runs a program. A judge gives the languages of one runtime the same limits.
enum class Runtime : std::uint8_t { native, go, jvm, python, node };

/// The comments and literals that a language has beside its quoted strings.
enum class Lexer : std::uint8_t {
  /// `//` and `/* */`.
  slashes,
  /// Those, and the directives of the C preprocessor.
  preprocessor,
  /// Those of `slashes`, and regular expressions between slashes.
  patterns,
  /// `#` alone.
  hashes
};

struct Language {
  enum Id : std::uint8_t { cpp, python, java, javascript, kotlin, c, go, rust };
  enum Ability : std::uint8_t { none = 0, driver = 1, candidates = 2 };

  Id id;
  std::string_view name;
  /// Separated by spaces. The first is the usual one.
  std::string_view extensions;
  Lexer lexer;
  Runtime runtime;
  /// A set of Ability.
  int abilities;

  /// Whether a driver can call a function. If not, a solution must read standard input.
  [[nodiscard]] bool is_callable() const { return (abilities & driver) != 0; }
  [[nodiscard]] bool is_repairable() const { return (abilities & candidates) != 0; }
  [[nodiscard]] bool is_c_or_cpp() const { return lexer == Lexer::preprocessor; }
  [[nodiscard]] bool is_interpreted() const {
    return runtime == Runtime::python || runtime == Runtime::node;
  }
  /// Whether a program is machine code, which starts in a few milliseconds.
  [[nodiscard]] bool is_native() const {
    return runtime == Runtime::native || runtime == Runtime::go;
  }
};

std::span<const Language> all_languages();

/// By the file's extension, or null. A last `.txt`, which Notepad adds, is passed over.
const Language* language_of(const std::filesystem::path& file);

}  // namespace pathcount::judge
