#include "platform/watched_process.hpp"

#include <algorithm>
#include <chrono>
#include <optional>

namespace pathcount::platform {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int sample_milliseconds = 10;

/// The wall clock of one turn. A gap between samples counts as a tenth of a second at most, since
/// a longer one means that pathcount itself was suspended or starved.
class Stopwatch {
 public:
  [[nodiscard]] bool sample_is_due() const {
    return Clock::now() - last_ >= std::chrono::milliseconds(sample_milliseconds);
  }
  void sample(bool busy) {
    const auto now = Clock::now();
    const double gap = std::min(0.1, std::chrono::duration<double>(now - last_).count());
    last_ = now;
    elapsed_ += gap;
    asleep_ += busy ? 0 : gap;
  }
  [[nodiscard]] bool has_sampled() const { return elapsed_ > 0; }
  [[nodiscard]] double asleep() const { return asleep_; }
  /// The second bound is for a process that is stuck in the kernel, and so neither runs nor sleeps.
  [[nodiscard]] bool has_outwaited(double limit) const {
    return asleep_ > limit + std::min(limit, 1.0) || elapsed_ > 100 * limit + 120;
  }

 private:
  Clock::time_point last_ = Clock::now();
  double elapsed_ = 0;
  double asleep_ = 0;
};

}  // namespace

Turn WatchedProcess::wait(const Limits& limits, const Tick& tick) {
  Turn turn;
  Stopwatch stopwatch;
  Usage usage{.cpu_seconds = seconds_before_};
  std::uint64_t output_bytes = 0;
  std::optional<Ending> ending;
  while (!ending) {
    tick();
    const bool has_ended = pause(sample_milliseconds);
    collect(turn, output_bytes, limits.kept_error_bytes);
    if (turn.reply.ends_with('\n')) {
      turn.reply.pop_back();
      ending = Ending::replied;
      usage.cpu_seconds = std::max(usage.cpu_seconds, program_seconds());
    }
    if (!ending && has_ended) {
      ending = finish(turn, usage);
    } else if (stopwatch.sample_is_due() || (ending && stopwatch.has_sampled())) {
      // A sample costs more than a short call does, so a short call is only timed.
      usage = sample();
      stopwatch.sample(usage.busy || ending);
    }
    turn.seconds = std::max(turn.seconds, usage.cpu_seconds - seconds_before_);
    if (output_bytes > limits.output_bytes || turn.reply.size() > limits.error_bytes ||
        turn.printed_bytes - output_bytes > limits.error_bytes) {
      ending = Ending::flooded;
    } else if (usage.resident_bytes > limits.memory_bytes) {
      ending = Ending::out_of_memory;
    } else if (turn.seconds > limits.seconds) {
      ending = Ending::out_of_time;
    } else if (!ending && stopwatch.has_outwaited(limits.seconds)) {
      ending = Ending::asleep;
    }
  }
  seconds_before_ += turn.seconds;
  turn.ending = *ending;
  turn.seconds_asleep = stopwatch.asleep();
  turn.read_input = has_read_input();
  return turn;
}

void WatchedProcess::collect(Turn& turn, std::uint64_t& output_bytes, std::size_t kept_end) {
  constexpr std::size_t kept_output = 1U << 20U;
  // The reply comes first: whatever was printed before it is then in the other pipes.
  drain(Channel::replies, turn.reply);
  const std::size_t printed = drain(Channel::output, turn.output);
  output_bytes += printed;
  turn.printed_bytes += printed + drain(Channel::errors, turn.errors);
  turn.output.resize(std::min(turn.output.size(), kept_output));
  if (turn.errors.size() > 2 * kept_end) {
    turn.errors.erase(kept_end, turn.errors.size() - 2 * kept_end);
  }
}

}  // namespace pathcount::platform
