// A folder of tests as NAME.in and NAME.out. Users keep these, so later releases must read them:
// NAME.in is the problem's own input, NAME.out the answer, and tests run in the order of their
// names.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cases/generate.hpp"
#include "judge/check.hpp"

namespace pathcount::judge {

/// Writes each failing case, and gives the paths of the inputs. A file that holds something else is
/// never replaced. Throws OutputError.
std::vector<std::string> save_failures(const Report& report, const std::filesystem::path& folder);

}  // namespace pathcount::judge
