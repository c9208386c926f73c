// If a thread is detached just as it ends, MinGW-w64 10 may lose the next thread that is started,
// or damage the heap. The linker puts this in place of pthread_detach: it detaches nothing, and
// joins the earlier threads that have ended.
#include <pthread.h>

#include <mutex>
#include <vector>

#include "platform/windows/api.hpp"

extern "C" int __wrap_pthread_detach(pthread_t thread) {
  static std::mutex mutex;
  static std::vector<pthread_t> left_alone;
  const std::scoped_lock lock(mutex);
  std::erase_if(left_alone, [](pthread_t earlier) {
    return WaitForSingleObject(pthread_gethandle(earlier), 0) == WAIT_OBJECT_0 &&
           pthread_join(earlier, nullptr) == 0;
  });
  left_alone.push_back(thread);
  return 0;
}
