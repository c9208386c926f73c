// Reads the catalogue, in which a line is an English pattern, a tab and its Korean.
#include <string>

#include "judge/report/report.hpp"
#include "platform/embedded.hpp"

namespace pathcount {
std::span<const platform::EmbeddedFile> catalogue_files();
}

namespace pathcount::judge {

std::string_view to_korean(std::string_view pattern) {
  const std::string_view catalogue = catalogue_files().front().content;
  const std::size_t at = catalogue.find("\n" + std::string(pattern) + "\t");
  if (at == std::string_view::npos) {
    return pattern;
  }
  const std::string_view rest = catalogue.substr(at + pattern.size() + 2);
  return rest.substr(0, rest.find('\n'));
}

}  // namespace pathcount::judge
