#include "cli/problems/confinement_options.hpp"

#include <filesystem>
#include <system_error>
#include <utility>

#include "cli/terminal.hpp"
#include "judge/run/local_host.hpp"
#include "platform/reason.hpp"

namespace pathcount::cli {
namespace {

void require_agreement(const Wording& wording) {
  const Phrase danger =
      "this system cannot confine a program, so it could read, change or send anything that you "
      "can";
  if (!confirm(Phrase("{}. Run it all the same? [y/N]", danger).text(wording))) {
    throw InputError("cannot-confine", danger,
                     "if you trust the code, add --unconfined; if not, use Linux 5.13 or later "
                     "with Landlock");
  }
}

}  // namespace

decltype(judge::CheckOptions::make_host) ConfinementOptions::host_maker(
    const Wording& wording) const {
  judge::Permissions permissions{.is_confined = !unconfined && platform::can_confine()};
  for (const std::string& path : allow_read.given) {
    std::error_code failure;
    permissions.readable.push_back(std::filesystem::canonical(path, failure));
    if (failure) {
      throw InputError(platform::cannot_read(path, failure));
    }
  }
  if (!permissions.is_confined && !unconfined) {
    require_agreement(wording);
  }
  return [permissions](const problems::Spec& spec, std::uint64_t memory_bytes, judge::Tick tick) {
    return judge::make_local_host(spec, memory_bytes, std::move(tick), permissions);
  };
}

}  // namespace pathcount::cli
