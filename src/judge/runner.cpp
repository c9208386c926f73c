#include "judge/runner.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <tuple>
#include <utility>
#include <variant>

namespace pathcount::judge {
namespace {

using problems::Case;
using problems::Spec;

std::string trimmed(const std::string& text) {
  constexpr std::string_view space = " \t\r\n";
  const std::size_t first = text.find_first_not_of(space);
  return first == std::string::npos ? ""
                                    : text.substr(first, text.find_last_not_of(space) + 1 - first);
}

/// The form that drivers/README.md describes.
std::string call_text(const Spec& spec, const Case& test, bool nested_empty) {
  problems::Table lines(1);
  for (const problems::Argument& argument : to_arguments(spec, test)) {
    if (const int* size = std::get_if<int>(&argument)) {
      lines.front().push_back(*size);
    } else {
      const auto& table = std::get<problems::Table>(argument);
      lines.insert(lines.end(), table.begin(), table.end());
    }
  }
  if (nested_empty && lines.size() == 1) {
    lines.emplace_back();
  }
  std::string text;
  for (const std::vector<int>& line : lines) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      text += (at == 0 ? "" : " ") + std::to_string(line[at]);
    }
    text += '\n';
  }
  return text;
}

/// The verdict of a run that gave no answer.
Verdict verdict_of_failure(const Outcome& outcome) {
  constexpr std::uint64_t a_flood = 1U << 20U;
  const Turn& turn = outcome.turn;
  if (outcome.timed_out()) {
    // A slow language runs out of time before its endless printing reaches the limit.
    return turn.printed_bytes > a_flood ? Verdict::ole : Verdict::tle;
  }
  if (turn.ending == Ending::flooded ||
      (turn.ending == Ending::signalled && turn.code == SIGXFSZ)) {
    return Verdict::ole;
  }
  // Runtimes with a heap of their own stop there before the limit on resident memory is reached.
  const bool heap_is_full = outcome.mentions("MemoryError") || outcome.mentions("std::bad_alloc") ||
                            outcome.mentions("heap out of memory");
  return turn.ending == Ending::out_of_memory || heap_is_full ? Verdict::mle : Verdict::re;
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array names{"AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"};
  return names.at(static_cast<std::size_t>(verdict));
}

bool Outcome::timed_out() const {
  return turn.ending == Ending::out_of_time || turn.ending == Ending::asleep;
}

bool Outcome::over_a_limit() const {
  return verdict == Verdict::tle || verdict == Verdict::mle || verdict == Verdict::ole;
}

bool Outcome::recursed_too_deep() const {
  return verdict == Verdict::re && (mentions("RecursionError") || mentions("StackOverflowError") ||
                                    mentions("Maximum call stack size"));
}

bool Outcome::mentions(std::string_view text) const {
  return turn.errors.find(text) != std::string::npos;
}

std::string input_text(const Spec& spec, const Case& test, bool nested_empty) {
  std::string text = to_input(spec, test);
  if (const std::size_t at = text.find("[]"); nested_empty && at != std::string::npos) {
    text.insert(at + 1, "[]");
  }
  return text;
}

Runner::Runner(const Spec& spec, const Program& program, const Limits& limits,
               const Scratch& scratch, const Tick& tick, bool nested_empty)
    : spec_(spec),
      program_(program),
      limits_(limits),
      scratch_(scratch),
      tick_(tick),
      nested_empty_(nested_empty),
      batching_(program.driven) {}

NamedCase Runner::test_of(Case input) const {
  tick_();
  std::string answer = answer_of(spec_, input);
  return {"", std::move(input), std::move(answer)};
}

double Runner::brief() const {
  return std::min(full(), std::max(0.3, full() / 16) + startup_seconds_.value_or(0));
}

Launch Runner::launch() const {
  Launch launch = launch_in(scratch_, program_.words);
  launch.stack_bytes = program_.stack_bytes;
  return launch;
}

Outcome Runner::await(Child& child, const std::string& answer, double seconds) {
  constexpr std::string_view answered = "answer ";
  Limits limits = limits_;
  limits.seconds = seconds;
  Outcome outcome{.turn = child.wait(limits, tick_)};
  Turn& turn = outcome.turn;
  spent_ += turn.seconds;
  const std::string output = std::exchange(turn.output, {});
  if (!program_.driven && turn.succeeded()) {
    outcome.got = trimmed(output);
  } else if (turn.ending == Ending::replied && turn.reply.starts_with(answered)) {
    outcome.got = turn.reply.substr(answered.size());
  }
  outcome.verdict = !outcome.got             ? verdict_of_failure(outcome)
                    : *outcome.got == answer ? Verdict::ac
                                             : Verdict::wa;
  return outcome;
}

Outcome Runner::start(std::optional<Child>& child) {
  Outcome outcome = await(child.emplace(launch()), "", full());
  if (outcome.turn.ending == Ending::replied && outcome.turn.reply == "ready") {
    outcome.verdict = Verdict::ac;
  } else {
    child.reset();
  }
  return outcome;
}

Outcome Runner::call(std::optional<Child>& child, const NamedCase& test, double seconds) {
  if (!child) {
    if (Outcome loaded = start(child); !loaded.passed()) {
      return loaded;
    }
  }
  std::ignore = scratch_.write("call.txt", call_text(spec_, test.input, nested_empty_));
  child->prompt();
  Outcome outcome = await(*child, test.answer, seconds);
  if (outcome.turn.ending != Ending::replied || outcome.over_a_limit()) {
    child.reset();
  }
  return outcome;
}

Outcome Runner::run_with_input(const NamedCase& test, double seconds) {
  Launch with_input = launch();
  with_input.input = scratch_.write("test.in", input_text(spec_, test.input, nested_empty_));
  Child child(with_input);
  Outcome outcome = await(child, test.answer, seconds);
  if (outcome.got) {
    startup_seconds_ = std::min(outcome.turn.seconds, startup_seconds_.value_or(full()));
  }
  return outcome;
}

Outcome Runner::load() {
  batch_length_ = 0;
  return start(batch_);
}

Outcome Runner::after(std::span<const Case> earlier, const NamedCase& test, double seconds) {
  if (!program_.driven) {
    return run_with_input(test, seconds);
  }
  std::optional<Child> child;
  for (const Case& input : earlier) {
    call(child, {.input = input}, seconds);
  }
  return call(child, test, seconds);
}

Outcome Runner::alone(const NamedCase& test, double seconds) {
  constexpr std::size_t most_marks_remembered = 10'000;
  if (const auto known = remembered_.find(test.input); known != remembered_.end()) {
    const auto& [outcome, seconds_given] = known->second;
    if (outcome.timed_out() ? seconds <= seconds_given : outcome.turn.seconds <= seconds) {
      return outcome;
    }
  }
  Outcome outcome = after({}, test, seconds);
  if (test.input.marks.size() <= most_marks_remembered) {
    remembered_.insert_or_assign(test.input, Remembered{outcome, seconds});
  }
  return outcome;
}

Outcome Runner::batched(const NamedCase& test, double seconds) {
  if (!batching_) {
    return alone(test, seconds);
  }
  batch_length_ = batch_length() + 1;
  return call(batch_, test, seconds);
}

void Runner::stop_batching() {
  batching_ = false;
  batch_.reset();
}

}  // namespace pathcount::judge
