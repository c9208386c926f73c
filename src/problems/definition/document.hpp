// A TOML document as a plain tree. Only document.cpp sees toml++, which is slow to compile.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pathcount::problems {

struct Node {
  enum class Kind : std::uint8_t { table, list, text, integer, real, boolean, other };

  Kind kind = Kind::table;
  /// The items of a list have the list's key.
  std::string key{};
  std::int64_t line = 0;
  std::string text{};
  /// Also 0 or 1 for a boolean.
  std::int64_t integer = 0;
  double real = 0;
  std::vector<Node> items{};
};

/// `name` appears in messages. Throws InputError, at once for a document that is nested deeply.
Node parse_toml(std::string_view content, const std::string& name);

}  // namespace pathcount::problems
