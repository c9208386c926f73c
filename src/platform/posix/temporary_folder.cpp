#include "platform/temporary_folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <string>
#include <system_error>

#include "pathcount/error.hpp"

namespace pathcount::platform {
namespace {

[[noreturn]] void fail_to_create(const std::filesystem::path& path, int cause) {
  throw OutputError("no-temporary-folder",
                    {"cannot create {}: {}", path.string(), std::generic_category().message(cause)},
                    "set TMPDIR to a writable folder with room");
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
  const char* chosen = std::getenv("TMPDIR");
  const std::filesystem::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string name = (absolute(parent) / "pathcount-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) {
    fail_to_create(name, errno);
  }
  path_ = std::filesystem::canonical(name);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

std::filesystem::path TemporaryFolder::make_folder(const std::filesystem::path& name) {
  std::filesystem::path made = path_ / name;
  std::error_code failure;
  if (create_directories(made, failure); failure) {
    fail_to_create(made, failure.value());
  }
  return made;
}

std::filesystem::path TemporaryFolder::write(const std::filesystem::path& name,
                                             std::string_view content) {
  std::filesystem::path written = make_folder(name.parent_path()) / name.filename();
  // Truncating a file makes some file systems flush it to the disk, and replacing it does not.
  std::error_code ignored;
  remove(written, ignored);
  std::ofstream file(written, std::ios::binary);
  if (!(file << content << std::flush)) {
    fail_to_create(written, errno);
  }
  return written;
}

}  // namespace pathcount::platform
