#include "problems/spacing.hpp"

#include <fmt/core.h>

#include <map>

namespace pathcount::problems {
namespace {

constexpr bool ends_line(char byte) { return byte == '\n' || byte == '\r'; }

/// Empty if the byte is in order between these two.
constexpr std::string_view fault_of(char before, char byte, char after) {
  if (byte == '\r') {
    return after == '\n' ? "the line ends with CRLF; end lines with LF alone"
                         : "the line ends with CR; end lines with LF";
  }
  if (byte == '\n') {
    return before == '\n' ? "the line is empty; remove it" : "";
  }
  if (byte == '`' || byte == '~') {
    return ends_line(before) ? "the line is a code fence; remove it" : "";
  }
  if (byte == '\t') {
    return "there is a tab; use one space";
  }
  if (byte == ' ' && ends_line(before)) {
    return "the line begins with a space; remove it";
  }
  if (byte == ' ' && ends_line(after)) {
    return "the line ends with a space; remove it";
  }
  if (byte == ' ') {
    return before == ' ' ? "there is more than one space; use one" : "";
  }
  const auto code = static_cast<unsigned char>(byte);
  const bool continues_character = (code & 0xC0) == 0x80 && (before & 0x80) != 0;
  return (code < ' ' || code > '~') && !continues_character
             ? "there is a character that is not printable ASCII, such as a no-break or zero-width "
               "space; remove or retype it"
             : "";
}

}  // namespace

void check_spacing(std::string_view bytes, Findings& findings) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
      bytes.substr(0, 2).find('\0') != std::string_view::npos) {
    findings.add(Severity::untidy, Place{"", 1}, "the file is in UTF-16; save it as ASCII");
    return;
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    findings.add(Severity::untidy, Place{"", 1},
                 "the file begins with a byte order mark; save it as ASCII");
    bytes.remove_prefix(3);
  }
  struct Seen {
    Place first;
    Index more;
  };
  std::map<std::string_view, Seen> faults;
  Place place{"", 1, 1};
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const char byte = bytes[at];
    const char after = at + 1 < bytes.size() ? bytes[at + 1] : '\r';
    const std::string_view fault = fault_of(at > 0 ? bytes[at - 1] : '\n', byte, after);
    if (!fault.empty()) {
      ++faults.try_emplace(fault, Seen{place, -1}).first->second.more;
    }
    if (byte == '\n' || (byte == '\r' && after != '\n')) {
      place = {"", place.line + 1, 1};
    } else if ((after & 0xC0) != 0x80) {
      ++place.column;
    }
  }
  for (const auto& [fault, seen] : faults) {
    findings.add(
        Severity::untidy, seen.first,
        fmt::format("{}{}", fault, seen.more > 0 ? fmt::format(" (and {} more)", seen.more) : ""));
  }
  if (!bytes.empty() && !ends_line(bytes.back())) {
    findings.add(Severity::untidy, place, "the last line has no newline; add one");
  }
}

}  // namespace pathcount::problems
