// Chooses the reader from the content, and sees that every option given has its effect.
#pragma once

#include "formats/legend.hpp"
#include "grid/row_source.hpp"
#include "pathcount/read.hpp"

namespace pathcount::formats {

/// Any input but a judge problem's. The input, the options and the control must outlive a RowSource
/// in the result. `legend` stands for that of the options.
grid::GridOrRows open_format(Input& input, const Legend& legend, const ReadOptions& options,
                             const Control& control);

}  // namespace pathcount::formats
