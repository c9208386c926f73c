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
  return control.threads > 0 ? control.threads : platform::usable_cores();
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
  const auto& reached = front_->slot(task_ - 1);
  // The usual wait is a few microseconds, less than it takes to wake a sleeping thread.
  constexpr int spins = 2000;
  constexpr int yields = 2000;
  for (std::int64_t tries = 0; reached.load(std::memory_order_acquire) < wanted; ++tries) {
    if (front_->team_->failed()) {
      throw Cancelled();  // Team::run reports the first failure instead.
    }
    if (tries > spins + yields) {
      std::this_thread::sleep_for(std::chrono::microseconds(100));
    } else if (tries > spins) {
      std::this_thread::yield();
    }
  }
}

void Wavefront::Turn::publish(std::int64_t col) const {
  front_->slot(task_).store((task_ << 32) + col, std::memory_order_release);
}

}  // namespace pathcount::job
