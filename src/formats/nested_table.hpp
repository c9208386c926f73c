// A grid written as a list of rows in brackets.
#pragma once

#include "formats/legend.hpp"
#include "formats/nested_list.hpp"

namespace pathcount::formats {

/// Takes one list of equally long rows, each a list of cells or a string of one character a cell.
/// Lists of numbers alone need a legend that is given. Takes memory only for the packed grid.
Grid read_nested_table(ListScanner& scanner, const Legend& legend, const Control& control);

/// The same for rows without a list around them, as a loop prints them: [0, 1] [0, 0].
Grid read_listed_rows(ListScanner& scanner, const Legend& legend, const Control& control);

}  // namespace pathcount::formats
