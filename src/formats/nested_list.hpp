// Lists in brackets, as programming languages print them: [[0, 1], [0, 0]], {{0, 1}} or [[0 1]].
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text.hpp"

namespace pathcount::formats {

inline constexpr std::size_t max_nesting = 32;

/// Walks through nested lists without building them. Items are separated by a comma or by spaces;
/// a trailing comma and // or /* */ comments are allowed. Errors name the line and column.
class ListScanner {
 public:
  /// The text must outlive the scanner.
  explicit ListScanner(const Text& text, std::size_t offset = 0) : text_(&text), offset_(offset) {}

  /// Where the next thing begins, after spaces and comments.
  std::size_t offset();
  /// The next byte, or 0 at the end.
  char peek();
  bool take(char byte);
  /// The next thing is [, { or (.
  bool at_list();
  bool at_string();

  /// Takes an opening bracket. Follow it with `while (next_item()) { take one item }`.
  void open_list();
  /// Takes the comma before the next item, or takes the closing bracket and returns false.
  bool next_item();

  /// A bare word or number, or the content of a string. It lasts until the next call.
  std::string_view take_word();
  /// Any spelling that whole_number knows, quoted or not.
  Index take_number();

  [[nodiscard]] const Text& text() const { return *text_; }
  /// Throws "expected WHAT, but found ...".
  [[noreturn]] void fail_expecting(std::string_view what);

 private:
  struct Open {
    std::size_t offset;
    char closer;
    bool has_items;
  };
  std::string_view take_string();

  const Text* text_;
  std::size_t offset_;
  std::vector<Open> open_;
  std::string unescaped_;
};

/// A whole number, or a list of these.
struct ListItem {
  /// Where it begins, for Text::fail.
  std::size_t offset = 0;
  /// Empty for a list.
  std::optional<Index> number;
  std::vector<ListItem> items;
};

/// Takes one number or list. It costs about 50 bytes a number, which it checks against the memory
/// limit; a table of cells is far cheaper through read_nested_table.
ListItem take_item(ListScanner& scanner, const Control& control);

}  // namespace pathcount::formats
