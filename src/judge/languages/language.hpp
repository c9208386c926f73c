// The languages in which a solution may be written, and the limits that each is given.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace pathcount::judge {

/// A limit is the problem's own times the factor, plus the extra. These are Baekjoon's, the only
/// judge that publishes any.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  std::uint64_t memory_factor = 1;
  std::uint64_t extra_mebibytes = 0;
  /// Replaces `extra_mebibytes` under a tight memory limit. It is the judge's own extra plus the
  /// resident size of the runtime with next to no data.
  std::uint64_t tight_extra_mebibytes = 0;
};

/// JavaScript's, and that of a command, whose language is not known.
inline constexpr Allowance largest_allowance{3, 2, 2, 64, 112};

struct Language {
  enum Id : std::uint8_t { cpp, python, java, javascript, kotlin, c, go, rust };

  Id id;
  std::string_view name;
  /// Separated by spaces. The first is the usual one.
  std::string_view extensions;
  Allowance allowance;

  /// Whether a driver can call a function. If not, a solution must read standard input.
  [[nodiscard]] bool is_callable() const { return id != c && id != go && id != rust; }
  [[nodiscard]] bool is_c_or_cpp() const { return id == c || id == cpp; }
  [[nodiscard]] bool is_interpreted() const { return id == python || id == javascript; }
  [[nodiscard]] bool is_repairable() const { return id != kotlin && id != go && id != rust; }
};

std::span<const Language> all_languages();

/// By the file's extension, or null.
const Language* language_of(const std::filesystem::path& file);

}  // namespace pathcount::judge
