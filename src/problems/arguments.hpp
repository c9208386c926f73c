// The arguments of a call, as people paste them: bare, named, in a call, a list or a JSON object.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "problems/parsed_builder.hpp"
#include "problems/readers.hpp"

namespace pathcount::problems {

struct Arguments {
  /// In the order of the parameters. Empty if a table of cells came alone.
  std::vector<PlacedNumber> sizes;
  std::size_t table_offset = 0;
};

/// Calls `take_table` once, with the scanner at the last parameter's value. It blanks the types and
/// constructors in the text, such as `new int[][]`. Throws InputError.
Arguments scan_arguments(const Spec& spec, formats::Text& text, const ReadOptions& options,
                         const std::function<void(formats::ListScanner&)>& take_table);

/// Empty if the table of cells has the stated sizes, and otherwise what is wrong.
std::string size_mismatch(const Spec& spec, const Arguments& arguments, Index rows, Index cols);

}  // namespace pathcount::problems
