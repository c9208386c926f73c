// Folders of tests. Users keep these, so later releases must read them. An input is NAME.in, with
// its answer in NAME.out or NAME.ans; or, as Polygon has it, 01 with 01.a. A Kattis package keeps
// them under data/sample and data/secret.
#pragma once

#include <filesystem>
#include <vector>

#include "cases/generate.hpp"

namespace pathcount::cases {

/// In the order of their names. Throws InputError if there are no tests, if one is not legal, or if
/// an answer file is wrong or has no input.
std::vector<NamedCase> read_saved_tests(const Spec& spec, const std::filesystem::path& folder,
                                        const Control& control);

}  // namespace pathcount::cases
