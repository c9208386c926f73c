// What the starts, the goals and the via cells alone say against there being a path.
#pragma once

#include "pathcount/grid.hpp"
#include "pathcount/message.hpp"

namespace pathcount::explaining {

/// "the start (0, 0)", "the goal (2, 3)" or "the via cell (1, 1)".
Phrase name_stop(const Grid& grid, Position stop);

/// "blocked" or "outside the region".
Phrase why_closed(const Grid& grid, Position at);

/// A clause about the first stop that is blocked. Ends of which there are several are not asked.
Phrase blocked_stop(const Grid& grid);

/// That, or else a clause about the first stop that lies where no step goes from the one before it.
Phrase fault_in_stops(const Grid& grid);

}  // namespace pathcount::explaining
