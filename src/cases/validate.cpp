#include <map>

#include "cases/limits.hpp"
#include "formats/text_reader.hpp"
#include "pathcount/error.hpp"
#include "pathcount/problems.hpp"
#include "problems/input/parse.hpp"
#include "problems/input/pasted.hpp"

namespace pathcount {
namespace {

using problems::Findings;
using problems::Severity;

struct SpacingFault {
  const char* cause;
  const char* advice;
};

constexpr bool ends_line(char byte) { return byte == '\n' || byte == '\r'; }

/// Empty if the byte is in order between these two.
constexpr std::optional<SpacingFault> fault_of(char before, char byte, char after) {
  if (byte == '\r') {
    return after == '\n' ? SpacingFault{"the line ends with CRLF", "end lines with LF alone"}
                         : SpacingFault{"the line ends with CR", "end lines with LF"};
  }
  if (byte == '\n' && before == '\n') {
    return SpacingFault{"the line is empty", "remove it"};
  }
  if ((byte == '`' || byte == '~') && ends_line(before)) {
    return SpacingFault{"the line is a code fence", "remove it"};
  }
  if (byte == '\t') {
    return SpacingFault{"there is a tab", "use one space"};
  }
  if (byte == ' ' && ends_line(before)) {
    return SpacingFault{"the line begins with a space", "remove it"};
  }
  if (byte == ' ' && ends_line(after)) {
    return SpacingFault{"the line ends with a space", "remove it"};
  }
  if (byte == ' ' && before == ' ') {
    return SpacingFault{"there is more than one space", "use one"};
  }
  const auto code = static_cast<unsigned char>(byte);
  const bool continues_character = (code & 0xC0) == 0x80 && (before & 0x80) != 0;
  if ((code < ' ' || code > '~') && byte != '\n' && !continues_character) {
    return SpacingFault{
        "there is a character that is not printable ASCII, such as a no-break or zero-width space",
        "remove or retype it"};
  }
  return std::nullopt;
}

/// Tidy input is printable ASCII, in lines that are not empty, end with a line feed and have single
/// spaces between words. Each kind of fault is reported once, at its first place, with its number.
void check_spacing(std::string_view bytes, const std::string& name, Findings& findings) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
      bytes.substr(0, 2).find('\0') != std::string_view::npos) {
    findings.add(Severity::untidy,
                 {"not-ascii", "the file is in UTF-16", "save it as ASCII", {name, 1}});
    return;
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    findings.add(
        Severity::untidy,
        {"not-ascii", "the file begins with a byte order mark", "save it as ASCII", {name, 1}});
    bytes.remove_prefix(3);
  }
  struct Seen {
    SpacingFault fault;
    Place first;
    Index more;
  };
  std::map<std::string_view, Seen> faults;
  Place place{name, 1, 1};
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const char byte = bytes[at];
    const char after = at + 1 < bytes.size() ? bytes[at + 1] : '\r';
    if (const auto fault = fault_of(at > 0 ? bytes[at - 1] : '\n', byte, after)) {
      ++faults.try_emplace(fault->cause, Seen{*fault, place, -1}).first->second.more;
    }
    if (byte == '\n' || (byte == '\r' && after != '\n')) {
      ++place.line;
      place.column = 1;
    } else if ((after & 0xC0) != 0x80) {
      ++place.column;
    }
  }
  for (const auto& [cause, seen] : faults) {
    const Phrase advice = seen.fault.advice;
    findings.add(
        Severity::untidy,
        {"spacing", seen.fault.cause,
         seen.more > 0 ? Phrase("{} (and {} more)", advice, seen.more) : advice, seen.first});
  }
  if (!bytes.empty() && !ends_line(bytes.back())) {
    findings.add(Severity::untidy, {"spacing", "the last line has no newline", "add one", place});
  }
}

void check_case(const problems::Spec& spec, const problems::ParsedCase& parsed,
                const text::Text& text, Findings& findings, const Control& control) {
  // A grid that is too large has its breach already, and its count could take any time. One that is
  // too small may lack the problem's ends, and a position that breaks its limits is no cell.
  bool may_count = findings.is_readable() && spec.rows.contains(parsed.test.rows) &&
                   spec.cols.contains(parsed.test.cols);
  cases::check_limits(
      spec, parsed.test, parsed.items, [&](cases::Culprit culprit, Message message) {
        std::size_t offset = culprit.mark ? parsed.mark_offsets[*culprit.mark] : parsed.body_offset;
        if (culprit.field != nullptr && !parsed.field_offsets.empty()) {
          offset =
              parsed.field_offsets[static_cast<std::size_t>(culprit.field - spec.fields.data())];
        }
        may_count = may_count && (culprit.field == nullptr || culprit.field->inside == nullptr);
        findings.add(Severity::illegal, text, offset, std::move(message));
      });
  if (auto breach = may_count ? cases::check_answer(spec, parsed.test, control) : std::nullopt) {
    breach->place = spec.cases_name.empty() ? Place{text.name} : text.place_of(parsed.body_offset);
    findings.add(Severity::illegal, std::move(*breach));
  }
}

}  // namespace

std::vector<Breach> validate(const Problem& problem, Input input, const ValidateOptions& options) {
  const problems::Spec spec = vary(problems::spec_of(problem), options.variant);
  Findings findings(options.lenient || spec.call ? Findings::Purpose::validate_leniently
                                                 : Findings::Purpose::validate);
  std::string bytes(formats::ByteStream(input, options.control).peek(std::string::npos));
  if (findings.keeps(Severity::untidy)) {
    check_spacing(bytes, input.name(), findings);
  }
  Input held = Input::bytes(std::move(bytes), input.name());
  text::Text text;
  std::vector<problems::ParsedCase> parsed;
  try {
    text = formats::TextReader(held, "", options.control).rest();
    if (spec.call) {
      problems::blank_sample_labels(text, {});
    }
    parsed = parse(spec, text, findings, {}, options.control);
  } catch (const InputError& error) {
    findings.add(Severity::unreadable, error.message());
    return std::move(findings).finish();
  }
  if (!spec.cases.contains(std::ssize(parsed))) {
    findings.add(Severity::illegal, text, 0,
                 cases::out_of_range({"{}", spec.cases_name}, std::ssize(parsed), spec.cases));
  }
  for (const problems::ParsedCase& each : parsed) {
    check_case(spec, each, text, findings, options.control);
  }
  return std::move(findings).finish();
}

}  // namespace pathcount
