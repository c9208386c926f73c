#include "engine/blocks/block_sweep.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <limits>
#include <mutex>
#include <utility>

namespace pathcount::engine {
namespace {

/// On a busy machine, threads that wait for each other move only while all of them have a core,
/// which is slower than one alone. So after a stall the extra threads rest, and for longer each
/// time.
class Pace {
 public:
  using Clock = std::chrono::steady_clock;

  void note_block(Clock::duration worked, Clock::duration slept, int threads) {
    constexpr std::chrono::microseconds least_stall(500);
    constexpr double longest_rest = 64;
    constexpr double recovery = 0.97;
    const std::scoped_lock lock(mutex_);
    const Clock::time_point now = Clock::now();
    if (slept > least_stall + (threads * worked)) {
      rest_until_ = now + std::chrono::duration_cast<Clock::duration>(slept * stalls_a_rest_);
      stalls_a_rest_ = std::min(longest_rest, (2 * stalls_a_rest_) + 1);
    } else if (now > rest_until_) {
      stalls_a_rest_ *= recovery;
    }
  }

  void rest_if_due() {
    std::unique_lock lock(mutex_);
    while (!ended_ && Clock::now() < rest_until_) {
      woken_.wait_until(lock, Clock::time_point(rest_until_));
    }
  }

  void end() {
    const std::scoped_lock lock(mutex_);
    ended_ = true;
    woken_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable woken_;
  Clock::time_point rest_until_;
  /// How many times as long as its stall the next rest lasts.
  double stalls_a_rest_ = 0;
  bool ended_ = false;
};

}  // namespace

int BlockSweep::run(const Work& work) const {
  job::Team team(threads);
  job::Wavefront wavefront(team);
  Pace pace;
  std::mutex reading;
  Index blocks_taken = 0;
  bool ended = false;
  const auto take_blocks = [&](Index blocks, bool may_rest) {
    for (grid::RowBlock scratch; blocks > 0; --blocks) {
      if (may_rest) {
        pace.rest_if_due();
      }
      std::unique_lock lock(reading);
      if (std::exchange(ended, true) || team.failed()) {
        return;  // A source that throws stays ended.
      }
      const grid::RowBlock& block = source->next(scratch);
      const std::vector<Waypoint> stops = waypoints->in(block);
      const job::Wavefront::Turn turn = wavefront.turn(blocks_taken++);
      const std::optional<double> share_done = source->share_done();
      ended = block.last;
      lock.unlock();

      monitor->report(share_done);
      const Pace::Clock::time_point began = Pace::Clock::now();
      work(block, stops, turn);
      turn.finish();
      pace.note_block(Pace::Clock::now() - began - turn.slept(), turn.slept(), threads);
    }
  };
  take_blocks(blocks_alone, false);
  if (ended) {
    return 1;
  }
  team.run([&](int member) {
    try {
      take_blocks(std::numeric_limits<Index>::max(), member > 0);
    } catch (...) {
      pace.end();
      throw;
    }
    pace.end();
  });
  return threads;
}

}  // namespace pathcount::engine
