// The methods in the planner's table. Each is described at the top of its source.
#pragma once

#include <functional>
#include <optional>

#include "engine/attempt.hpp"

namespace pathcount::engine {

/// Adds a method's attempts. It is asked only about questions whose features its row in the planner
/// accepts, and may still offer nothing, as when their steps are too long.
using Offer = void(const Question& question, Offers& offers);

Offer offer_cheapest_search;
Offer offer_closed;
Offer offer_digit_sweep;
Offer offer_frontiers;
Offer offer_general_sweep;
Offer offer_lost_band;
Offer offer_route_search;
Offer offer_row_sweep;
Offer offer_seam_sweep;
Offer offer_simple_search;
Offer offer_sparse;
Offer offer_staircase;
Offer offer_strip_sweep;
Offer offer_tile_sweep;
Offer offer_walk_layers;

/// The staircase method offers nothing past this many rows and columns together, which take a few
/// GB.
inline constexpr Index longest_staircase = 100'000'000;

struct BlockSweep;

/// A way to answer from rows as they arrive.
struct Stream {
  /// Of sweeping one block. The bytes are all that is held, not an increase.
  std::function<job::Cost(const grid::RowBlock&)> cost;
  std::function<Answer(const BlockSweep&)> run;
};

std::optional<Stream> stream_rows(const Grid& grid, Numbers numbers);
/// Only modulo M.
std::optional<Stream> stream_strips(const Grid& grid, Numbers numbers);

}  // namespace pathcount::engine
