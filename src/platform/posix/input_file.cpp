#include "platform/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "pathcount/error.hpp"
#include "platform/reason.hpp"

namespace pathcount::platform {
namespace {

[[noreturn]] void fail_to_read(const std::string& name, int error) {
  throw InputError(cannot_read(name, {error, std::generic_category()}));
}

int open_to_read(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (const int error = errno; descriptor < 0) {
    fail_to_read(path.string(), error);
  }
  return descriptor;
}

}  // namespace

InputFile::InputFile(const std::filesystem::path& path)
    : InputFile(open_to_read(path), path.string()) {
  owns_descriptor_ = true;
}

InputFile::InputFile(int descriptor, std::string name)
    : name_(std::move(name)), descriptor_(descriptor) {
  if (descriptor < 0) {
    fail_to_read(name_, EBADF);
  }
  if (struct stat status{}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    size_ = static_cast<std::uint64_t>(status.st_size);
  }
}

InputFile::~InputFile() {
  if (owns_descriptor_) {
    close(descriptor_);
  }
}

std::size_t InputFile::read(char* buffer, std::size_t capacity,
                            const std::function<void()>& waiting) {
  for (;;) {
    if (pollfd watched{descriptor_, POLLIN, 0}; !size_ && poll(&watched, 1, 50) <= 0) {
      if (waiting) {
        waiting();
      }
      continue;
    }
    if (const ssize_t got = ::read(descriptor_, buffer, capacity); got >= 0) {
      return static_cast<std::size_t>(got);
    }
    if (errno != EINTR && errno != EAGAIN) {
      fail_to_read(name_, errno);
    }
  }
}

}  // namespace pathcount::platform
