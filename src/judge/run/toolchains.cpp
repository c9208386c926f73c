#include "judge/run/toolchains.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "pathcount/error.hpp"
#include "platform/process.hpp"

namespace pathcount::judge {
namespace {

namespace fs = std::filesystem;

std::string variable_of(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Words folders_in(const std::string& list) {
  return words_of(list, {&platform::this_system.path_list_separator, 1});
}

/// An empty entry of the PATH is passed over. A shell takes it for the current folder, which may
/// hold a class's files.
Words find_programs(std::string_view name) {
  const char* path = std::getenv("PATH");
  Words programs;
  for (const std::string& folder : folders_in(path != nullptr ? path : "/usr/bin:/bin")) {
    programs.push_back(program_at(fs::path(folder) / name));
  }
  std::erase(programs, "");
  return programs;
}

bool holds_the_home_folder(const fs::path& folder) {
  std::error_code ignored;
  const fs::path real = weakly_canonical(folder, ignored);
  const fs::path home = fs::weakly_canonical(variable_of("HOME"), ignored);
  return std::ranges::mismatch(real, home).in1 == real.end();
}

/// The program that a script's first line names, or empty.
std::string interpreter_of(const fs::path& script) {
  std::array<char, 256> line{};
  std::ifstream(script, std::ios::binary).get(line.data(), line.size());
  const Words words =
      std::string_view(line.data()).starts_with("#!") ? words_of(line.data() + 2) : Words{};
  if (words.size() > 1 && words.front().ends_with("/env")) {
    return find_program(words[1]);
  }
  return words.empty() ? "" : words.front();
}

/// The version manager that `program` stands for, or empty: ~/.pyenv/shims/python3 is pyenv's.
std::string manager_of(const fs::path& program) {
  const fs::path folder = program.parent_path();
  if (folder.filename() == "shims") {
    const std::string name(text::trim(folder.parent_path().filename().string(), "."));
    const std::string own = program_at(folder.parent_path() / "bin" / name);
    return own.empty() ? find_program(name) : own;
  }
  for (const auto& [shim, manager] : {std::pair{"rustup", "rustup"}, {"volta-shim", "volta"}}) {
    if (std::error_code ignored; equivalent(program, folder / shim, ignored)) {
      return program_at(folder / manager);
    }
  }
  return {};
}

Phrase advice_to_install(std::string_view package) {
  return platform::this_system.is_unix
             ? Phrase("install it (on Debian or Ubuntu: sudo apt install {})", package)
             : Phrase("install it, add its folder to the PATH, and open a new terminal");
}

}  // namespace

std::string program_at(const fs::path& path) {
  for (const std::string_view suffix : {platform::this_system.program_suffix, std::string_view()}) {
    if (const auto file = fs::path(path).concat(suffix); platform::is_executable(file)) {
      return absolute(file).string();
    }
  }
  return {};
}

std::string find_program(std::string_view name) {
  const Words programs = find_programs(name);
  return programs.empty() ? "" : programs.front();
}

std::string Toolchains::find(std::string_view names, std::string_view package) {
  if (const auto known = found_.find(names); known != found_.end()) {
    return known->second;
  }
  const Words choices = words_of(names);
  for (const std::string& name : choices) {
    if (const std::string path = find_program(name); !path.empty()) {
      return found_[std::string(names)] = admit(path);
    }
  }
  throw InputError("no-toolchain", {"{} is not on the PATH", choices.front()},
                   advice_to_install(package));
}

/// On Windows python3 and python may be stubs that only advertise the Store, and pyenv-win's shim
/// is a batch file.
const Python& Toolchains::python() {
  for (const char* name : {"python3", "python", "python.bat", "py"}) {
    for (const std::string& program : find_programs(name)) {
      if (python_.path.empty()) {
        python_ = ask_python(program);
      }
    }
  }
  if (python_.path.empty()) {
    throw InputError("no-toolchain", "Python is not installed", advice_to_install("python3"));
  }
  return python_;
}

/// A version manager's shim is slow to start, and chooses by the user's folder, so it is asked
/// once.
Python Toolchains::ask_python(const std::string& program) {
  Words words{
      program, "-S", "-c",
      "import sys; print(sys.executable); print(sys.base_prefix); print(sys.version_info[1])"};
  if (!platform::this_system.is_unix && program.ends_with(".bat")) {
    words.insert(words.begin(), {variable_of("COMSPEC"), "/d", "/c", "call"});
  }
  const Words lines = words_of(ask_(std::move(words)), "\n");
  if (lines.size() != 3 || !platform::is_executable(lines[0])) {
    return {};
  }
  admit_installation(lines[0]);
  admit_installation(fs::path(lines[1]) / "bin" / "python3");  // A virtual environment's base.
  // `pip install --user` puts libraries here.
  const std::string base = variable_of("PYTHONUSERBASE");
  const fs::path user_base =
      base.empty() ? fs::path(variable_of("HOME")) / ".local" : fs::path(base);
  const fs::path libraries = user_base / "lib" / ("python3." + lines[2]);
  if (std::error_code ignored; exists(libraries, ignored)) {
    python_user_base_ = user_base;
    admit_file(libraries);
  }
  return {lines[0], static_cast<int>(std::strtol(lines[2].c_str(), nullptr, 10))};
}

std::string Toolchains::behind_shim(const fs::path& program) {
  const std::string name = program.filename().string();
  if (name.starts_with("python") && text::contains_only(name.substr(6), "0123456789.")) {
    return ask_python(program.string()).path;
  }
  const std::string manager = manager_of(program);
  return manager.empty() ? "" : std::string(trimmed(ask_({manager, "which", name})));
}

std::string Toolchains::admit(const std::string& program) {
  const auto admit_one = [this](const std::string& path) {
    const std::string behind = behind_shim(path);
    const std::string real = platform::is_executable(behind) ? behind : path;
    admit_installation(real);
    return real;
  };
  std::string real = admit_one(program);
  if (const std::string interpreter = interpreter_of(real); platform::is_executable(interpreter)) {
    admit_one(interpreter);
  }
  return real;
}

/// An installation is a folder with both `bin` and `lib`. It may be shared with other things, as
/// ~/.local is, so only the parts that hold code are readable, unless it is one tool's own.
void Toolchains::admit_installation(const fs::path& program) {
  std::error_code ignored;
  admit_file(program);
  for (const fs::path& path : {program, canonical(program, ignored)}) {
    const fs::path folder = path.parent_path();
    const fs::path prefix = folder.parent_path();
    if (!contains(":" + path_, ":" + folder.string() + ":") && folder.filename() == "bin") {
      path_ += folder.string() + ":";
    }
    if (folder.filename() != "bin" || prefix == "/usr" || holds_the_home_folder(prefix)) {
      continue;
    }
    const auto has = [&](const char* part) { return exists(prefix / part, ignored); };
    if (has("lib/jrt-fs.jar") || has("lib/kotlin-compiler.jar") || has("pkg/tool")) {
      admit_file(prefix);  // That of a JDK, of Kotlin or of Go.
    } else if (has("lib")) {
      for (const fs::directory_entry& part : fs::directory_iterator(prefix, ignored)) {
        const std::string name = part.path().filename().string();
        if (is_one_of(name, "bin lib lib64 libexec include pyvenv.cfg Cellar") ||
            contains(name, "-linux-")) {
          admit_file(part.path());
        }
      }
    }
  }
}

Words Toolchains::admit_libraries(const char* variable) {
  Words folders = folders_in(variable_of(variable));
  std::erase_if(folders, [](const fs::path& folder) {
    return folder.is_relative() || holds_the_home_folder(folder);
  });
  for (const std::string& folder : folders) {
    admit_file(folder);
  }
  return folders;
}

void Toolchains::admit_file(const fs::path& path) {
  if (std::ranges::find(files_, path) == files_.end()) {
    files_.push_back(path);
  }
}

Words Toolchains::environment() const {
  Words settings{"PATH=" + path_ + "/usr/local/bin:/usr/bin:/bin"};
  if (!python_user_base_.empty()) {
    settings.push_back("PYTHONUSERBASE=" + python_user_base_.string());
  }
  return settings;
}

}  // namespace pathcount::judge
