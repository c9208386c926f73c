// The paths between two cells as a signed sum of series, for up to three steps.
//
// A wall sees only each step's rise, in units of their common factor, and the heights of the ends
// above it. So each formula counts the orders of a fixed number of moves of each step, and is then
// summed over the solutions of move_counts.hpp. M is the multinomial of those numbers.
//
// - No wall: M.
// - The rises are 1, -1 and perhaps 0. A path that goes below the wall is reflected from there on,
//   so the count is M less the M of the goal's image. Two walls have a row of images, in
//   alternating signs.
// - One step falls by 1 and no other falls, or the reverse: a wall of whole slope. To a goal on the
//   wall, the cycle lemma keeps (start's height + 1) / (falls + 1) of M. That is M less, for each
//   other step, its rise times the M with one such move made a fall, which needs no division. With
//   two steps and any goal, the paths that are lost are summed by where they first cross.
#pragma once

#include <optional>
#include <vector>

#include "arith/series.hpp"
#include "engine/closed/move_counts.hpp"
#include "engine/closed/walls.hpp"

namespace pathcount::engine {

using Formula = std::vector<arith::Series>;

class Formulas {
 public:
  /// Empty if there is no formula from the grid's start to its goal or, where `between_any` asks
  /// for that, between some two cells on the way.
  static std::optional<Formulas> of(const Grid& grid, std::vector<Wall> walls, bool between_any);

  /// Nothing for cells that are not on a way from the start to the goal.
  [[nodiscard]] Formula between(Position from, Position to) const;

  /// No factorial in any formula is larger.
  [[nodiscard]] Index most_moves() const { return most_moves_; }
  /// About how many leading bits cancel between two walls.
  [[nodiscard]] double cancelled_bits() const { return cancelled_bits_; }

 private:
  Formulas(const Grid& grid, MoveCounts counts, std::vector<Wall> walls);

  [[nodiscard]] Index height(Position at) const { return walls_[0].gap(at) / unit_; }
  /// From the first height beyond one wall to the first beyond the other.
  [[nodiscard]] Index width(Position at) const {
    return height(at) + (walls_[1].gap(at) / unit_) + 2;
  }
  [[nodiscard]] bool is_symmetric() const;
  /// The step whose rise is `rise`, 1 or -1, if no other has that sign.
  [[nodiscard]] std::optional<std::size_t> lone_step(Index rise) const;
  /// Going forwards, `fall` is -1. It is 1 for the path read backwards.
  [[nodiscard]] bool has_ballot(Index fall, Position end) const;

  void add_images(const arith::Series& open, Position to, Formula& formula) const;
  void add_ballot(const arith::Series& open, Position from, Position to, Formula& formula) const;

  const Grid* grid_;
  MoveCounts counts_;
  std::vector<Wall> walls_;
  Index unit_ = 0;
  std::vector<Index> rises_;
  Index most_moves_ = 0;
  double cancelled_bits_ = 0;
};

}  // namespace pathcount::engine
