// The maps of the Moving AI pathfinding benchmarks: "type octile", "height H", "width W", "map",
// then the rows. In them S is swamp and G is ground, not markers.
#pragma once

#include "formats/legend.hpp"
#include "formats/text_reader.hpp"
#include "grid/row_source.hpp"

namespace pathcount::formats {

bool is_moving_ai(const Sample& sample);
grid::GridOrRows read_moving_ai(TextReader reader, const ReadOptions& options);

}  // namespace pathcount::formats
