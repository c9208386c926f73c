// How the command words the library's messages.
#pragma once

#include <algorithm>
#include <string>

#include "pathcount/message.hpp"

namespace pathcount::cli {

/// Names each setting by its flag.
inline Wording flag_wording() {
  return {.setting = [](const Setting& setting) {
    std::string flag = "--" + setting.name;
    std::replace(flag.begin(), flag.end(), '_', '-');
    return setting.value.empty() ? flag : flag + " " + setting.value;
  }};
}

}  // namespace pathcount::cli
