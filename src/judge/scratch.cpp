#include "judge/scratch.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <string>
#include <system_error>

#include "pathcount/error.hpp"

namespace pathcount::judge {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_create(const fs::path& path, int cause) {
  throw OutputError(fmt::format("cannot create {}: {}; set TMPDIR to a writable folder with room",
                                path.string(), std::generic_category().message(cause)));
}

}  // namespace

Scratch::Scratch() {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string name = (fs::absolute(parent) / "pathcount-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) {
    fail_to_create(name, errno);
  }
  path_ = fs::canonical(name);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path Scratch::folder(std::string_view name) const {
  fs::path made = path_ / name;
  std::error_code failure;
  if (fs::create_directories(made, failure); failure) {
    fail_to_create(made, failure.value());
  }
  return made;
}

fs::path Scratch::write(std::string_view name, std::string_view content) const {
  fs::path written = path_ / name;
  // Truncating a file makes some file systems flush it to the disk, and replacing it does not.
  unlink(written.c_str());
  std::ofstream file(written, std::ios::binary);
  if (!(file << content << std::flush)) {
    fail_to_create(written, errno);
  }
  return written;
}

}  // namespace pathcount::judge
