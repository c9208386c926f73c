// Finds a sample in a table: its separator, titles, header and column.
#pragma once

#include "formats/samples/source.hpp"

namespace pathcount::formats {

/// The fields that hold the sample, none of them empty. One row alone is a list, and so are rows
/// that run on after a comma. Throws InputError where the choice is open.
Views column_fields(const SampleSource& source, const SampleOptions& options);

}  // namespace pathcount::formats
