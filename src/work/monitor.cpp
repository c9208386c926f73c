#include "work/monitor.hpp"

#include <algorithm>

#include "pathcount/error.hpp"

namespace pathcount {

void Monitor::report(std::optional<double> share_done) {
  if (control_->stop.stop_requested()) {
    throw Cancelled();
  }
  if (!control_->progress || std::this_thread::get_id() != owner_) {
    return;
  }
  if (const auto now = Clock::now(); now >= next_report_) {
    next_report_ = now + std::chrono::milliseconds(50);
    if (share_done) {
      share_done = std::clamp(before_ + (part_ * *share_done), 0.0, 1.0);
    }
    control_->progress(share_done);
  }
}

}  // namespace pathcount
