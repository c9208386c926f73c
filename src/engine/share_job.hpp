// The share of an open grid's paths that a grid keeps or loses, planned and ready to run.
// The share kept is one count over another. 1 - kept would cancel, so the share lost has methods of
// its own, and falls back on exact counts.
#pragma once

#include <optional>

#include "engine/count_job.hpp"

namespace pathcount::engine {

class ShareJob {
 public:
  /// Throws InputError if the grid has a jump or loops, or the named method cannot serve.
  ShareJob(const Grid& grid, Share which, const CountOptions& options);
  ShareJob(const ShareJob&) = delete;
  ShareJob& operator=(const ShareJob&) = delete;

  [[nodiscard]] Method method() const { return attempts_.front().method; }
  [[nodiscard]] job::Cost cost() const { return attempts_.front().cost; }
  [[nodiscard]] job::Cost worst_cost() const { return worst_cost_; }

  /// Gives nothing if no attempt within the limits keeps the error bound.
  /// Throws InputError if the open grid has no path.
  std::optional<Outcome> run(job::Monitor& monitor, const std::function<bool()>& proves_zero);

 private:
  /// Returns what the counts inside the attempt may add to its cost.
  job::Cost offer_ratio(const Grid& open, Share which, CountOptions options);
  void offer_exact_ratio(const Grid& open, Share which, CountOptions options);
  void offer_direct_loss(const Grid& open, const CountOptions& options);

  Question question_;
  Attempts attempts_;
  job::Cost worst_cost_;
  std::function<bool()> proves_zero_;
};

}  // namespace pathcount::engine
