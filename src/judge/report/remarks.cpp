#include "judge/report/remarks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "job/budget.hpp"
#include "judge/mistakes/crash.hpp"
#include "judge/report/trace_view.hpp"
#include "judge/run/refusal.hpp"

namespace pathcount::judge {
namespace {

bool is_about_the_driver(std::string_view line) {
  return std::ranges::any_of(
      std::array{"node:internal", "driver.js", "pathcount.driver", "internal.reflect",
                 "lang.reflect", "<command-line>", "Node.js v", "Picked up ", "-noverify",
                 "call.cpp:", "RUST_BACKTRACE", "Extension modules"},
      [&](std::string_view sign) { return contains(line, sign); });
}

std::string wanted_entry(const problems::Call& call) {
  Words names;
  for (const problems::Parameter& parameter : call.parameters) {
    names.push_back(parameter.name);
  }
  return fmt::format("{}{}({})", call.in_class ? "Solution." : "", call.function,
                     joined(names, ", "));
}

Phrase describe_crash(const Report& report, const Failure& failure) {
  const Turn& turn = failure.outcome.turn;
  if (failure.outcome.recursed_too_deep()) {
    const bool is_python = report.source && report.source->language->id == Language::python;
    return failure.mistake ? "The recursion went too deep."
           : is_python     ? "The recursion went too deep. If it does end, fill the table with "
                             "loops instead, or raise the limit with sys.setrecursionlimit."
                           : "The recursion went too deep. If it does end, fill the table with "
                             "loops instead.";
  }
  if (turn.ending == Ending::bad_access) {
    return failure.fault != Fault::none
               ? "It crashed with a segmentation fault (SIGSEGV)."
               : "It crashed with a segmentation fault (SIGSEGV). The usual causes are an index "
                 "out of range and a recursion that never ends.";
  }
  if (turn.ending == Ending::signalled) {
    return {"It was ended by signal {} ({}).", turn.code, turn.signal_name};
  }
  if (failure.fault != Fault::none) {
    return {};
  }
  if (turn.ending == Ending::replied || failure.line > 0) {
    return "It threw an error.";
  }
  return turn.code == 0 ? Phrase("It exited before it returned an answer.")
                        : Phrase("It exited with status {}.", turn.code);
}

/// Whether the first line of the text, which is more than a number, stands in a string of the
/// source.
bool is_quoted_in(const Source& source, const std::string& text) {
  const std::string_view line = trimmed(split(text, '\n').front());
  return !text::contains_only(line, "-0123456789 ") &&
         std::ranges::any_of(source.tokens(), [&](const Token& token) {
           return token.kind == Token::quoted && contains(token.text, line);
         });
}

Phrase describe_wrong_output(const Report& report, const Failure& failure) {
  const std::string& got = *failure.outcome.got;
  const bool is_returned = report.spec->call && report.source;
  // A returned string stands in quotes.
  if (trimmed(is_returned ? text::trim(got, "'") : got).empty()) {
    return is_returned ? "It returned a blank." : "It printed nothing.";
  }
  if (is_one_of(got, "None undefined null")) {
    return "It returned no value. The answer must be returned, not printed.";
  }
  if (got == failure.test->answer + "n") {
    return "The number is right, but a BigInt prints with an n. Print String(answer).";
  }
  if (const std::size_t rest = got.size() - failure.test->answer.size();
      report.source && got.ends_with(failure.test->answer) &&
      is_quoted_in(*report.source, got.substr(0, rest))) {
    return {
        "It prints the prompt or label \"{}\" before the answer. A judge reads that as part of the "
        "answer, so print nothing else.",
        printable(trimmed(got.substr(0, rest)), 60)};
  }
  if (words_of(got).back() == failure.test->answer) {
    return "The last number is right, but the answer must be all that is printed.";
  }
  return {};
}

Phrase describe_ending(const Report& report, const Failure& failure) {
  const std::string seconds = fmt::format("{:g}", report.limits.seconds);
  switch (failure.outcome.verdict) {
    case Verdict::tle:
      return failure.outcome.turn.ending == Ending::asleep
                 ? Phrase("It slept or waited for longer than the time limit of {} s.", seconds)
                 : Phrase("It was still running at the time limit of {} s.", seconds);
    case Verdict::mle:
      return {"It needed more memory than the limit of {}.",
              job::describe_bytes(static_cast<double>(report.limits.memory_bytes))};
    case Verdict::ole:
      return "It wrote far too much output. Look for a print inside a loop.";
    case Verdict::re:
      return describe_crash(report, failure);
    default:
      return describe_wrong_output(report, failure);
  }
}

Phrase describe_fault(const Failure& failure) {
  switch (failure.line > 0 ? failure.fault : Fault::none) {
    case Fault::index:
      return {"Line {} uses an index that is out of range.", failure.line};
    case Fault::overflow:
      return {"On line {}, a signed integer overflows.", failure.line};
    case Fault::division:
      return {"Line {} divides by zero.", failure.line};
    case Fault::other:
      return {"The sanitizers stop at line {}.", failure.line};
    default:
      return {};
  }
}

Phrase describe_confinement(const Report& report, std::string_view errors) {
  if (!report.confined || !tells_of_a_refusal(errors)) {
    return {};
  }
  return {
      "It is confined, and was refused something: it may not use the network, other programs, or "
      "files outside its own folder. {} lets it read one more.",
      Setting{"allow_read", "PATH"}};
}

}  // namespace

Verdict Report::verdict() const {
  if (compile_error || no_solution) {
    return Verdict::ce;
  }
  return findings.failures.empty() ? Verdict::ac : findings.failures.front().verdict();
}

int Report::line() const {
  if (obstacle && obstacle->line > 0) {
    return obstacle->line;
  }
  if (compile_error) {
    return line_in_message(compile_error->text, copy);
  }
  for (const Failure& failure : shown()) {
    if (failure.line > 0) {
      return failure.line;
    }
  }
  return repair ? repair->lines.front() : traced.trace ? traced.trace->line : 0;
}

Remarks remarks_on(const Report& report) {
  const Spec& spec = *report.spec;
  Remarks remarks;
  if (report.no_solution) {
    remarks.push_back(
        spec.call ? Phrase("The file holds no solution: {0} needs a function {1}.", spec.about.name,
                           wanted_entry(*spec.call))
                  : Phrase("The file holds no solution: {} needs a program that reads standard "
                           "input and prints the answer.",
                           spec.about.name));
    if (!report.obstacle) {
      remarks.emplace_back("Is it commented out, with other parameters, or for another problem?");
    }
  } else if (report.compile_error) {
    remarks.emplace_back("The compiler is {}.",
                         printable(report.compile_error->compiler_version, 200));
    if (Phrase refusal = describe_confinement(report, report.compile_error->text);
        !refusal.empty()) {
      remarks.push_back(std::move(refusal));
    }
  } else if (const auto& answer = report.findings.only_answer;
             answer && !trimmed(*answer).empty()) {
    remarks.emplace_back("Every answer was {}.", printable(*answer, 60));
  }
  if (report.obstacle) {
    remarks.push_back(report.obstacle->advice);
  }
  if (report.verdict() != Verdict::ac && report.source && report.source->has_replacements) {
    remarks.emplace_back(
        "Some bytes of the file did not decode, and were replaced. If they matter, "
        "name the file's encoding, as in {}.",
        Setting{"encoding", "cp949"});
  }
  return remarks;
}

Remarks remarks_on(const Report& report, const Failure& failure) {
  if (report.own_file) {
    const std::string name = printable(*report.own_file, 200);
    return {Phrase("It opens its own input file{}, which a judge does not have.",
                   name.empty() ? "" : " (" + name + ")"),
            report.spec->call && report.source
                ? "Remove that line, and take the input from the arguments."
                : "Remove that line, and take the input from standard input."};
  }
  const std::optional<BadIndex>& bad = report.traced.bad_index;
  Remarks remarks{describe_ending(report, failure),
                  bad && bad->line == failure.line ? describe(*bad) : describe_fault(failure),
                  describe_confinement(report, failure.outcome.turn.errors)};
  if (!failure.test) {
    remarks.emplace_back("This happened as the file was loaded, before any call.");
  } else if (failure.mistake) {
    remarks.push_back(text_of(*failure.mistake, *report.spec).cause);
  } else if (failure.varies) {
    remarks.emplace_back(
        "The answer varies from run to run: this input also passed. Look for chance, or a "
        "variable that is never set.");
  }
  std::erase_if(remarks, [](const Phrase& remark) { return remark.empty(); });
  return remarks;
}

bool is_unexplained(const Report& report, const Failure& failure) {
  const auto is_named = [](const Failure& each) { return each.mistake || each.varies; };
  if (is_named(failure) || std::ranges::any_of(report.findings.failures, is_named) ||
      failure.line > 0 || !failure.test || report.repair || report.own_file ||
      report.traced.trace) {
    return false;
  }
  const Outcome& outcome = failure.outcome;
  return outcome.verdict == Verdict::wa
             ? describe_wrong_output(report, failure).empty()
             : outcome.verdict != Verdict::ole && outcome.turn.ending != Ending::asleep &&
                   excerpt(report, outcome.turn.errors).empty();
}

std::string_view id_of(const Failure& failure) {
  return failure.mistake ? text_of(*failure.mistake, {}).id : "";
}

std::string_view warning_id(const Failure& warning) {
  return text_of(warning.mistake.value_or(Mistake::undefined_behaviour), {}).id;
}

std::string printable(std::string_view bytes, std::size_t most_bytes) {
  const bool is_cut = bytes.size() > most_bytes;
  // The last character that is shown may end three bytes later.
  const std::string head(bytes.substr(0, most_bytes + 4));
  const auto characters =
      static_cast<std::size_t>(text::count_characters(bytes.substr(0, most_bytes)));
  return text::escaped(replaced(replaced(head, "\r", ""), "\t", " "), "\n",
                       is_cut ? characters : head.size());
}

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  for (const char byte : text) {
    // Korean, Chinese and Japanese characters begin with these bytes, and take two columns.
    const auto value = static_cast<unsigned char>(byte);
    columns += value >= 0xE3 && value <= 0xED ? 2 : text::begins_character(byte) ? 1 : 0;
  }
  return columns;
}

std::string padded(const std::string& text, std::size_t columns) {
  return text + std::string(columns - std::min(columns, columns_of(text)), ' ');
}

std::string excerpt(const Report& report, std::string_view message) {
  constexpr std::ptrdiff_t most_lines = 14;
  const std::filesystem::path copy = report.copy;
  const std::string folder = copy.empty() ? "" : copy.parent_path().parent_path().string() + "/";
  Words lines;
  for (const std::string& line : words_of(message, "\n")) {
    if (!trimmed(line).empty() && !is_about_the_driver(line)) {
      lines.push_back(
          printable(replaced(replaced(line, report.copy, report.solution), folder, ""), 300) +
          "\n");
    }
  }
  // Python's traceback ends with what matters, and other messages begin with it.
  if (std::ssize(lines) > most_lines && contains(message, "most recent call last")) {
    lines.erase(lines.begin(), lines.end() - most_lines);
    lines.insert(lines.begin(), "...\n");
  } else if (std::ssize(lines) > most_lines) {
    lines.resize(most_lines);
    lines.emplace_back("...\n");
  }
  return joined(lines, "");
}

}  // namespace pathcount::judge
