// How the command words the library's messages.
#pragma once

#include <algorithm>
#include <string>

#include "pathcount/message.hpp"

namespace pathcount::cli {

/// Names each setting by its flag.
inline Wording flag_wording() {
  return {.setting = [](const Setting& setting) {
    // Each value of these two is a flag of its own.
    if ((setting.name == "keep" || setting.name == "order") && !setting.value.empty()) {
      return "--" + setting.value;
    }
    const bool repeats = setting.name == "starts" || setting.name == "goals";
    std::string flag = "--" + setting.name.substr(0, setting.name.size() - (repeats ? 1 : 0));
    std::replace(flag.begin(), flag.end(), '_', '-');
    return setting.value.empty() ? flag : flag + " " + setting.value;
  }};
}

}  // namespace pathcount::cli
