#include "job/monitor.hpp"

#include <algorithm>

#include "pathcount/error.hpp"

namespace pathcount::job {

void Monitor::report(std::optional<double> share_done) {
  if (share_done && control_->progress && std::this_thread::get_id() == owner_) {
    last_share_ = std::clamp(before_ + (part_ * *share_done), last_share_.value_or(0), 1.0);
  }
  check();
}

void Monitor::notice(const Message& note) const {
  if (control_->notice) {
    control_->notice(note);
  }
}

void Monitor::check() {
  if (control_->stop.stop_requested()) {
    throw Cancelled();
  }
  if (!control_->progress || std::this_thread::get_id() != owner_) {
    return;
  }
  if (const auto now = Clock::now(); now >= next_report_) {
    next_report_ = now + std::chrono::milliseconds(50);
    control_->progress(last_share_);
  }
}

}  // namespace pathcount::job
