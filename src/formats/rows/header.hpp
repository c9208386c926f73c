// Tells a line that names or numbers the columns from a row of cells.
#pragma once

#include <cstdint>

#include "formats/rows/survey.hpp"

namespace pathcount::formats {

enum class Header : std::uint8_t {
  none,
  columns,
  /// The first column of the rows is an index.
  columns_and_index,
  /// It is a valid row that happens to count up, such as 0,1. A note is enough.
  unlikely,
  /// It counts up too far for that, so the user must say which it is.
  doubtful
};

/// "a,b,c", ",a,b" or "id,a,b".
Header named_header(const Line& line, Lines rows, const Layout& layout);
/// "0,1,2" or ",0,1,2". `told` says that the user has called the line a header.
Header numbered_header(const Line& line, Lines rows, const Layout& layout, bool told);

/// The first field after the margin, in each row that is not empty.
FieldList first_column(Lines rows, char separator);
/// With no corner in a header to say so, a column is an index only if it cannot be cells, even with
/// one typo.
bool is_plainly_index(const FieldList& column, const Layout& layout, bool under_header);

}  // namespace pathcount::formats
