// Runs a sweep over blocks of rows on several threads.
//
// Threads take blocks in turn. Each reads its own, and then sweeps it some columns behind the
// thread that has the block above. Every cell gets the same terms whatever the schedule, so the
// answer does not depend on the number of threads.
#pragma once

#include <functional>
#include <span>

#include "engine/blocks/waypoints.hpp"
#include "grid/row_source.hpp"
#include "job/monitor.hpp"
#include "job/team.hpp"

namespace pathcount::engine {

struct BlockSweep {
  grid::RowSource* source;
  Waypoints* waypoints;
  job::Monitor* monitor;
  /// Paths keep to these columns of the grid, though a block may have fewer.
  Span cols;
  int threads = 1;
  /// Threads start only after this many blocks, for a source whose size is not known.
  Index blocks_alone = 0;

  /// It must wait its turn for each column that it touches. Columns are the grid's.
  using Work = std::function<void(const grid::RowBlock&, std::span<const Waypoint>,
                                  const job::Wavefront::Turn&)>;

  /// Returns the number of threads that ran.
  [[nodiscard]] int run(const Work& work) const;
};

/// No more threads than can keep clear of each other, if each needs this many columns.
inline int threads_across(int threads, double width, double cols_a_thread) {
  return static_cast<int>(std::min<double>(threads, 1 + (width / cols_a_thread)));
}

}  // namespace pathcount::engine
