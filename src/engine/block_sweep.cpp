#include "engine/block_sweep.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <limits>
#include <mutex>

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

class BlockQueue {
 public:
  BlockQueue(const BlockSweep& sweep, const BlockSweep::Work& work)
      : sweep_(&sweep), work_(&work), team_(sweep.threads), wavefront_(team_) {}

  int run() {
    take_blocks(sweep_->blocks_alone, false);
    if (ended_) {
      return 1;
    }
    team_.run([&](int member) {
      try {
        take_blocks(std::numeric_limits<Index>::max(), member > 0);
      } catch (...) {
        pace_.end();
        throw;
      }
      pace_.end();
    });
    return team_.size();
  }

 private:
  void take_blocks(Index blocks, bool may_rest) {
    grid::RowBlock scratch;
    for (; blocks > 0; --blocks) {
      if (may_rest) {
        pace_.rest_if_due();
      }
      std::unique_lock lock(reading_);
      if (std::exchange(ended_, true) || team_.failed()) {
        return;  // A source that throws stays ended.
      }
      const grid::RowBlock& block = sweep_->source->next(scratch);
      const std::vector<Waypoint> waypoints = sweep_->waypoints->in(block);
      const job::Wavefront::Turn turn = wavefront_.turn(blocks_taken_++);
      const std::optional<double> share_done = sweep_->source->share_done();
      ended_ = block.last;
      lock.unlock();

      sweep_->monitor->report(share_done);
      const Pace::Clock::time_point began = Pace::Clock::now();
      (*work_)(block, waypoints, turn);
      turn.finish();
      pace_.note_block(Pace::Clock::now() - began - turn.slept(), turn.slept(), team_.size());
    }
  }

  const BlockSweep* sweep_;
  const BlockSweep::Work* work_;
  job::Team team_;
  job::Wavefront wavefront_;
  Pace pace_;
  std::mutex reading_;
  Index blocks_taken_ = 0;
  bool ended_ = false;
};

}  // namespace

int BlockSweep::run(const Work& work) const { return BlockQueue(*this, work).run(); }

}  // namespace pathcount::engine
