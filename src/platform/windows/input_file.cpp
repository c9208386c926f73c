#include "platform/input_file.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <future>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "pathcount/error.hpp"
#include "platform/console.hpp"
#include "platform/windows/api.hpp"

namespace pathcount::platform {
namespace {

[[noreturn]] void fail_to_read(const std::string& name, std::error_code cause) {
  throw InputError("cannot-read", {"cannot read {}: {}", name, cause.message()});
}

HANDLE handle_of_descriptor(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// No bytes and no failure mean the end.
struct Piece {
  std::string bytes{};
  std::error_code failure{};
};

Piece read_piece(HANDLE source) {
  DWORD size = 0;
  if (DWORD mode = 0; GetConsoleMode(source, &mode) != 0) {
    std::array<wchar_t, 4096> typed{};
    if (ReadConsoleW(source, typed.data(), typed.size(), &size, nullptr) == 0) {
      return {.failure = windows_error()};
    }
    const bool is_ctrl_z = typed[0] == L'\x1A';
    return {narrowed({typed.data(), is_ctrl_z ? 0 : size})};
  }
  std::string bytes(1U << 16U, '\0');
  // A write of no bytes to a pipe arrives as a read of none, which is not the end.
  do {
    if (ReadFile(source, bytes.data(), static_cast<DWORD>(bytes.size()), &size, nullptr) == 0) {
      const DWORD cause = GetLastError();
      const bool is_end = cause == ERROR_BROKEN_PIPE || cause == ERROR_HANDLE_EOF;
      return {.failure = is_end ? std::error_code() : windows_error(cause)};
    }
  } while (size == 0 && PeekNamedPipe(source, nullptr, 0, nullptr, nullptr, nullptr) != 0);
  bytes.resize(size);
  return {std::move(bytes)};
}

/// Windows cannot wait for a pipe to hold bytes, so another thread reads while the caller waits.
class Inlet {
 public:
  /// Null if nothing comes within `patience`. A piece stays until it is dropped.
  Piece* peek(HANDLE source, std::chrono::milliseconds patience) {
    if (!piece_ && !coming_.valid()) {
      std::packaged_task<Piece()> task([source] { return read_piece(source); });
      coming_ = task.get_future();
      std::thread(std::move(task)).detach();
    }
    if (!piece_ && coming_.wait_for(patience) == std::future_status::ready) {
      piece_ = coming_.get();
    }
    return piece_ ? &*piece_ : nullptr;
  }
  void drop() { piece_.reset(); }

 private:
  std::future<Piece> coming_;
  std::optional<Piece> piece_;
};

/// What has been read ahead belongs to the descriptor, whoever reads from it next.
Inlet& inlet_of(int descriptor) {
  static std::mutex mutex;
  static std::map<int, Inlet> inlets;
  const std::scoped_lock lock(mutex);
  return inlets[descriptor];
}

int open_to_read(const std::filesystem::path& path) {
  const int descriptor = _wopen(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
  if (const int cause = errno; descriptor < 0) {
    std::error_code ignored;
    fail_to_read(path.string(),
                 {is_directory(path, ignored) ? EISDIR : cause, std::generic_category()});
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
  const HANDLE source = handle_of_descriptor(descriptor);
  if (LARGE_INTEGER size{};
      GetFileType(source) == FILE_TYPE_DISK && GetFileSizeEx(source, &size) != 0) {
    size_ = static_cast<std::uint64_t>(size.QuadPart);
  }
}

InputFile::~InputFile() {
  if (owns_descriptor_) {
    CancelIoEx(handle_of_descriptor(descriptor_), nullptr);
    inlet_of(descriptor_) = {};
    _close(descriptor_);
  }
}

std::size_t InputFile::read(char* buffer, std::size_t capacity,
                            const std::function<void()>& waiting) {
  const HANDLE source = handle_of_descriptor(descriptor_);
  if (DWORD got = 0; size_) {
    const auto wanted = static_cast<DWORD>(std::min<std::size_t>(capacity, 1U << 30U));
    if (ReadFile(source, buffer, wanted, &got, nullptr) == 0) {
      fail_to_read(name_, windows_error());
    }
    return got;
  }
  Inlet& inlet = inlet_of(descriptor_);
  Piece* piece = nullptr;
  while ((piece = inlet.peek(source, std::chrono::milliseconds(50))) == nullptr) {
    if (waiting) {
      waiting();
    }
  }
  if (piece->failure) {
    fail_to_read(name_, piece->failure);
  }
  const std::size_t got = piece->bytes.copy(buffer, capacity);
  if (got > 0 && piece->bytes.erase(0, got).empty()) {
    inlet.drop();
  }
  return got;
}

Arrival wait_for_input(std::chrono::milliseconds patience) {
  const int descriptor = static_cast<int>(Stream::input);
  const HANDLE source = handle_of_descriptor(descriptor);
  if (LARGE_INTEGER size{}; GetFileType(source) == FILE_TYPE_DISK) {
    return GetFileSizeEx(source, &size) != 0 && size.QuadPart > 0 ? Arrival::bytes : Arrival::end;
  }
  const Piece* const piece = inlet_of(descriptor).peek(source, patience);
  return piece == nullptr ? Arrival::nothing : piece->bytes.empty() ? Arrival::end : Arrival::bytes;
}

}  // namespace pathcount::platform
