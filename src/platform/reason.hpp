// Why a call to the system failed, as words that can be translated.
#pragma once

#include <string>
#include <system_error>
#include <utility>

#include "pathcount/message.hpp"

namespace pathcount::platform {

/// A rare error keeps the system's own sentence, under a pattern that has no translation. Its whole
/// message is then in English.
inline Phrase reason_of(std::error_code error) {
  using enum std::errc;
  for (const auto& [known, words] :
       {std::pair<std::errc, const char*>{no_such_file_or_directory, "No such file or directory"},
        {permission_denied, "Permission denied"},
        {is_a_directory, "Is a directory"},
        {not_a_directory, "Not a directory"},
        {file_exists, "File exists"},
        {no_space_on_device, "No space left on device"},
        {read_only_file_system, "Read-only file system"}}) {
    if (error == known) {
      return words;
    }
  }
  return {"{} (error {})", error.message(), error.value()};
}

inline Message cannot_read(const std::string& name, std::error_code error) {
  return {"cannot-read", {"cannot read {}: {}", name, reason_of(error)}};
}

}  // namespace pathcount::platform
