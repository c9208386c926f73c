// Reading from a file, a pipe or a terminal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace pathcount::platform {

/// Every failure is an InputError that names the file.
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& path);
  /// The descriptor is left open.
  InputFile(int descriptor, std::string name);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Unknown for a pipe.
  [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }
  /// Returns 0 only at the end. While a pipe is silent it calls `waiting` every 50 ms, except
  /// on Windows, which cannot wait for a pipe.
  std::size_t read(char* buffer, std::size_t capacity, const std::function<void()>& waiting);

 private:
  std::string name_;
  int descriptor_;
  bool owns_descriptor_ = false;
  std::optional<std::uint64_t> size_;
  /// Only Windows reads more than it is asked for, because a console gives whole characters.
  std::string unread_;
};

}  // namespace pathcount::platform
