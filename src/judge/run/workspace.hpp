// The temporary folder in which the local host builds and runs, and what its recipes share.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "judge/languages/judge_rules.hpp"
#include "judge/run/host.hpp"
#include "platform/temporary_folder.hpp"
#include "problems/spec.hpp"

namespace pathcount::judge {

class Workspace {
 public:
  Workspace(const problems::Spec& problem, std::uint64_t memory_bytes, Tick tick);

  /// A new folder for the files of one build.
  std::filesystem::path new_folder();
  /// Both give the file's path.
  std::string write(const std::filesystem::path& path, std::string_view content);
  std::string write_driver(std::string_view name);

  /// Runs `words` in here, under settings that make runs alike and messages English.
  platform::Launch launch(Words words, std::uint64_t stack_bytes = 0);
  std::unique_ptr<Instance> start(platform::Launch launch, std::string_view standard_input);
  std::unique_ptr<Program> program(platform::Launch launch, std::string copy);

  /// A compiler, under generous limits.
  Turn run_tool(const platform::Launch& launch);
  Turn run_tool(Words words) { return run_tool(launch(std::move(words))); }
  CompileError compile_error(Words ask_version, const Turn& failed, std::string copy);

  /// The part of the memory limit that a stack or a heap may take.
  [[nodiscard]] std::uint64_t most_of_memory() const;
  [[nodiscard]] double seconds_spent() const { return seconds_spent_; }

  const problems::Spec& spec;
  const JudgeRules& rules;

 private:
  class Started;

  std::uint64_t memory_bytes_;
  Tick tick_;
  platform::TemporaryFolder folder_;
  int builds_ = 0;
  double seconds_spent_ = 0;
};

/// The first of `names`, which are separated by spaces, that is on the PATH. Throws InputError.
std::string find_tool(std::string_view names, std::string_view package);

Words operator+(Words words, const Words& more);

/// As in host.hpp, for a driver that is a process.
std::unique_ptr<Candidates> trial_candidates(Workspace& workspace, platform::Launch driver,
                                             std::function<Words(Words)> prepare = {});

/// Calls `compile` with the indexes of `count` candidates, less those whose name, such as
/// "candidate7", its errors mention, until it succeeds. Gives the indexes that are left.
std::vector<std::size_t> compile_those_that_can(
    std::size_t count, const std::function<Turn(std::span<const std::size_t>)>& compile);

// The recipes, which are in the files named build_*.cpp.
Built build_c_or_cpp(Workspace& workspace, const Source& source, Build how);
Built build_go(Workspace& workspace, const Source& source);
Built build_rust(Workspace& workspace, const Source& source);
Built build_python(Workspace& workspace, const Source& source);
Built build_javascript(Workspace& workspace, const Source& source);
Built build_java(Workspace& workspace, const Source& source);
Built build_kotlin(Workspace& workspace, const Source& source);
std::unique_ptr<Candidates> cpp_candidates(Workspace& workspace, const Language& language,
                                           bool checks_bounds);
std::unique_ptr<Candidates> python_candidates(Workspace& workspace);
std::unique_ptr<Candidates> javascript_candidates(Workspace& workspace);
std::unique_ptr<Candidates> java_candidates(Workspace& workspace, const Language& language);

}  // namespace pathcount::judge
