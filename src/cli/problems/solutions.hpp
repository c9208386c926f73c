// The programs that a command is given: solutions, folders of them, and a reference.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/options.hpp"
#include "judge/check.hpp"

namespace pathcount::cli {

struct Submission {
  std::filesystem::path path{};
  /// Whether it was named, or is a source file by its extension.
  bool is_expected = true;
  /// Why it must not be read, if it must not.
  std::optional<Message> refusal{};
};

/// Throws InputError if the file cannot be read, or its language cannot serve.
judge::Solution read_solution(const std::filesystem::path& file, const problems::Spec& spec,
                              const std::string& encoding = "");

/// The paths, with each folder replaced by the files under it, in order, but for those that are
/// hidden or in the folders `left_out`. Throws InputError.
std::vector<Submission> submissions_in(const Texts& paths, const Texts& left_out);

inline constexpr const char* reference_help = "A right solution, which gives the answers";
/// Empty if none was given. Throws InputError.
std::optional<judge::Solution> read_reference(const Option& reference,
                                              const problems::Spec& spec = {});

/// The problem file for the sample in that file. Throws InputError.
std::string draft_from(const std::string& sample, const Option& reference,
                       const judge::CheckOptions& options);

}  // namespace pathcount::cli
