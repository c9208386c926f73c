#include "platform/temporary_folder.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>

namespace pathcount::platform {

std::filesystem::path TemporaryFolder::usual_parent() { return "/tmp"; }

std::error_code TemporaryFolder::create() {
  std::string name = path_.string();
  if (mkdtemp(name.data()) == nullptr) {
    return {errno, std::generic_category()};
  }
  path_ = std::filesystem::canonical(name);
  return {};
}

}  // namespace pathcount::platform
