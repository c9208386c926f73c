// Bytes to UTF-8 text, by iconv. Nothing is guessed, and nothing is tried twice.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace pathcount::text {

/// What stands for a byte that does not decode.
enum class BadByte : std::uint8_t {
  /// The replacement character, U+FFFD.
  replace,
  /// `_` and two hex digits, so that the names in a source file stay valid and distinct.
  name,
  /// U+10FF00 plus the byte: one private character for each, which `quote` shows as \xB5.
  mark
};

/// Whether the text holds a BadByte::mark.
bool has_undecoded(std::string_view text);

/// The encoding that a byte-order mark declares, which is taken from `bytes`; otherwise `given`;
/// and otherwise "UTF-8".
std::string take_encoding(std::string_view& bytes, std::string_view given);

/// For bytes that arrive in pieces.
class Decoder {
 public:
  /// Throws InputError if iconv does not know the encoding.
  Decoder(const std::string& encoding, BadByte bad_byte);

  /// Appends to `text`. Returns how many bytes it took: all but those of a last character that is
  /// not yet whole, if `more_follow`.
  std::size_t append(std::string_view bytes, std::string& text, bool more_follow = false);
  [[nodiscard]] bool met_bad_byte() const { return met_bad_byte_; }

 private:
  struct Close {
    void operator()(void* converter) const;
  };
  std::unique_ptr<void, Close> converter_;
  BadByte bad_byte_;
  /// Bytes in a code unit, all of which are replaced together so that the rest stays aligned.
  std::size_t unit_ = 1;
  bool met_bad_byte_ = false;
};

struct Decoded {
  /// Without a byte-order mark.
  std::string text;
  bool had_bad_byte = false;
};

/// A whole file, in the encoding that take_encoding finds. Throws InputError if it is unknown.
/// Under BadByte::name, a file with a bad byte has every byte beyond ASCII replaced.
Decoded decode(std::string_view bytes, std::string_view encoding = {},
               BadByte bad_byte = BadByte::replace);

}  // namespace pathcount::text
