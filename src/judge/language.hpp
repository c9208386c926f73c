// The languages in which a solution may be written, and how each is built and started.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "judge/child.hpp"
#include "judge/scratch.hpp"
#include "judge/source.hpp"
#include "problems/spec.hpp"

namespace pathcount::judge {

using Words = std::vector<std::string>;

/// A solution that is ready to run.
struct Program {
  Words words{};
  /// Whether a driver calls its function (see drivers/README.md). If not, it reads standard input.
  bool driven = false;
  std::uint64_t stack_bytes = 0;
  /// The copy that was built, whose path appears in stack traces.
  std::filesystem::path copy{};
};

struct CompileError {
  std::string compiler_version{};
  std::string text{};
  std::filesystem::path copy{};
};

struct NoSolution {};

using Built = std::variant<Program, CompileError, NoSolution>;

struct BuildJob {
  const problems::Spec& spec;
  const Scratch& scratch;
  const Tick& tick;
  std::string source;
  Outline outline;
  std::uint64_t memory_bytes;
};

/// A limit is the problem's own times the factor, plus the extra.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  std::uint64_t memory_factor = 1;
  std::uint64_t extra_bytes = 0;
};

/// Also that of a command, whose language is not known.
inline constexpr Allowance largest_allowance{3, 2, 2, std::uint64_t{64} << 20};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  Allowance allowance;
  bool hash_comments;
  /// Throws InputError, saying what to install, if the toolchain is missing.
  Built (*build)(const BuildJob& job);
};

std::span<const Language> all_languages();

/// By the file's extension, or null.
const Language* language_of(const std::filesystem::path& file);

/// A user's command, with its paths made absolute so that it can run in another folder. Throws
/// InputError if there is no such program.
Program program_of_command(Words words, std::uint64_t memory_bytes);

/// Runs `words` in the scratch folder, under settings that make runs alike and messages English.
Launch launch_in(const Scratch& scratch, Words words);

}  // namespace pathcount::judge
