// The text layer that every reader shares. It hides encodings, line ends, odd spaces and code
// fences, and remembers lines and columns for error messages.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/byte_stream.hpp"

namespace pathcount::formats {

/// Counted from 1, in characters. Column 0 means the whole line.
struct Place {
  Index line = 0;
  Index column = 0;
};

/// "line 2, column 5".
std::string to_string(Place place);

/// Throws InputError: "NAME: line 2, column 5: CAUSE". A cause ends by saying what to do.
[[noreturn]] void fail_at(std::string_view name, Place place, std::string_view cause);

/// Cleaned text held whole, with '\n' after every line. A code fence is left as an empty line.
struct Text {
  std::string name;
  std::string content;
  Index first_line = 1;

  /// Takes time in proportion to the offset, so keep offsets and call this only to complain.
  [[nodiscard]] Place place_of(std::size_t offset) const;
  [[noreturn]] void fail(std::size_t offset, std::string_view cause) const;
};

/// A line after clean_line, with its indentation and without its line end.
struct Line {
  std::string_view text;
  Index number = 0;

  /// `part` is a view into `text`.
  [[nodiscard]] Place place_of(std::string_view part) const;
  [[nodiscard]] bool is_fence() const;
};

/// The first lines of an input, from which its format and layout are decided.
struct Sample {
  /// Copies of the lines. A code fence is left as an empty line.
  std::vector<std::string> lines;
  Index first_line = 1;
  /// Nothing follows these lines.
  bool is_whole = false;
};

class TextReader {
 public:
  /// Detects UTF-16. Both arguments must outlive the reader.
  TextReader(Input& input, const Control& control) : TextReader(ByteStream(input, control)) {}
  explicit TextReader(ByteStream bytes);

  [[nodiscard]] const std::string& name() const { return bytes_.name(); }
  /// The number of the next line.
  [[nodiscard]] Index line_number() const { return line_number_; }

  /// Takes the next line that is neither blank nor a code fence. A Line lasts until the next call.
  std::optional<Line> next_filled_line();
  /// Shows the next line, whatever it holds.
  std::optional<Line> peek_line();
  /// Takes the line that peek_line has just shown, and returns its bytes with their line end.
  std::string_view take_line();
  /// Shows what comes next: about a window of bytes, but at least three lines that are not blank.
  Sample sample();
  /// Takes everything that is left. Throws LimitError if that passes the memory limit.
  Text rest();

  /// For a reader that has found whole lines in the bytes by itself.
  ByteStream& bytes() { return bytes_; }
  [[nodiscard]] const ByteStream& bytes() const { return bytes_; }
  void skip_lines(Index count, std::size_t size) {
    bytes_.skip(size);
    line_number_ += count;
  }

  [[noreturn]] void fail(Place place, std::string_view cause) const;

 private:
  struct RawLine {
    std::string_view text;
    /// With the line end; 0 at the end of the input.
    std::size_t size = 0;
  };
  RawLine line_at(std::size_t offset);

  ByteStream bytes_;
  Index line_number_ = 1;
  std::size_t peeked_size_ = 0;
  std::string cleaned_;
};

}  // namespace pathcount::formats
