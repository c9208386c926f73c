#include "judge/mistakes/crash.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "judge/mistakes/evidence.hpp"
#include "judge/mistakes/obstacles.hpp"

namespace pathcount::judge {
namespace {

int number_at(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// The one line of a sanitizer's long report that says what happened, or empty.
std::string sanitizer_summary(std::string_view errors) {
  for (const std::string_view sign : {"runtime error: ", "Assertion '", "what():  "}) {
    if (const std::size_t at = errors.find(sign); at != std::string_view::npos) {
      return std::string(errors.substr(at, errors.find('\n', at) - at));
    }
  }
  const std::size_t at = errors.find("AddressSanitizer: ");
  return at == std::string_view::npos
             ? ""
             : std::string(
                   errors.substr(at, errors.find_first_of(" \n", errors.find(' ', at) + 1) - at));
}

Fault fault_of(std::string_view summary) {
  if (contains(summary, "integer overflow")) {
    return Fault::overflow;
  }
  if (contains(summary, "division by zero")) {
    return Fault::division;
  }
  for (const char* sign :
       {"out of bounds", "buffer-", "size()", "insufficient space", "range_check"}) {
    if (contains(summary, sign)) {
      return Fault::index;
    }
  }
  return summary.empty() || contains(summary, "stack-overflow") ? Fault::none : Fault::other;
}

/// The lines of `copy` that a message names, innermost first.
std::vector<int> lines_in_message(std::string_view message, std::string_view copy) {
  const std::string name = std::filesystem::path(copy).filename().string();
  const std::string python = name + "\", line ";
  const bool is_python = contains(message, python);
  const std::string sign = is_python ? python : name + ":";
  std::vector<int> numbers;
  for (const std::string_view line : split(message, '\n')) {
    const std::size_t place = name.empty() ? std::string_view::npos : line.find(sign);
    if (place != std::string_view::npos && !contains(line, "included from")) {
      if (const int number = number_at(line.substr(place + sign.size())); number > 0) {
        numbers.push_back(number);
      }
    }
  }
  // Python's own traceback ends with the innermost line. Every other kind begins with it.
  if (is_python && !contains(message, "most recent call first")) {
    std::ranges::reverse(numbers);
  }
  return numbers;
}

int line_of_crash(const Outcome& outcome, std::string_view copy) {
  const std::vector<int> lines = lines_in_message(outcome.turn.errors, copy);
  if (lines.empty()) {
    return 0;
  }
  // A stack runs out at any line, by chance. The call to blame is the one that fills it.
  const auto repeats = [&](int line) { return std::ranges::count(lines, line); };
  return outcome.recursed_too_deep() ? std::ranges::max(lines, {}, repeats) : lines.front();
}

}  // namespace

int line_in_message(std::string_view message, std::string_view copy) {
  const std::vector<int> lines = lines_in_message(message, copy);
  return lines.empty() ? 0 : lines.front();
}

void add_lines_of_crashes(const Spec& spec, std::string_view copy, std::span<Failure> failures) {
  for (Failure& failure : failures) {
    if (failure.outcome.verdict == Verdict::re) {
      require_judges_libraries(spec, failure.outcome.turn.errors);
      failure.line = line_of_crash(failure.outcome, copy);
    }
  }
}

void with_sanitizers(Host& host, const Runner& plain, const Source& source,
                     const std::function<void(Runner&)>& use) {
  constexpr int slowdown = 4;
  const Built built = host.build(source, Build::with_sanitizers);
  if (const auto* program = std::get_if<std::unique_ptr<Program>>(&built)) {
    Runner sanitized = plain.with(**program, slowdown);
    use(sanitized);
  }
}

void locate_with_sanitizers(Runner& sanitized, Failure& failure) {
  const Outcome outcome = failure.test
                              ? sanitized.after(failure.earlier, *failure.test, sanitized.full())
                              : sanitized.load();
  const std::string summary = sanitizer_summary(outcome.turn.errors);
  const int line = line_of_crash(outcome, sanitized.program().copy);
  if (!failure.earlier.empty() && outcome.verdict == Verdict::wa) {
    failure.mistake = Mistake::stale_state;  // Nothing out of range was needed for it.
  }
  // With no line of the solution's it is the sanitizer that failed, as over a global named `mmap`.
  if (summary.empty() || (line == 0 && summary.starts_with("AddressSanitizer"))) {
    return;
  }
  failure.line = line;
  failure.fault = fault_of(summary);
  failure.outcome.turn.errors = summary;
  // Something other than a count may overflow, such as a factorial, which a wider type cannot hold.
  const Spec& spec = sanitized.spec();
  const bool is_narrow = summary.ends_with("'int'");
  if (!failure.mistake && failure.fault == Fault::overflow && failure.test &&
      std::ranges::count(spec.outputs, problems::Output::count) > 0 &&
      has_count_over(spec, failure.test->input, is_narrow ? 31 : 63)) {
    failure.mistake = is_narrow ? Mistake::overflow_32 : Mistake::overflow_64;
  }
}

std::optional<Failure> find_undefined_behaviour(Runner& sanitized, std::span<const NamedCase> tests,
                                                double seconds) {
  const double began = sanitized.spent();
  while (!tests.empty() && sanitized.spent() < began + seconds) {
    const bool takes_smallest = sanitized.spent() < began + (seconds / 2);
    const NamedCase& test = takes_smallest ? tests.front() : tests.back();
    tests = tests.subspan(takes_smallest ? 1 : 0, tests.size() - 1);
    if (sanitized.batched(test, sanitized.full()).verdict != Verdict::re) {
      continue;
    }
    // A stack that overflows only in this build is no fault of the solution's.
    Failure failure{test, {.verdict = Verdict::re}, Mistake::undefined_behaviour};
    locate_with_sanitizers(sanitized, failure);
    if (failure.fault != Fault::none && failure.line > 0) {
      return failure;
    }
  }
  return std::nullopt;
}

}  // namespace pathcount::judge
