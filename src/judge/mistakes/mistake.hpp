// The mistakes that a report can name, and the words for each.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "pathcount/message.hpp"
#include "problems/spec.hpp"

namespace pathcount::judge {

enum class Mistake : std::uint8_t {
  swapped_axes,
  zero_based,
  edge_ignores_blocks,
  marker_leak,
  four_directions,
  straight_as_open,
  straight_as_blocked,
  double_count,
  goal_self_jump,
  missing_modulus,
  wrong_modulus,
  overflow_32,
  overflow_64,
  double_rounding,
  single_cell,
  single_line,
  exponential,
  /// It has the id of `exponential`, and words of its own.
  memo_of_zero,
  stale_state,
  undefined_behaviour,
};

/// Whether the mistake says only which inputs fail, and not how.
constexpr bool is_shape(std::optional<Mistake> mistake) {
  return mistake == Mistake::single_cell || mistake == Mistake::single_line;
}

struct MistakeText {
  /// As in JSON and in the names of saved tests.
  std::string_view id;
  Phrase cause;
  Phrase fix;
};

/// In the problem's own terms.
MistakeText text_of(Mistake mistake, const problems::Spec& spec);

}  // namespace pathcount::judge
