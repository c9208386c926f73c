// A program to run, and how it is to be checked.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "judge/report/report.hpp"
#include "judge/run/deadline.hpp"
#include "judge/run/host.hpp"
#include "pathcount/control.hpp"

namespace pathcount::judge {

struct Solution {
  /// What the report calls it.
  std::string name{};
  /// A source in a language that can serve the problem, or a command that reads standard input.
  std::variant<Source, Words> program{};

  /// Both are null for a command.
  [[nodiscard]] const Source* source() const { return std::get_if<Source>(&program); }
  [[nodiscard]] const Language* language() const {
    return source() != nullptr ? source()->language : nullptr;
  }

  [[nodiscard]] Built build(Host& host) const {
    return source() != nullptr ? host.build(*source(), Build::as_the_judge_does)
                               : host.command(std::get<Words>(program));
  }
};

struct CheckOptions {
  /// Where the solution runs, such as make_local_host.
  std::function<std::unique_ptr<Host>(const Spec&, std::uint64_t memory_bytes, Tick)> make_host{};
  /// These two are taken as they are, with no allowance for the language.
  std::optional<double> seconds{};
  std::optional<std::uint64_t> memory_bytes{};
  /// Warnings are failures. A replay is always strict.
  bool strict = false;
  bool repair = true;
  /// Called once, when the report lacks nothing but its repair.
  std::function<void(const Report&)> on_findings{};
  /// With it, the check of a solution that fails may end in OutOfTime.
  std::optional<Patience> patience{};
  /// Asked about 100 times a second, on any thread. If it says yes, the check throws Cancelled.
  std::function<bool()> is_interrupted = [] { return false; };
  Control control{};
};

}  // namespace pathcount::judge
