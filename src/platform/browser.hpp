// Showing an address in the user's own browser.
#pragma once

#include <string>

namespace pathcount::platform {

/// Returns whether it worked, which may not be until the browser closes.
bool open_in_browser(std::string address);

}  // namespace pathcount::platform
