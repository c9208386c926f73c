// Threads that share one job, and the order in which they may touch shared rows.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <mutex>
#include <vector>

#include "pathcount/control.hpp"

namespace pathcount::job {

/// The most threads that a job may use: those asked for, or one a core, if their stacks fit.
int threads_of(const Control& control);

class Team {
 public:
  explicit Team(int size) : size_(size) {}

  [[nodiscard]] int size() const { return size_; }
  /// Another member threw, so the job is over.
  [[nodiscard]] bool failed() const { return failed_.load(std::memory_order_relaxed); }

  /// Calls work(member) on the calling thread, as member 0, and on size() - 1 new threads. Fewer
  /// run if the system has none to give, so members must claim their work, not be assigned it.
  /// Rethrows the first exception once all have ended.
  void run(const std::function<void(int)>& work);

  /// Calls task(0) to task(count - 1), each once.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task);

 private:
  int size_;
  std::atomic<bool> failed_ = false;
};

/// Numbered tasks that each move left to right over shared columns, behind the one before.
/// Tasks must be claimed in order.
class Wavefront {
 public:
  explicit Wavefront(const Team& team)
      : team_(&team), slots_(static_cast<std::size_t>(team.size()) + 1) {}

  class Turn {
   public:
    /// Sleeps until the task before has left every column below `col`.
    void wait_for(std::int64_t col) const;
    void wait_for_end() const { wait_for(end); }
    /// This task has left every column below `col`.
    void publish(std::int64_t col) const;
    /// Tasks end in order, which is what lets them share a ring of slots.
    void finish() const {
      wait_for_end();
      publish(end);
    }
    /// The time that this task has spent asleep.
    [[nodiscard]] std::chrono::nanoseconds slept() const { return slept_; }

   private:
    friend class Wavefront;
    static constexpr std::int64_t end = (std::int64_t{1} << 32) - 1;
    Turn(Wavefront& front, std::int64_t task) : front_(&front), task_(task) {}
    Wavefront* front_;
    std::int64_t task_;
    mutable std::chrono::nanoseconds slept_{};
  };

  Turn turn(std::int64_t task) { return {*this, task}; }

 private:
  static constexpr std::int64_t nobody = std::numeric_limits<std::int64_t>::max();
  struct alignas(64) Slot {
    /// task * 2^32 + column, which only grows.
    std::atomic<std::int64_t> reached = -1;
    /// What the next task is sleeping for.
    std::atomic<std::int64_t> awaited = nobody;
    std::mutex mutex;
    std::condition_variable moved;
  };
  Slot& slot(std::int64_t task) { return slots_[static_cast<std::size_t>(task) % slots_.size()]; }

  const Team* team_;
  std::vector<Slot> slots_;
};

}  // namespace pathcount::job
