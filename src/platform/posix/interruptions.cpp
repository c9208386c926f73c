#include "platform/interruptions.hpp"

#include <array>
#include <atomic>
#include <csignal>

namespace pathcount::platform {
namespace {

struct Handler {
  int signal;
  void (*before)(int) = nullptr;
};

std::array<Handler, 3> deferred_handlers{{{SIGINT}, {SIGTERM}, {SIGHUP}}};
std::atomic<int> deferred_signal = 0;

}  // namespace

DeferredInterruptions::DeferredInterruptions() {
  for (Handler& handler : deferred_handlers) {
    handler.before = std::signal(handler.signal, [](int signal) { deferred_signal = signal; });
    if (handler.before == SIG_IGN) {
      std::signal(handler.signal, SIG_IGN);
    }
  }
}

DeferredInterruptions::~DeferredInterruptions() {
  for (const Handler& handler : deferred_handlers) {
    std::signal(handler.signal, handler.before);
  }
  if (is_pending()) {
    std::raise(deferred_signal);
  }
}

bool DeferredInterruptions::is_pending() { return deferred_signal != 0; }

}  // namespace pathcount::platform
