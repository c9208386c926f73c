// The sentences that say what happened, which the text and the JSON report share.
#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "judge/report.hpp"

namespace pathcount::judge {

template <class... Values>
std::string say(Tongue tongue, const Phrase& phrase, const Values&... values) {
  return fmt::format(fmt::runtime(tongue == Tongue::korean ? phrase.korean : phrase.english),
                     values...);
}

/// What stopped the solution from being run at all, or the doubt about an accepted one.
std::vector<std::string> remarks_on(const Report& report, Tongue tongue);

/// How the run ended, and then the cause, where one is named or evident.
std::vector<std::string> remarks_on(const Report& report, const Failure& failure, Tongue tongue);

/// Does nothing if `old` is empty.
void replace_all(std::string& text, const std::string& old, const std::string& with);

/// Valid UTF-8 with no control character but the newline, cut to about `most_bytes`.
std::string printable(std::string_view text, std::size_t most_bytes);

/// The lines of a compiler's or runtime's message that concern the user's file, made printable.
/// The first error matters in a compiler's, and the last in a runtime's.
std::string excerpt(const Report& report, std::string_view message, bool from_the_end);

}  // namespace pathcount::judge
