// The choice between English and Korean, for the commands that learners use.
#pragma once

#include <functional>

#include "cli/command.hpp"
#include "pathcount/message.hpp"

namespace pathcount::cli {

Option language_option(Text& lang);

/// Calls `run` with the wording that --lang chooses, or else the locale. An error that it throws
/// is put in that language too.
int run_in_language(const Text& lang, const std::function<int(const Wording&)>& run);

}  // namespace pathcount::cli
