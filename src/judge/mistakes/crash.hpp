// Finds the line on which a solution crashes, or does what its language leaves undefined.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "judge/mistakes/failure.hpp"
#include "judge/run/runner.hpp"

namespace pathcount::judge {

/// The innermost line of `copy` in a stack trace, or the first in a compiler's errors, or 0.
int line_in_message(std::string_view message, std::string_view copy);

/// Gives each crash the innermost line of `copy` in its stack trace, or that of a runaway recursive
/// call. Throws InputError for one that only lacks a library of the judge's.
void add_lines_of_crashes(const Spec& spec, std::string_view copy, std::span<Failure> failures);

/// Calls `use` with a runner like `plain` for the source under the sanitizers, if it builds so.
void with_sanitizers(Host& host, const Runner& plain, const Source& source,
                     const std::function<void(Runner&)>& use);

/// Runs the failure's input on a build with sanitizers, and adds what they see.
void locate_with_sanitizers(Runner& sanitized, Failure& failure);

/// A test on which a build with sanitizers meets undefined behaviour. It tries the smallest tests
/// and then the largest, for `seconds` in all.
std::optional<Failure> find_undefined_behaviour(Runner& sanitized, std::span<const NamedCase> tests,
                                                double seconds);

}  // namespace pathcount::judge
