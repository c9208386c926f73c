#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "pathcount/error.hpp"
#include "pathcount/read.hpp"

namespace pathcount {
namespace {

[[noreturn]] void fail(const std::string& name) {
  throw InputError(fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
}

}  // namespace

struct Input::State {
  std::string name;
  int descriptor = -1;
  bool owns_descriptor = false;
  std::string bytes;
  std::size_t taken = 0;
  std::optional<std::uint64_t> size;

  State() = default;
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (owns_descriptor) {
      close(descriptor);
    }
  }
};

Input::Input(std::unique_ptr<State> state) : state_(std::move(state)) {}
Input::Input(Input&&) noexcept = default;
Input& Input::operator=(Input&&) noexcept = default;
Input::~Input() = default;

Input Input::file(const std::filesystem::path& path) {
  const int opened = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (opened < 0) {
    fail(path.string());
  }
  Input input = descriptor(opened, path.string());
  input.state_->owns_descriptor = true;
  return input;
}

Input Input::descriptor(int descriptor, std::string name) {
  if (descriptor < 0) {
    throw InputError(fmt::format("cannot read {}: its descriptor is negative", name));
  }
  auto state = std::make_unique<State>();
  state->name = std::move(name);
  state->descriptor = descriptor;
  if (struct stat status{}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    state->size = static_cast<std::uint64_t>(status.st_size);
  }
  return Input(std::move(state));
}

Input Input::bytes(std::string bytes, std::string name) {
  auto state = std::make_unique<State>();
  state->name = std::move(name);
  state->size = bytes.size();
  state->bytes = std::move(bytes);
  return Input(std::move(state));
}

const std::string& Input::name() const { return state_->name; }

std::optional<std::uint64_t> Input::size() const { return state_->size; }

std::size_t Input::read(char* buffer, std::size_t capacity, const std::function<void()>& waiting) {
  State& state = *state_;
  if (state.descriptor < 0) {
    const std::size_t copied = state.bytes.copy(buffer, capacity, state.taken);
    state.taken += copied;
    return copied;
  }
  for (;;) {
    if (pollfd watched{state.descriptor, POLLIN, 0}; !state.size && poll(&watched, 1, 50) <= 0) {
      if (waiting) {
        waiting();
      }
      continue;
    }
    if (const ssize_t got = ::read(state.descriptor, buffer, capacity); got >= 0) {
      return static_cast<std::size_t>(got);
    }
    if (errno != EINTR && errno != EAGAIN) {
      fail(state.name);
    }
  }
}

}  // namespace pathcount
