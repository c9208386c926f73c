// Maps and tables with one row on each line. One reader serves every size, so an input that is
// streamed gives the same grid and the same errors as one that is held whole.
#pragma once

#include "formats/rows/layout.hpp"
#include "grid/row_source.hpp"

namespace pathcount::formats {

/// Reads the rest of the text. A small input gives a Grid, and a large one a RowSource.
grid::GridOrRows read_rows(TextReader reader, Layout layout);

/// Reads the rest of the text as exactly the declared rows, bare or separated, with no title or
/// header: read_rows(std::move(reader), Legend::exactly("jump"), {n, n, line}).
grid::GridOrRows read_rows(TextReader reader, const Legend& legend, DeclaredSize size);

}  // namespace pathcount::formats
