// Lets a job clean up before Ctrl-C, or a request to end, ends the process.
#pragma once

namespace pathcount::platform {

/// Holds such requests back while it lives, and then obeys the last. Only one may live at a time.
class DeferredInterruptions {
 public:
  DeferredInterruptions();
  DeferredInterruptions(const DeferredInterruptions&) = delete;
  DeferredInterruptions& operator=(const DeferredInterruptions&) = delete;
  ~DeferredInterruptions();

  /// Any thread may ask.
  static bool is_pending();
};

}  // namespace pathcount::platform
