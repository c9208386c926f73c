// The first stage of every question: choose the reader, and read as little as it takes.
#pragma once

#include "grid/row_source.hpp"
#include "pathcount/read.hpp"

namespace pathcount {

/// `options.overrides` is not applied. All three arguments must outlive a RowSource in the result.
grid::GridOrRows open_grid(Input& input, const ReadOptions& options, const Control& control);

}  // namespace pathcount
