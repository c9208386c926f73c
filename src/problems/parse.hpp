// Parsing a problem's input that is held whole, keeping the place of everything in it.
#pragma once

#include <cstddef>
#include <vector>

#include "problems/case.hpp"
#include "problems/findings.hpp"
#include "problems/readers.hpp"

namespace pathcount::problems {

/// Offsets are into the text.
struct Parsed {
  /// Without the items and cells that were unreadable.
  Case test{};
  /// The region of each row, for `sequence_bounds`.
  std::vector<Span> spans{};
  /// The length of the list as it was written.
  Index items = 0;
  std::size_t rows_offset = 0;
  std::size_t cols_offset = 0;
  std::size_t list_offset = 0;
  std::vector<std::size_t> mark_offsets{};
};

/// Throws InputError where it cannot go on, and LimitError. It may blank parts of the text.
Parsed parse(const Spec& spec, formats::Text& text, Findings& findings, const ReadOptions& options,
             const Control& control);

/// The input must have been readable.
Grid to_grid(const Spec& spec, const Parsed& parsed);

}  // namespace pathcount::problems
