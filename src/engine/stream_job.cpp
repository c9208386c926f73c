#include "engine/stream_job.hpp"

#include <algorithm>
#include <functional>

#include "engine/blocks/block_sweep.hpp"
#include "engine/planner.hpp"
#include "grid/rules.hpp"
#include "pathcount/error.hpp"

namespace pathcount::engine {
namespace {

using BlockCost = std::function<job::Cost(const grid::RowBlock&)>;

/// Lays cells and a region over a source's blocks, and refuses a block that would take the job over
/// a limit, before it is swept.
class StreamRows final : public grid::RowSource {
 public:
  StreamRows(grid::RowSource& source, const Grid& overlay, const Control& control,
             BlockCost cost_of)
      : source_(&source), overlay_(&overlay), budget_(control), cost_of_(std::move(cost_of)) {
    // A sweep makes its first row before it asks for a block.
    grid::RowBlock empty;
    empty.reset({}, source.cols());
    admit(empty);
  }

  [[nodiscard]] Index cols() const override { return source_->cols(); }
  [[nodiscard]] std::optional<double> share_done() const override { return source_->share_done(); }
  const grid::RowBlock& next(grid::RowBlock& scratch) override {
    const grid::RowBlock* block = &source_->next(scratch);
    if (is_overlaid(*block)) {
      if (block != &scratch) {
        scratch = *block;
      }
      lay_over(scratch);
      block = &scratch;
    }
    admit(*block);
    return *block;
  }

 private:
  [[nodiscard]] auto edits_in(const grid::RowBlock& block) const {
    const auto& edits = GridStorage::edits(*overlay_);
    const Index top = block.origin().row;
    return std::pair(edits.lower_bound({top, 0}), edits.lower_bound({top + block.rows(), 0}));
  }

  [[nodiscard]] bool is_overlaid(const grid::RowBlock& block) const {
    const auto [first, last] = edits_in(block);
    return first != last || overlay_->has_region();
  }

  void lay_over(grid::RowBlock& block) const {
    const Index top = block.origin().row;
    for (auto [edit, last] = edits_in(block); edit != last; ++edit) {
      block.set(edit->first.row - top, edit->first.col, edit->second);
    }
    for (Index row = 0; overlay_->has_region() && row < block.rows(); ++row) {
      block.block_outside(row, overlay_->span(top + row));
    }
  }

  void admit(const grid::RowBlock& block) {
    spent_ = in_turn(spent_, cost_of_(block));
    const double share = block.rows() > 0 ? share_done().value_or(1) : 1;
    budget_.require({share > 0 ? spent_.seconds / share : spent_.seconds, spent_.bytes},
                    "counting these rows", "use a smaller grid");
  }

  grid::RowSource* source_;
  const Grid* overlay_;
  job::Budget budget_;
  BlockCost cost_of_;
  job::Cost spent_;
};

/// The overrides on an open grid that is as wide as the stream. If they do not fit it, the grid is
/// to be loaded, so that the error can give its true size.
std::optional<Grid> overlay_of(const Overrides& overrides, Index cols) {
  Grid overlay(max_side, cols);
  try {
    overlay.apply(overrides);
  } catch (const InputError&) {
    return std::nullopt;
  }
  return overlay;
}

}  // namespace

std::optional<Streamed> answer_stream(grid::RowSource& source, const Overrides& overrides,
                                      const CountOptions& options, Wanted wanted) {
  const std::optional<Grid> overlay = overlay_of(overrides, source.cols());
  if (!overlay || options.method.value_or(Method::sweep) != Method::sweep) {
    return std::nullopt;
  }
  Waypoints waypoints(*overlay, overrides);
  Features features = features_of(*overlay, options.numbers) | every_rule;
  features.add(Feature::several_starts, waypoints.has_several_ends());
  const std::optional<Stream> stream = choose_stream(wanted, *overlay, options.numbers, features);
  if (!stream) {
    return std::nullopt;
  }
  StreamRows rows(source, *overlay, options.control, stream->cost);
  // Reading is serial and takes a quarter of the time or more, so further threads would only wait.
  constexpr int useful_threads = 4;
  constexpr Index blocks_alone = 4;
  job::Monitor monitor(options.control);
  const BlockSweep blocks{&rows,
                          &waypoints,
                          &monitor,
                          {0, source.cols() - 1},
                          std::min(job::threads_of(options.control), useful_threads),
                          blocks_alone};
  Answer answer = stream->run(blocks);
  Grid outline = waypoints.outline(overrides);
  if (features.has(Feature::via) && !grid::stops_are_feasible(outline)) {
    answer.value = {};  // A via cell before the start or after the goal is not noticed on the way.
  }
  return Streamed{std::move(answer), std::move(outline)};
}

}  // namespace pathcount::engine
