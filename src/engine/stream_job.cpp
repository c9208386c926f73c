#include "engine/stream_job.hpp"

#include <algorithm>
#include <functional>

#include "engine/course.hpp"
#include "engine/step_sweep.hpp"
#include "engine/unit_sweep.hpp"
#include "work/machine.hpp"

namespace pathcount {
namespace {

/// Refuses a block that would take the job over a limit, before it is swept.
class LimitedRows final : public RowSource {
 public:
  LimitedRows(RowSource& source, const Control& control,
              std::function<Cost(const RowBlock&)> cost_of)
      : source_(&source), budget_(control), cost_of_(std::move(cost_of)) {
    // A sweep makes its first row before it asks for a block.
    RowBlock empty;
    empty.reset({}, source.cols());
    admit(empty);
  }

  [[nodiscard]] Index cols() const override { return source_->cols(); }
  [[nodiscard]] std::optional<double> share_done() const override { return source_->share_done(); }
  const RowBlock& next(RowBlock& scratch) override {
    const RowBlock& block = source_->next(scratch);
    admit(block);
    return block;
  }

 private:
  void admit(const RowBlock& block) {
    const Cost more = cost_of_(block);
    spent_ = {spent_.seconds + more.seconds, std::max(spent_.bytes, more.bytes)};
    const double share = block.rows() > 0 ? share_done().value_or(1) : 1;
    budget_.require({share > 0 ? spent_.seconds / share : spent_.seconds, spent_.bytes},
                    "counting these rows", "use a smaller grid");
  }

  RowSource* source_;
  Budget budget_;
  std::function<Cost(const RowBlock&)> cost_of_;
  Cost spent_;
};

}  // namespace

Streamed count_stream(RowSource& source, const std::vector<Step>& steps,
                      const CountOptions& options) {
  Grid rules(1, 1);
  rules.set_steps(steps);
  const std::uint64_t modulus = options.numbers.modulus();
  const bool unit = rules.has_default_steps();
  LimitedRows rows(source, options.control, [&](const RowBlock& block) {
    return unit ? unit_stream_cost(block, modulus) : step_stream_cost(block, rules.steps());
  });
  Course course;
  Monitor monitor(options.control);
  Answer answer =
      unit ? sweep_unit_stream(rows, course, modulus, threads_of(options.control), monitor)
           : sweep_step_stream(rows, course, rules.steps(), modulus, monitor);
  return {std::move(answer), course.outline()};
}

}  // namespace pathcount
