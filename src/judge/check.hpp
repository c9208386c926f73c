// Judges a person's own solution to a problem: builds it, runs it, shrinks what fails and names
// the mistakes. The solution runs with the user's own rights.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "judge/examination.hpp"
#include "judge/language.hpp"
#include "pathcount/control.hpp"
#include "problems/spec.hpp"

namespace pathcount::judge {

/// A source file, or a command that reads standard input.
using Solution = std::variant<std::filesystem::path, Words>;

struct CheckOptions {
  std::uint64_t seed = 0;
  /// A folder of saved tests to run in place of the generated ones.
  std::optional<std::filesystem::path> replay{};
  /// These two are taken as they are, with no allowance for the language.
  std::optional<double> seconds{};
  std::optional<std::uint64_t> memory_bytes{};
  Control control{};
};

struct Report {
  problems::Spec spec{};
  /// The file's name, or the command.
  std::string solution{};
  /// Empty for a command.
  std::string language{};
  Limits limits{};
  std::size_t tests = 0;
  /// Whether an empty list was passed as `[[]]`.
  bool nested_empty = false;
  /// The path of the copy that ran, which messages show in place of `solution`.
  std::string copy{};

  std::optional<CompileError> compile_error{};
  bool no_solution = false;
  /// The solution opens a file for its input. This is the file's name, if that is known.
  std::optional<std::string> own_file{};
  Findings findings{};

  [[nodiscard]] Verdict verdict() const;
};

/// Throws InputError if the file, its toolchain or the saved tests are unusable, and Cancelled.
/// However it ends, no process and no temporary file is left.
Report check(const problems::Spec& spec, const Solution& solution, const CheckOptions& options);

}  // namespace pathcount::judge
