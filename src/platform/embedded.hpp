// A source file that travels inside the command. cmake/embed.cmake generates the lists of them.
#pragma once

#include <string_view>

namespace pathcount::platform {

struct EmbeddedFile {
  /// Relative to the embedded folder.
  std::string_view name;
  std::string_view content;
};

}  // namespace pathcount::platform
