#include "judge/run/workspace.hpp"

#include <algorithm>
#include <utility>

#include "pathcount/error.hpp"
#include "platform/embedded.hpp"

namespace pathcount {
std::span<const platform::EmbeddedFile> driver_files();
}

namespace pathcount::judge {
namespace {

class LocalProgram final : public Program {
 public:
  LocalProgram(Workspace& workspace, platform::Launch launch)
      : workspace_(workspace), launch_(std::move(launch)) {}

  [[nodiscard]] std::unique_ptr<Instance> start(std::string_view standard_input) const override {
    return workspace_.start(launch_, standard_input);
  }

 private:
  Workspace& workspace_;
  platform::Launch launch_;
};

}  // namespace

class Workspace::Started final : public Instance {
 public:
  Started(Workspace& workspace, const platform::Launch& launch)
      : workspace_(workspace), process_(platform::start_process(launch)) {}

  Turn wait(const Limits& limits) override {
    Turn turn = process_->wait(limits, workspace_.tick_);
    workspace_.seconds_spent_ += turn.seconds + turn.seconds_asleep;
    return turn;
  }

  void send(std::string_view request) override {
    workspace_.write("request.txt", request);
    process_->prompt();
  }

 private:
  Workspace& workspace_;
  std::unique_ptr<platform::Process> process_;
};

Workspace::Workspace(const problems::Spec& problem, std::uint64_t memory_bytes, Tick tick)
    : spec(problem),
      rules(rules_of(problem.about.judge)),
      memory_bytes_(memory_bytes),
      tick_(std::move(tick)) {}

std::filesystem::path Workspace::new_folder() {
  return folder_.make_folder("build" + std::to_string(++builds_));
}

std::string Workspace::write(const std::filesystem::path& path, std::string_view content) {
  return folder_.write(path, content).string();
}

std::string Workspace::write_driver(std::string_view name) {
  return write(name,
               std::ranges::find(driver_files(), name, &platform::EmbeddedFile::name)->content);
}

platform::Launch Workspace::launch(Words words, std::uint64_t stack_bytes) {
  const std::filesystem::path folder = folder_.make_folder("run");
  return {
      .words = std::move(words),
      .folder = folder,
      .environment = {"TMPDIR=" + folder.string(), "LC_ALL=C.UTF-8", "NO_COLOR=1", "PYTHONUTF8=1",
                      "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1", "OPENBLAS_NUM_THREADS=1"},
      .stack_bytes = stack_bytes};
}

std::unique_ptr<Instance> Workspace::start(platform::Launch launch,
                                           std::string_view standard_input) {
  if (!standard_input.empty()) {
    launch.input = write("test.in", standard_input);
  }
  return std::make_unique<Started>(*this, launch);
}

std::unique_ptr<Program> Workspace::program(platform::Launch launch, std::string copy) {
  auto made = std::make_unique<LocalProgram>(*this, std::move(launch));
  made->driven = spec.call && !copy.empty();
  made->copy = std::move(copy);
  return made;
}

Turn Workspace::run_tool(const platform::Launch& launch) {
  constexpr Limits generous{.seconds = 120,
                            .memory_bytes = std::uint64_t{4} << 30,
                            .output_bytes = std::uint64_t{64} << 20,
                            .kept_error_bytes = 1U << 20U};
  Turn turn = Started(*this, launch).wait(generous);
  if (turn.ending != Ending::exited) {
    turn.errors.insert(0, "The compiler crashed, or used over two minutes or 4 GiB.\n");
  }
  return turn;
}

CompileError Workspace::compile_error(Words ask_version, const Turn& failed, std::string copy) {
  const Turn asked = run_tool(std::move(ask_version));
  std::string version;
  for (const std::string& line : words_of(asked.output + asked.errors, "\n")) {
    // A JVM may put notices of its own before the version.
    if (version.empty() && !line.starts_with("Picked up") && !contains(line, "warning")) {
      version = replaced(line, "info: ", "");
    }
  }
  return {version, failed.output + failed.errors, std::move(copy)};
}

std::uint64_t Workspace::most_of_memory() const {
  return std::max(memory_bytes_ / 4 * 3, std::uint64_t{16} << 20);
}

std::string find_tool(std::string_view names, std::string_view package) {
  const Words choices = words_of(names);
  for (const std::string& name : choices) {
    if (std::string path = platform::find_program(name); !path.empty()) {
      return path;
    }
  }
  throw InputError("no-toolchain", {"{} is not on the PATH", choices.front()},
                   platform::this_system.is_unix
                       ? Phrase("install it (on Debian or Ubuntu: sudo apt install {})", package)
                       : Phrase("install it, add its folder to the PATH, and open a new terminal"));
}

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

}  // namespace pathcount::judge
