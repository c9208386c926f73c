// The one parser of a problem's own input, which keeps the place of everything in it.
#pragma once

#include <cstddef>
#include <vector>

#include "problems/case.hpp"
#include "problems/input/findings.hpp"
#include "text/lines.hpp"

namespace pathcount::problems {

/// Offsets are into the text.
struct ParsedCase {
  /// Without the items and cells that were unreadable.
  Case test{};
  /// The length of the list as it was written.
  Index items = 0;
  /// One for each of Spec::fields, or none if a table came without its sizes.
  std::vector<std::size_t> field_offsets{};
  /// Of the table or the list.
  std::size_t body_offset = 0;
  /// Kept only when validating.
  std::vector<std::size_t> mark_offsets{};
};

/// Gives at least one case. Throws InputError where it cannot go on, and LimitError. It may blank
/// parts of the text.
std::vector<ParsedCase> parse(const Spec& spec, text::Text& text, Findings& findings,
                              const ReadOptions& options, const Control& control);

}  // namespace pathcount::problems
