// A check's report, for a person or as JSON.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "judge/check.hpp"

namespace pathcount::judge {

enum class Tongue : std::uint8_t { english, korean };

struct ReportStyle {
  Tongue tongue = Tongue::english;
  bool colour = false;
  std::size_t width = 100;
};

/// Nothing that the solution printed can act on the terminal.
std::string format_report(const Report& report, const ReportStyle& style);

/// One object and a newline. Its sentences are in `tongue`.
std::string format_report_json(const Report& report, Tongue tongue);

}  // namespace pathcount::judge
