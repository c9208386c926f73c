// Parses JSON with nlohmann/json into values that remember where they stand in the text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "job/budget.hpp"
#include "text/lines.hpp"

namespace pathcount::formats {

struct JsonValue {
  enum class Kind : std::uint8_t { list, string, other };

  Kind kind = Kind::other;
  std::size_t offset = 0;
  /// The content of a string after clean_line, or the spelling of a number, true, false or null.
  std::string word{};
  std::vector<JsonValue> items{};
};

struct JsonVisitor {
  /// Called for each key of the object, before its value is read.
  std::function<void(const JsonValue& key)> key;
  /// Called for each item of a value that is a list. It is then dropped, so that memory holds one
  /// row of a large table at a time.
  std::function<void(const JsonValue& item)> item;
  /// Called last. A list comes without its items.
  std::function<void(const JsonValue& value)> value;
};

/// Reads one object, whose values nest at most two lists deep. Besides RFC 8259 it takes what
/// Python and JavaScript write: comments, trailing commas, single quotes, tuples and bare words.
/// Throws InputError with a line and a column, or LimitError.
void parse_json_object(const text::Text& source, const JsonVisitor& visitor,
                       const job::Budget& budget);

/// Where the string that begins `rest` with ' or " ends: at its closing quote, or failing that at
/// the end of its line or of `rest`.
std::size_t end_of_string(std::string_view rest);

/// The content of a JSON string, given without its quotes. Empty if an escape in it is not valid.
std::string unescape_json(std::string_view content);

}  // namespace pathcount::formats
