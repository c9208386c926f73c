// Estimates of time and memory for the sweeps of this folder.
#pragma once

#include "explain/frame.hpp"
#include "job/budget.hpp"
#include "pathcount/number.hpp"

namespace pathcount {

/// The memory of one value, and the time to add it to another.
using ValueCost = job::Cost;

inline constexpr ValueCost existence_cost{.seconds = 2e-9, .bytes = 1};

/// An upper bound on the bits in the number of paths across the area.
double count_bits(const Grid& grid, Window area);

/// For the largest count in the area.
ValueCost value_cost(const Grid& grid, Window area, Numbers numbers);

/// One pass that holds this many rows.
job::Cost sweep_cost(const Scope& scope, ValueCost value, Index rows_held);

/// How an OnwardTable is laid out.
struct Banding {
  Index band_rows = 1;
  /// Of making the table and reading it once, with the other memory that the job holds.
  job::Cost cost;
};

/// One band if that takes at most `ample_bytes` and the budget allows it, and else the least
/// memory.
Banding choose_banding(const Scope& scope, ValueCost value, double ample_bytes, double other_bytes,
                       const job::Budget& budget);

/// A bound on the roundings that one term of a count passes through, in both directions together.
double roundings(const Grid& grid, Window area);

}  // namespace pathcount
