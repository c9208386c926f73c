#include "judge/language.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <initializer_list>
#include <sstream>
#include <system_error>
#include <tuple>
#include <utility>

#include "pathcount/error.hpp"
#include "platform/embedded.hpp"

namespace pathcount {
std::span<const platform::EmbeddedFile> driver_files();
}

namespace pathcount::judge {
namespace {

namespace fs = std::filesystem;

bool is_executable(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

/// Empty if it is not found.
std::string find_on_path(std::string_view name) {
  const char* setting = std::getenv("PATH");
  std::istringstream folders(setting != nullptr ? setting : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (const fs::path path = fs::path(folder) / name; is_executable(path)) {
      return fs::absolute(path).string();
    }
  }
  return {};
}

std::string find_tool(std::initializer_list<std::string_view> names, std::string_view what,
                      std::string_view package) {
  for (const std::string_view name : names) {
    if (std::string path = find_on_path(name); !path.empty()) {
      return path;
    }
  }
  throw InputError(
      fmt::format("{} is not on the PATH; install {} (on Debian or Ubuntu: sudo apt install {})",
                  *names.begin(), what, package));
}

std::string find_java_tool(std::string_view name) {
  return find_tool({name}, "a Java development kit", "default-jdk-headless");
}

std::string write_driver(const BuildJob& job, std::string_view name) {
  return job.scratch.write(
      name, std::ranges::find(driver_files(), name, &platform::EmbeddedFile::name)->content);
}

std::string write_copy(const BuildJob& job, std::string_view name, std::string_view source) {
  return job.scratch.write((job.scratch.folder("source") / name).string(), source);
}

Turn run_tool(const BuildJob& job, const Launch& launch) {
  constexpr Limits generous{120, std::uint64_t{4} << 30, std::uint64_t{64} << 20};
  Turn turn = Child(launch).wait(generous, job.tick);
  if (turn.ending != Ending::exited) {
    turn.errors.insert(0, "The compiler crashed, or used over two minutes or 4 GiB.\n");
  }
  return turn;
}

Turn run_tool(const BuildJob& job, Words words) {
  return run_tool(job, launch_in(job.scratch, std::move(words)));
}

CompileError compile_error(const BuildJob& job, Words ask_version, const Turn& failed,
                           const std::string& copy) {
  const Turn asked = run_tool(job, std::move(ask_version));
  std::istringstream lines(asked.output + asked.errors);
  std::string version;
  // A JVM may put notices of its own before the version.
  while (std::getline(lines, version) &&
         (version.starts_with("Picked up") || version.find("warning") != std::string::npos)) {
  }
  return {version.substr(version.starts_with("info: ") ? 6 : 0), failed.output + failed.errors,
          copy};
}

/// LeetCode's own judge supplies the usual imports, so its solutions leave them out.
bool expects_imports(const BuildJob& job) { return job.spec.call && job.spec.call->in_class; }

/// What a driver is told: the function's name and its number of parameters.
Words call_words(const BuildJob& job) {
  const auto& call = job.spec.call;
  return call ? Words{call->function, std::to_string(call->parameters.size())} : Words{"main", "0"};
}

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// The part of the memory limit that a stack or a heap may take.
std::uint64_t most_of(std::uint64_t memory_bytes) {
  return std::max(memory_bytes / 4 * 3, std::uint64_t{16} << 20);
}

Built build_cpp(const BuildJob& job) {
  const std::string compiler = find_tool({"g++", "clang++", "c++"}, "a C++ compiler", "g++");
  const std::string copy = write_copy(job, "solution.cpp", job.source + "\n");
  const std::string program = job.scratch.path() / "solution";
  Words common{compiler, "-O2", "-w", "-pipe", "-pthread", "-DONLINE_JUDGE"};
  if (expects_imports(job)) {
    common = common + Words{"-include", write_driver(job, "imports.hpp")};
  }
  Words inputs{copy};
  if (const auto& call = job.spec.call) {
    const std::string object = job.scratch.path() / "driver.o";
    const Turn turn =
        run_tool(job, Words{compiler, "-O1", "-c", write_driver(job, "driver.cpp"), "-o", object});
    if (!turn.succeeded()) {
      throw InputError(fmt::format("{} does not work: {}", compiler, turn.errors));
    }
    inputs = {fmt::format("-DPATHCOUNT_FUNCTION={}{}", call->in_class ? "Solution()." : "",
                          call->function),
              fmt::format("-DPATHCOUNT_SIZES={}", call->parameters.size() - 1),
              "-include",
              copy,
              write_driver(job, "call.cpp"),
              object};
  }
  // Each standard rejects code that another takes: a global `visit` needs C++14, ranges C++20.
  std::optional<Turn> first;
  for (const char* standard : {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"}) {
    const Turn turn = run_tool(job, common + inputs + Words{standard, "-o", program});
    if (turn.succeeded()) {
      return Program{{program}, job.spec.call.has_value(), most_of(job.memory_bytes), copy};
    }
    first = first.value_or(turn);
    if (turn.ending != Ending::exited) {
      break;
    }
  }
  // A file that compiles alone fails only for want of the function, or else in the linker.
  const bool lacks_entry = job.spec.call ? first->errors.find("call.cpp:") != std::string::npos &&
                                               first->errors.find("undefined") == std::string::npos
                                         : !job.outline.has("main");
  if (lacks_entry && first->ending == Ending::exited &&
      run_tool(job, common + Words{"-std=gnu++17", "-fsyntax-only", copy}).succeeded()) {
    return NoSolution{};
  }
  return compile_error(job, {compiler, "--version"}, *first, copy);
}

/// The copy is UTF-8, whatever a comment on one of the first two lines declares.
std::string without_declared_encoding(std::string source) {
  const std::size_t end = source.find('\n', source.find('\n') + 1);
  for (const char* declaration : {"coding:", "coding="}) {
    const std::size_t at = source.find(declaration);
    if (at < end && source[source.find_first_not_of(" \t", source.rfind('\n', at) + 1)] == '#') {
      source[at] = '_';
    }
  }
  return source;
}

Built build_python(const BuildJob& job) {
  // A version manager's shim is slow to start, and chooses by the user's folder, so ask it once.
  const std::string shim = find_tool({"python3", "python"}, "Python 3", "python3");
  Launch ask = launch_in(job.scratch, {shim, "-S", "-c", "import sys; print(sys.executable)"});
  ask.folder = ".";
  const std::string said = run_tool(job, ask).output;
  const std::string found = said.substr(0, said.find('\n'));
  const std::string python = is_executable(found) ? found : shim;
  const std::string copy = write_copy(job, "solution.py", without_declared_encoding(job.source));
  if (const Turn turn = run_tool(job, Words{python, "-S", "-m", "py_compile", copy});
      !turn.succeeded()) {
    return compile_error(job, {python, "--version"}, turn, copy);
  }
  if (!job.spec.call) {
    return Program{.words = {python, copy}, .copy = copy};
  }
  return Program{.words = Words{python, write_driver(job, "driver.py"), copy} + call_words(job) +
                          (expects_imports(job) ? Words{"imports"} : Words{}),
                 .driven = true,
                 .copy = copy};
}

Built build_javascript(const BuildJob& job) {
  const std::string node = find_tool({"node", "nodejs"}, "Node.js", "nodejs");
  const bool is_module = job.outline.has("import") || job.outline.has("export");
  const std::string copy = write_copy(
      job, is_module && !job.outline.has("require") ? "solution.mjs" : "solution.cjs", job.source);
  if (const Turn turn = run_tool(job, Words{node, "--check", copy}); !turn.succeeded()) {
    CompileError error = compile_error(job, {node, "--version"}, turn, copy);
    error.compiler_version.insert(0, "Node.js ");
    return error;
  }
  const Words start{node, fmt::format("--max-old-space-size={}", most_of(job.memory_bytes) >> 20)};
  if (!job.spec.call) {
    return Program{.words = start + Words{copy}, .copy = copy};
  }
  // The driver is CommonJS even if a folder above the temporary one says otherwise.
  std::ignore = job.scratch.write("package.json", "{}");
  return Program{.words = start + Words{write_driver(job, "driver.js"), copy} + call_words(job),
                 .driven = true,
                 .copy = copy};
}

/// `prefix` is what the starter wants before an option for the JVM.
Program jvm_program(const BuildJob& job, const std::string& starter, const std::string& prefix,
                    const std::string& libraries, const std::string& copy) {
  const fs::path classes = job.scratch.folder("classes");
  Words words{starter};
  for (const std::string& option :
       Words{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xss64m",
             fmt::format("-Xmx{}m", most_of(job.memory_bytes) >> 20), "-Dfile.encoding=UTF-8",
             "-DONLINE_JUDGE=1"}) {
    words.push_back(prefix + option);
  }
  Words names;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(classes)) {
    std::string name = entry.path().lexically_relative(classes).replace_extension();
    if (entry.path().extension() == ".class" && !name.starts_with("pathcount/driver/")) {
      std::ranges::replace(name, '/', '.');
      names.push_back(std::move(name));
    }
  }
  // The driver takes the first class that has the function.
  std::ranges::sort(names);
  std::ranges::stable_partition(names, [&](const std::string& name) {
    return ("." + name).ends_with(job.spec.call ? ".Solution" : ".Main");
  });
  return {.words = words + Words{"-cp", classes.string() + libraries, "pathcount.driver.Driver"} +
                   call_words(job) + names,
          .driven = job.spec.call.has_value(),
          .copy = copy};
}

Built build_java(const BuildJob& job) {
  const std::string compiler = find_java_tool("javac");
  // The `java` on the PATH may be older than this compiler's classes.
  const fs::path beside = fs::canonical(compiler).parent_path() / "java";
  const std::string java = is_executable(beside) ? beside.string() : find_java_tool("java");
  const std::string name = job.outline.public_class();
  const bool add_imports = expects_imports(job) && !job.outline.has("package");
  const std::string copy = write_copy(job, (name.empty() ? "Solution" : name) + ".java",
                                      (add_imports ? "import java.util.*; " : "") + job.source);
  const Turn turn =
      run_tool(job, Words{compiler, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                          "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d",
                          job.scratch.folder("classes"), copy, write_driver(job, "Driver.java")});
  if (!turn.succeeded()) {
    return compile_error(job, {compiler, "-version"}, turn, copy);
  }
  return jvm_program(job, java, "", "", copy);
}

Built build_kotlin(const BuildJob& job) {
  const std::string compiler = find_tool({"kotlinc"}, "Kotlin", "kotlin");
  const std::string copy = write_copy(job, "Solution.kt", job.source);
  const Turn turn = run_tool(
      job, Words{compiler, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-d",
                 job.scratch.folder("classes"), copy, write_driver(job, "Driver.kt")});
  if (!turn.succeeded()) {
    return compile_error(job, {compiler, "-version"}, turn, copy);
  }
  const fs::path home = fs::canonical(compiler).parent_path().parent_path();
  if (!fs::exists(home / "lib/kotlin-stdlib.jar")) {
    // Slower to start, but it knows where the library is.
    return jvm_program(job, find_tool({"kotlin"}, "Kotlin", "kotlin"), "-J", "", copy);
  }
  return jvm_program(
      job, find_java_tool("java"), "",
      fmt::format(":{0}.jar:{0}-jdk7.jar:{0}-jdk8.jar", (home / "lib/kotlin-stdlib").string()),
      copy);
}

}  // namespace

std::span<const Language> all_languages() {
  constexpr Allowance jvm{2, 1, 2, std::uint64_t{64} << 20};
  static const std::vector<Language> languages{
      {"C++", {".cpp", ".cc", ".cxx", ".c++"}, {}, false, build_cpp},
      {"Python", {".py"}, largest_allowance, true, build_python},
      {"Java", {".java"}, jvm, false, build_java},
      {"JavaScript", {".js", ".cjs", ".mjs"}, largest_allowance, false, build_javascript},
      {"Kotlin", {".kt"}, jvm, false, build_kotlin}};
  return languages;
}

const Language* language_of(const fs::path& file) {
  std::string extension = file.extension();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  for (const Language& language : all_languages()) {
    if (std::ranges::count(language.extensions, extension) != 0) {
      return &language;
    }
  }
  return nullptr;
}

Program program_of_command(Words words, std::uint64_t memory_bytes) {
  const std::string name = words.front();
  words.front() = name.find('/') == std::string::npos ? find_on_path(name) : name;
  if (!is_executable(words.front())) {
    throw InputError(fmt::format(
        "cannot run {}: {}", name,
        is_executable(name) ? "write ./" + name : "there is no such executable program"));
  }
  for (std::size_t at = 0; at < words.size(); ++at) {
    // A bare word such as `run` may match a folder by chance.
    std::string& word = words[at];
    const bool is_path = word.find_first_of("./") != std::string::npos ||
                         (at > 0 && (words[at - 1] == "-cp" || words[at - 1] == "-classpath"));
    std::error_code ignored;
    if (is_path ? fs::exists(word, ignored) : fs::is_regular_file(word, ignored)) {
      word = fs::absolute(word);
    }
  }
  return {.words = std::move(words), .stack_bytes = most_of(memory_bytes)};
}

Launch launch_in(const Scratch& scratch, Words words) {
  const fs::path folder = scratch.folder("run");
  return {
      .words = std::move(words),
      .folder = folder,
      .environment = {"TMPDIR=" + folder.string(), "LC_ALL=C.UTF-8", "NO_COLOR=1", "PYTHONUTF8=1",
                      "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1", "OPENBLAS_NUM_THREADS=1"}};
}

}  // namespace pathcount::judge
