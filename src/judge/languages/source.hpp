// A solution's source file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "judge/languages/language.hpp"
#include "judge/languages/tokens.hpp"

namespace pathcount::judge {

struct Source {
  const Language* language = nullptr;
  /// UTF-8, without a byte-order mark.
  std::string text{};
  /// Whether bytes that did not decode were replaced.
  bool has_replacements = false;

  [[nodiscard]] Tokens tokens() const { return {text, *language}; }
  /// Without its indentation. Lines count from 1.
  [[nodiscard]] std::string_view line(int number) const;
  /// Whether JavaScript is an ES module, and not CommonJS.
  [[nodiscard]] bool is_module() const;
};

/// `encoding` is empty unless the user declared one. Throws InputError.
Source decode_source(const Language* language, std::string_view bytes, std::string_view encoding);

/// The same for a file. The language is null if the file's extension names none.
Source read_source(const std::filesystem::path& path, std::string_view encoding);

}  // namespace pathcount::judge
