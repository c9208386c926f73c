#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "pathcount/count.hpp"
#include "pathcount/error.hpp"
#include "pathcount/problems.hpp"
#include "problems/limits.hpp"
#include "problems/parse.hpp"
#include "problems/spacing.hpp"

namespace pathcount {
namespace {

using problems::Findings;
using problems::Severity;

std::string read_bytes(Input& input, const Control& control) {
  formats::ByteStream stream(input, control);
  while (!stream.ended()) {
    stream.peek(stream.peek(0).size() + 1);
  }
  return std::string(stream.peek(0));
}

/// Takes apart what formats::fail_at put together.
void add_error(std::string_view message, std::string_view name, Findings& findings) {
  const auto take = [&](std::string_view prefix) {
    const bool found = message.starts_with(prefix);
    message.remove_prefix(found ? prefix.size() : 0);
    return found;
  };
  const auto take_number = [&](std::string_view prefix) {
    Index number = 0;
    if (take(prefix)) {
      const auto parsed = std::from_chars(message.data(), message.data() + message.size(), number);
      message.remove_prefix(static_cast<std::size_t>(parsed.ptr - message.data()));
    }
    return number;
  };
  take(name);
  const Place place{"", take_number(": line "), take_number(", column ")};
  take(": ");
  findings.add(Severity::unreadable, place, std::string(message));
}

std::size_t offset_of(const problems::Parsed& parsed, problems::Culprit culprit) {
  using Part = problems::Culprit::Part;
  if (culprit.part == Part::mark) {
    return parsed.mark_offsets[culprit.mark];
  }
  if (culprit.part == Part::list) {
    return parsed.list_offset;
  }
  return culprit.part == Part::rows ? parsed.rows_offset : parsed.cols_offset;
}

void check_answer(const problems::Spec& spec, const problems::Parsed& parsed, Findings& findings,
                  const Control& control) {
  const Number answer = count(to_grid(spec, parsed), {.control = control}).value;
  if (answer.integer() > *spec.max_answer) {
    const std::string digits = answer.to_string();
    findings.add(
        Severity::illegal, {},
        fmt::format("the answer is {}, but the problem promises that {}",
                    digits.size() > 30 ? fmt::format("{} digits long", digits.size()) : digits,
                    problems::describe_answer_bound(*spec.max_answer)));
  }
}

}  // namespace

std::vector<Breach> validate(const Problem& problem, Input input, const ValidateOptions& options) {
  const problems::Spec spec = vary(problems::find_spec(problem.name), options.variant);
  Findings findings(options.lenient || spec.call ? Findings::Purpose::validate_leniently
                                                 : Findings::Purpose::validate);
  std::string bytes = read_bytes(input, options.control);
  if (findings.keeps(Severity::untidy)) {
    check_spacing(bytes, findings);
  }
  Input held = Input::bytes(std::move(bytes), input.name());
  formats::Text text;
  problems::Parsed parsed;
  try {
    text = formats::TextReader(held, "", options.control).rest();
    parsed = parse(spec, text, findings, {}, options.control);
  } catch (const InputError& error) {
    add_error(error.what(), input.name(), findings);
    return std::move(findings).finish();
  }
  check_limits(spec, parsed.test, parsed.items,
               [&](problems::Culprit culprit, const std::string& message) {
                 findings.add(Severity::illegal, text, offset_of(parsed, culprit), message);
               });
  // A grid that is too large has its breach already, and its count could take any time.
  if (spec.max_answer && findings.is_readable() &&
      std::max(parsed.test.rows, parsed.test.cols) <= spec.max_side) {
    check_answer(spec, parsed, findings, options.control);
  }
  return std::move(findings).finish();
}

}  // namespace pathcount
