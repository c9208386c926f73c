// Real numbers as files spell them, with either decimal mark and with grouped digits.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/samples/source.hpp"

namespace pathcount::formats {

/// "-1.5e3", "+.5", "inf" or "1,234.5", or those with the two marks exchanged.
std::optional<double> real_of(std::string_view field, DecimalMark mark);

/// Such as "#N/A" or "#DIV/0!".
bool is_spreadsheet_error(std::string_view field);

/// That, or such as "NA" or "nan".
bool is_missing(std::string_view field);

/// A number under either mark, or a missing one.
bool is_value(std::string_view field);

/// All the fields share one mark. Throws InputError if they leave it open, or one is no number.
std::vector<double> reals_of(const SampleSource& source, const Views& fields,
                             std::optional<DecimalMark> mark);

}  // namespace pathcount::formats
