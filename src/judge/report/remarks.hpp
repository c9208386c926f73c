// The sentences that say what happened, which every form of the report shares.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "judge/report/report.hpp"

namespace pathcount::judge {

using Remarks = std::vector<Phrase>;

/// What stopped the solution from being run at all, or the doubt about an accepted one.
Remarks remarks_on(const Report& report);

/// How the run ended, and then the cause, where one is named or evident.
Remarks remarks_on(const Report& report, const Failure& failure);

/// Whether nothing that the report shows points at the failure's cause.
bool is_unexplained(const Report& report, const Failure& failure);

/// The id of a failure's mistake, or empty; and that of a warning.
std::string_view id_of(const Failure& failure);
std::string_view warning_id(const Failure& warning);

/// Valid UTF-8 with no control character but the newline, from about the first `most_bytes`.
std::string printable(std::string_view bytes, std::size_t most_bytes);

/// The width of text on a terminal, and the text with spaces added up to a width.
std::size_t columns_of(std::string_view text);
std::string padded(const std::string& text, std::size_t columns);

/// The lines of a compiler's or runtime's message that concern the user's file, made printable.
std::string excerpt(const Report& report, std::string_view message);

/// The right table for the input, with its title and key; or, for a memo that takes 0 for "not
/// computed", the blocked cells. Empty where a table would not help.
std::string format_right_table(const Report& report, const Failure& failure,
                               const ReportStyle& style);

}  // namespace pathcount::judge
