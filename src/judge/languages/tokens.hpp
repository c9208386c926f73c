// A program's text as tokens, with its brackets matched. One lexer serves every language.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "judge/languages/language.hpp"

namespace pathcount::judge {

struct Token {
  /// A directive is a whole line of the C preprocessor.
  enum Kind : std::uint8_t { none, word, number, quoted, symbol, directive };

  Kind kind = none;
  std::string_view text{};
  /// The offset of its first byte.
  std::size_t begin = 0;
  /// Counted from 1.
  int line = 0;
  /// The index of the matching bracket, or of this token if it has none.
  int partner = 0;
  /// The index of the innermost bracket that is open here, or -1. Partners have the same parent.
  int parent = -1;

  [[nodiscard]] std::size_t end() const { return begin + text.size(); }
  /// Whether it is one of these words or symbols, which are separated by spaces.
  [[nodiscard]] bool is(std::string_view list) const;
};

class Tokens {
 public:
  /// Comments are left out. `text` must outlive this.
  Tokens(std::string_view text, const Language& language);

  [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()); }
  /// A token of kind `none` if the index is out of range.
  const Token& operator[](int at) const;
  [[nodiscard]] auto begin() const { return tokens_.begin(); }
  [[nodiscard]] auto end() const { return tokens_.end(); }

  /// The index of the first token from `from` on that is one of `list`, or size().
  [[nodiscard]] int find(std::string_view list, int from = 0) const;
  [[nodiscard]] bool has(std::string_view list) const { return find(list) < size(); }
  /// The source from the first token to the last, both included.
  [[nodiscard]] std::string_view text(int first, int last) const;

 private:
  std::string_view text_;
  std::vector<Token> tokens_;
};

}  // namespace pathcount::judge
