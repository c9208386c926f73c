// The last few rows of the row sweep, and the ways to add a block of rows to them: by a
// vector kernel where all cells are open or blocked, and otherwise a cell at a time.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "engine/blocks/block_sweep.hpp"
#include "engine/row/sum_unit.hpp"
#include "engine/row/tallies.hpp"

namespace pathcount::engine {

struct RowQuestion {
  /// See row_sweep_takes.
  std::vector<Step> steps;
  /// Sums are kept only if this is set, and counts only if the modulus is not 0.
  std::optional<Keep> keep;
  std::uint64_t modulus = 0;
  /// Those of the whole grid. If null, each block brings its own, or every cell weighs 1.
  const PackedWeights* weights = nullptr;
};

/// No step goes further along a row than to the next cell.
bool row_kernel_takes(const std::vector<Step>& steps);
/// Every cell is open or blocked.
bool row_kernel_takes(const grid::RowBlock& block);

class RowFront {
 public:
  /// A step may go this far to either side.
  static constexpr Index widest_step = piece_group;

  RowFront(RowQuestion question, const BlockSweep& blocks);

  void sweep_block(const grid::RowBlock& block, std::span<const Waypoint> waypoints,
                   const job::Wavefront::Turn& turn);

  /// The paths that have reached a goal. Under Keep::max the sum is negated.
  [[nodiscard]] const Tally& total() const { return total_; }
  [[nodiscard]] const SumUnit& unit() const { return unit_; }
  [[nodiscard]] std::string_view instruction_set() const { return instruction_set_; }

 private:
  /// One row of a block, with a bit for each of its starts and goals, or null.
  struct Row {
    const grid::RowBlock* block;
    Index in_block;
    const std::uint64_t* starts;
    const std::uint64_t* goals;
    /// A copy for the block, since the next one may begin before it ends.
    const SumUnit* unit;
    [[nodiscard]] Position first() const {
      return {block->origin().row + in_block, block->origin().col};
    }
  };
  struct Landing {
    Index col;
    std::size_t step;
    Tally paths;
  };

  [[nodiscard]] Index index_of(Position at) const;
  [[nodiscard]] std::pair<const PackedWeights*, Index> weights_from(const Row& row,
                                                                    Index col) const;
  [[nodiscard]] std::int64_t signed_rate(const Row& row) const {
    return question_.keep == Keep::max ? -row.unit->rate() : row.unit->rate();
  }
  SumUnit unit_for(const grid::RowBlock& block);
  void change_unit(const SumUnit& unit);
  [[nodiscard]] bool kernel_takes(const grid::RowBlock& block) const;

  bool sweep_in_bands(const Row& first, const job::Wavefront::Turn& turn);
  void sweep_in_pieces(const std::vector<Row>& rows, const job::Wavefront::Turn& turn);
  std::string_view sweep_piece_of(const Row& row, Span cols, Tally& total);
  void clear_margins(const Row& row, Span cols);

  void sweep_by_cells(const Row& row);
  void land(const Row& row, const Landing& landing);
  void leave(const Row& row, Index col, std::span<Tally> by_step);

  RowQuestion question_;
  Span cols_;
  const Waypoints* waypoints_;
  job::Monitor* monitor_;
  Index ring_rows_;
  Index stride_;
  /// A ring of rows, which holds the paths that end on each open cell; then a row for the starts.
  Tallies tallies_;
  /// By row: the moves out of cells that are not open.
  std::map<Index, std::vector<Landing>> landings_;
  /// Those that land in the row being swept, by column and step.
  std::vector<Tally> landed_;
  SumUnit unit_;
  double most_stops_;
  Tally total_;
  std::string_view instruction_set_ = "scalar";
};

}  // namespace pathcount::engine
