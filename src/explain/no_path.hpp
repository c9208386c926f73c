// The reason why a grid has no path.
#pragma once

#include <optional>

#include "pathcount/control.hpp"
#include "pathcount/grid.hpp"
#include "pathcount/message.hpp"

namespace pathcount::explaining {

/// A clause such as "the goal (2, 3) is blocked". It is empty unless it is certain that no path
/// exists. The work is held to an estimate of `seconds_allowed`, so the clock plays no part.
Phrase why_no_path(const Grid& grid, double seconds_allowed, const Control& control = {});

/// That reason, with the advice to take other steps if they would find a path.
std::optional<Message> explain_no_path(const Grid& grid, double seconds_allowed,
                                       const Control& control);

}  // namespace pathcount::explaining
