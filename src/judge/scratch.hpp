// The temporary folder in which a solution is built and run.
#pragma once

#include <filesystem>
#include <string_view>

namespace pathcount::judge {

class Scratch {
 public:
  /// Only its owner can enter it. Throws OutputError.
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Creates the folder if need be, and returns its path.
  [[nodiscard]] std::filesystem::path folder(std::string_view name) const;
  /// Returns the file's path. Throws OutputError.
  [[nodiscard]] std::filesystem::path write(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

}  // namespace pathcount::judge
