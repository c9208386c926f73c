// Counts rows modulo M as they arrive, and applies the limits as they do.
#pragma once

#include <vector>

#include "engine/attempt.hpp"
#include "grid/row_source.hpp"

namespace pathcount::engine {

struct Streamed {
  Answer answer;
  /// See Waypoints::outline.
  Grid outline;
};

/// `options.numbers` must be modular.
Streamed count_stream(grid::RowSource& source, const std::vector<Step>& steps,
                      const CountOptions& options);

}  // namespace pathcount::engine
