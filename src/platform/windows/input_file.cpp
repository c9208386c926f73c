#include "platform/input_file.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <future>
#include <thread>
#include <utility>

#include "pathcount/error.hpp"
#include "platform/console.hpp"
#include "platform/reason.hpp"
#include "platform/windows/api.hpp"

namespace pathcount::platform {
namespace {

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

/// Windows cannot wait for a pipe to hold bytes, so wait_for_input() has a thread read ahead.
std::shared_future<Piece> read_ahead;

int open_to_read(const std::filesystem::path& path) {
  const int descriptor = _wopen(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
  if (const int cause = errno; descriptor < 0) {
    std::error_code ignored;
    throw InputError(cannot_read(
        path.string(), {is_directory(path, ignored) ? EISDIR : cause, std::generic_category()}));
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
    _close(descriptor_);
  }
}

std::size_t InputFile::read(char* buffer, std::size_t capacity,
                            const std::function<void()>& /*waiting*/) {
  if (unread_.empty()) {
    const bool is_ahead = descriptor_ == static_cast<int>(Stream::input) && read_ahead.valid();
    Piece piece = is_ahead ? std::exchange(read_ahead, {}).get()
                           : read_piece(handle_of_descriptor(descriptor_));
    if (piece.failure) {
      throw InputError(cannot_read(name_, piece.failure));
    }
    unread_ = std::move(piece.bytes);
  }
  const std::size_t got = unread_.copy(buffer, capacity);
  unread_.erase(0, got);
  return got;
}

Arrival wait_for_input(std::chrono::milliseconds patience) {
  std::packaged_task<Piece()> task([] { return read_piece(GetStdHandle(STD_INPUT_HANDLE)); });
  read_ahead = task.get_future();
  std::thread(std::move(task)).detach();
  if (read_ahead.wait_for(patience) != std::future_status::ready) {
    return Arrival::nothing;
  }
  return read_ahead.get().bytes.empty() ? Arrival::end : Arrival::bytes;
}

}  // namespace pathcount::platform
