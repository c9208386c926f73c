// Reduces a failing input of any problem to a minimal one that is still legal.
#pragma once

#include <functional>

#include "cases/generate.hpp"

namespace pathcount::cases {

struct Shrunk {
  Case input;
  /// The budget did not run out, so the input passes or is illegal without any one case, row,
  /// column or mark, or with any one value lowered.
  bool minimal = false;
};

/// Fewer cells count first, then fewer marks, then values nearer to 0. `failing` must be legal, and
/// so is every candidate; none is offered twice. `exhausted` is asked before each.
Shrunk shrink(const Spec& spec, Case failing, const std::function<bool(const Case&)>& still_fails,
              const std::function<bool()>& exhausted = {});

}  // namespace pathcount::cases
