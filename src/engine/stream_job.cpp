#include "engine/stream_job.hpp"

#include <algorithm>
#include <functional>

#include "engine/step_sweep.hpp"
#include "engine/strip/strip_sweep.hpp"
#include "engine/waypoints.hpp"
#include "job/team.hpp"

namespace pathcount::engine {
namespace {

/// Refuses a block that would take the job over a limit, before it is swept.
class LimitedRows final : public grid::RowSource {
 public:
  LimitedRows(grid::RowSource& source, const Control& control,
              std::function<job::Cost(const grid::RowBlock&)> cost_of)
      : source_(&source), budget_(control), cost_of_(std::move(cost_of)) {
    // A sweep makes its first row before it asks for a block.
    grid::RowBlock empty;
    empty.reset({}, source.cols());
    admit(empty);
  }

  [[nodiscard]] Index cols() const override { return source_->cols(); }
  [[nodiscard]] std::optional<double> share_done() const override { return source_->share_done(); }
  const grid::RowBlock& next(grid::RowBlock& scratch) override {
    const grid::RowBlock& block = source_->next(scratch);
    admit(block);
    return block;
  }

 private:
  void admit(const grid::RowBlock& block) {
    const job::Cost more = cost_of_(block);
    spent_ = {spent_.seconds + more.seconds, std::max(spent_.bytes, more.bytes)};
    const double share = block.rows() > 0 ? share_done().value_or(1) : 1;
    budget_.require({share > 0 ? spent_.seconds / share : spent_.seconds, spent_.bytes},
                    "counting these rows", "use a smaller grid");
  }

  grid::RowSource* source_;
  job::Budget budget_;
  std::function<job::Cost(const grid::RowBlock&)> cost_of_;
  job::Cost spent_;
};

}  // namespace

Streamed count_stream(grid::RowSource& source, const std::vector<Step>& steps,
                      const CountOptions& options) {
  Grid rules(1, 1);
  rules.set_steps(steps);
  const std::uint64_t modulus = options.numbers.modulus();
  const bool unit = rules.has_default_steps();
  LimitedRows rows(source, options.control, [&](const grid::RowBlock& block) {
    return unit ? strip_stream_cost(block, modulus) : step_stream_cost(block, rules.steps());
  });
  Waypoints waypoints;
  job::Monitor monitor(options.control);
  Answer answer =
      unit ? sweep_strip_stream(rows, waypoints, modulus, job::threads_of(options.control), monitor)
           : sweep_step_stream(rows, waypoints, rules.steps(), modulus, monitor);
  return {std::move(answer), waypoints.outline()};
}

}  // namespace pathcount::engine
