// A sample: one column of a table, or a list of numbers.
#pragma once

#include <vector>

#include "pathcount/ks.hpp"

namespace pathcount::formats {

/// Throws InputError or LimitError.
std::vector<double> read_numbers(Input& input, const SampleOptions& options,
                                 const Control& control);

}  // namespace pathcount::formats
