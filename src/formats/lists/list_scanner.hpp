// Lists in brackets, as programming languages print them: [[0, 1], [0, 0]], {{0, 1}} or [[0 1]].
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "pathcount/grid.hpp"
#include "text/characters.hpp"
#include "text/lines.hpp"

namespace pathcount::formats {

Message not_whole(std::string_view word);

/// Walks through nested lists without building them. The items of a list are parted by commas or by
/// spaces, but not by both, as in [2 * 3, 1] or [1 000, 2 000]. A trailing comma and comments with
/// //, /* */, # or % are allowed. Errors name the line and column.
class ListScanner {
 public:
  /// The text must outlive the scanner.
  explicit ListScanner(const text::Text& source, std::size_t offset = 0)
      : text_(&source), offset_(offset) {}

  /// Where the next thing begins, after spaces and comments.
  std::size_t offset();
  /// Where the last thing that was taken ends.
  [[nodiscard]] std::size_t position() const { return offset_; }
  /// Goes on from there, within the same lists.
  void move_to(std::size_t offset) { offset_ = offset; }
  /// The next byte, or 0 at the end.
  char peek();
  bool take(char byte);
  /// The next thing is [, { or (.
  bool at_list();
  bool at_string();

  /// While cells are expected, # begins no comment, and % does only after a semicolon.
  void expect_cells(bool expected) { expects_cells_ = expected; }

  /// Takes an opening bracket. Follow it with `while (next_item()) { take one item }`.
  void open_list(const char* expected = "a list in brackets");
  /// Takes the comma before the next item, or takes the closing bracket and returns false.
  bool next_item();
  /// The number of lists that are open.
  [[nodiscard]] std::size_t depth() const { return open_.size(); }

  /// A bare word or number, the content of a string, or the value in NumPy's np.int64(3) or
  /// np.True_. It lasts until the next call.
  std::string_view take_word();
  /// Any spelling that whole_number knows, quoted or not.
  Index take_number();
  /// Right after open_list(), takes items for as long as they are a few digits and a comma, many
  /// times faster than next_item() does. Calls use(digits, value) for each.
  template <class Use>
  void take_plain_numbers(const Use& use) {
    constexpr std::ptrdiff_t most_digits = 9;
    for (const char* first = &text_->content[offset_];;) {
      first += *first == ' ' ? 1 : 0;
      const char* end = first;
      Index value = 0;
      for (; text::is_digit(*end) && end - first < most_digits; ++end) {
        value = (value * 10) + (*end - '0');
      }
      if (end == first || (*first == '0' && end > first + 1) || (*end != ',' && *end != ']')) {
        offset_ = text_->offset_of({first, end});
        return;
      }
      use(std::string_view(first, end), value);
      first = end + (*end == ',' ? 1 : 0);
    }
  }

  [[nodiscard]] const text::Text& text() const { return *text_; }
  /// Throws "expected WHAT, but found ...".
  [[noreturn]] void fail_expecting(const Phrase& what) { text_->fail_expecting(offset(), what); }

 private:
  struct Open {
    std::size_t offset;
    char closer;
    bool has_items = false;
    bool has_commas = false;
    /// The offset of an item that only spaces part from the one before it, or 0.
    std::size_t spaced_item = 0;
  };
  std::string_view take_string();
  std::string_view take_plain_word();

  const text::Text* text_;
  std::size_t offset_;
  bool expects_cells_ = false;
  std::vector<Open> open_;
  std::string unescaped_;
};

}  // namespace pathcount::formats
