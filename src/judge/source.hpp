// A solution's source file as text. It is read only to build the solution, never to diagnose it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace pathcount::judge {

/// The file in UTF-8 without a byte-order mark, whether it was saved as UTF-8, UTF-16 or CP949.
/// Other bytes are taken as Latin-1. Throws InputError.
std::string read_source(const std::filesystem::path& path);

struct Outline {
  /// The words and the single marks of punctuation that are outside comments and quotes.
  std::vector<std::string> tokens{};
  std::vector<std::string> quoted{};

  [[nodiscard]] bool has(std::string_view token) const;
  /// The name of Java's public top-level class, which its file must carry, or empty.
  [[nodiscard]] std::string public_class() const;
  /// The first quoted text that looks like the name of a data file, or empty.
  [[nodiscard]] std::string data_file() const;
};

/// Comments begin with `#` if `hash_comments`, and otherwise with `//` or `/*`.
Outline outline(std::string_view source, bool hash_comments);

}  // namespace pathcount::judge
