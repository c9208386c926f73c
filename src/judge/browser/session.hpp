// One check in a page. It is split over two files because only session.cpp can be suspended, and
// only entry.cpp can catch an exception. See CMakeLists.txt.
#pragma once

#include <optional>

#include "judge/check.hpp"

namespace pathcount::judge {

/// The file's extension gives the language. It throws as check() does.
void run_check(const char* problem, const char* file, const char* text);

void tell_progress(std::optional<double> share);
/// The subject is "findings" before the search for a repair, and "report" after it.
void tell_report(const char* subject, const Report& report);

}  // namespace pathcount::judge
