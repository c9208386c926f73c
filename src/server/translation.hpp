// Messages in the language that a request asks for.
#pragma once

#include <string>

#include "pathcount/message.hpp"

namespace pathcount::server {

/// By `wording.translate`, unless that leaves a part as it was: then all of it is in English.
std::string translated_whole(const Message& message, const Wording& wording);

}  // namespace pathcount::server
