// A folder that is removed, with all that it holds, when its owner is destroyed.
#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace pathcount::platform {

/// Everything here throws OutputError.
class TemporaryFolder {
 public:
  /// Only this user can enter it.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Both give the whole path of what they make.
  std::filesystem::path make_folder(const std::filesystem::path& name);
  std::filesystem::path write(const std::filesystem::path& name, std::string_view content);

 private:
  // Each system defines these two.
  static std::filesystem::path usual_parent();
  /// Makes a folder like path_, with other characters for its last six, and sets path_ to it.
  std::error_code create();

  std::filesystem::path path_;
};

}  // namespace pathcount::platform
