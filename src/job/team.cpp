#include "job/team.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <system_error>
#include <thread>

#include "pathcount/error.hpp"
#include "platform/machine.hpp"

namespace pathcount::job {

int threads_of(const Control& control) {
  return std::min(control.threads > 0 ? control.threads : platform::usable_cores(),
                  platform::affordable_threads());
}

void Team::run(const std::function<void(int)>& work) {
  std::exception_ptr first_failure;
  const auto guarded = [&](int member) {
    try {
      work(member);
    } catch (...) {
      if (!failed_.exchange(true)) {
        first_failure = std::current_exception();
      }
    }
  };
  {
    std::vector<std::jthread> others;
    others.reserve(static_cast<std::size_t>(size_ - 1));
    for (int member = 1; member < size_; ++member) {
      try {
        others.emplace_back(guarded, member);
      } catch (const std::system_error&) {
        break;
      }
    }
    guarded(0);
  }
  if (first_failure) {
    std::rethrow_exception(first_failure);
  }
}

void Team::for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  const auto claim = [&](int /*member*/) {
    for (std::size_t index = next++; index < count && !failed(); index = next++) {
      task(index);
    }
  };
  if (count > 1) {
    run(claim);
  } else {
    claim(0);
  }
}

void Wavefront::Turn::wait_for(std::int64_t col) const {
  if (task_ == 0) {
    return;
  }
  const std::int64_t wanted = ((task_ - 1) << 32) + std::min(col, end);
  Slot& before = front_->slot(task_ - 1);
  if (before.reached >= wanted) {
    return;
  }
  // Most waits end sooner than a sleeping thread could be woken, so look again for that long.
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::microseconds wake_up_time(20);
  const Clock::time_point sleep_from = Clock::now() + wake_up_time;
  while (Clock::now() < sleep_from) {
    if (before.reached >= wanted) {
      return;
    }
  }
  constexpr std::chrono::milliseconds failure_check(10);
  std::unique_lock lock(before.mutex);
  for (before.awaited = wanted; before.reached < wanted;) {
    if (front_->team_->failed()) {
      throw Cancelled();  // Team::run reports the first failure instead.
    }
    before.moved.wait_for(lock, failure_check);
  }
  before.awaited = nobody;
  slept_ += Clock::now() - sleep_from;
}

void Wavefront::Turn::publish(std::int64_t col) const {
  // Each side writes before it reads the other's, so at least one of them sees the other.
  Slot& own = front_->slot(task_);
  const std::int64_t reached = (task_ << 32) + col;
  own.reached = reached;
  if (reached >= own.awaited) {
    {
      const std::scoped_lock lock(own.mutex);
      own.awaited = nobody;
    }
    own.moved.notify_all();
  }
}

}  // namespace pathcount::job
