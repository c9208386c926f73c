// Finds the user's compilers and interpreters, and the files that each needs when it is confined.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/languages/language.hpp"

namespace pathcount::judge {

/// The absolute path of a program, whose suffix may be left out, or empty.
std::string program_at(const std::filesystem::path& path);
/// The same for the first one of that name on the PATH.
std::string find_program(std::string_view name);

struct Python {
  std::string path{};
  /// 12 for Python 3.12.
  int minor_version = 0;
};

class Toolchains {
 public:
  /// `ask` runs a tool as the user would, in their folder and with their variables, and gives what
  /// it prints, or nothing if it fails. It is never given anything of a solution's.
  explicit Toolchains(std::function<std::string(Words)> ask) : ask_(std::move(ask)) {}

  /// The first of `names`, which are separated by spaces, that is on the PATH, as admit() gives it.
  /// Throws InputError, which names Debian's `package`.
  std::string find(std::string_view names, std::string_view package);
  /// Throws InputError.
  const Python& python();
  /// Makes a program and its installation readable. If it is a version manager's shim, that is done
  /// for the program behind it, whose path is given.
  std::string admit(const std::string& program);
  /// Makes readable, and gives, the folders of libraries that a variable such as NODE_PATH lists.
  Words admit_libraries(const char* variable);

  /// What the tools that have been found so far need to read, and to have in their environment.
  [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }
  [[nodiscard]] Words environment() const;

 private:
  Python ask_python(const std::string& program);
  std::string behind_shim(const std::filesystem::path& program);
  void admit_installation(const std::filesystem::path& program);
  void admit_file(const std::filesystem::path& path);

  std::function<std::string(Words)> ask_;
  std::map<std::string, std::string, std::less<>> found_;
  Python python_;
  std::vector<std::filesystem::path> files_;
  /// The folders of the tools, which may start their neighbours by name.
  std::string path_;
  std::filesystem::path python_user_base_;
};

}  // namespace pathcount::judge
