// Runs solutions on this computer, with the user's own toolchains and rights.
#pragma once

#include <cstdint>
#include <memory>

#include "judge/run/host.hpp"
#include "problems/spec.hpp"

namespace pathcount::judge {

/// `spec` must outlive it. Once it and its instances are destroyed, no process and no temporary
/// file is left. Throws OutputError.
std::unique_ptr<Host> make_local_host(const problems::Spec& spec, std::uint64_t memory_bytes,
                                      Tick tick);

}  // namespace pathcount::judge
