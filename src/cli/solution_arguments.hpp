// The solutions that `check` is given: files, folders of them, or a command.
#pragma once

#include <filesystem>
#include <vector>

#include "cli/command.hpp"
#include "judge/check.hpp"

namespace pathcount::cli {

struct SolutionArguments {
  Texts paths;
  Texts command;
  Text encoding;

  /// Whether the report is a row for each file.
  [[nodiscard]] bool are_several() const;
  /// With each folder replaced by the source files under it, in order. Throws InputError.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
  /// Throws InputError, with a command that would work, if the file's language cannot serve.
  [[nodiscard]] judge::Solution read(const std::filesystem::path& file,
                                     const problems::Spec& spec) const;
};

}  // namespace pathcount::cli
