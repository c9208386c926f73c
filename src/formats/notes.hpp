// How a reader says what it skipped.
#pragma once

#include <string>

#include "message/doubt.hpp"
#include "pathcount/control.hpp"
#include "text/characters.hpp"
#include "text/lines.hpp"

namespace pathcount::formats {

inline void tell(const Control& control, const Message& note) {
  if (control.notice) {
    control.notice(note);
  }
}

/// The pattern has a {} for the line.
inline Message skipped(const char* id, const char* pattern, const text::Line& line,
                       const std::string& input) {
  return {id, {pattern, text::quote(text::trim(line.text))}, {}, {input, line.number}};
}
inline Message skipped_title(const text::Line& line, const std::string& input) {
  return skipped("skipped-title", "skipped {} as a title", line, input);
}
inline Message skipped_footer(const text::Line& line, const std::string& input) {
  return skipped("skipped-footer", "skipped {} as a footer", line, input);
}

}  // namespace pathcount::formats
