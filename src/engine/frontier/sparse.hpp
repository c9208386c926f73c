// What the layers of the sparse frontier answer: counts, best sums, and the paths by number.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <vector>

#include "engine/frontier/layers.hpp"
#include "engine/simple/tally.hpp"

namespace pathcount::engine::frontier {

struct SparseJob {
  Board board;
  Network network;
  JunctionOrder order;
  /// If set, the paths are told apart by their moves, and only these are kept.
  std::optional<Interval> moves;
  /// Twice what each corridor adds to a path's cost, with half of each junction beside it; and
  /// twice what the ends add besides. Empty if all paths are kept.
  std::vector<arith::SignedWide> doubled_costs;
  arith::SignedWide doubled_ends = 0;
};

/// By moves. The modulus is 0 for exact counts. It holds two layers at a time.
SimpleTally tally_sparsely(const SparseJob& job, std::uint64_t modulus, job::Monitor& monitor);

/// Every layer, with the number of best ways on from each state.
class Diagram {
 public:
  /// Refers to the job.
  Diagram(const SparseJob& job, job::Monitor& monitor);

  [[nodiscard]] SimpleTally tally() const;
  /// The cells of the path with that number, from 0. A loop ends on its first cell again.
  [[nodiscard]] std::vector<CellNumber> path_at(mpz_class number) const;

 private:
  const SparseJob& job_;
  std::vector<Layer> layers_;
  /// One more than the layers.
  std::vector<std::vector<mpz_class>> ways_;
  arith::SignedWide doubled_cost_ = 0;
};

/// What a state of a Diagram takes.
inline constexpr double diagram_state_bytes = 48;

}  // namespace pathcount::engine::frontier
