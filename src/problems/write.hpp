// Writing any grid as a problem's input.
#pragma once

#include <string>

#include "problems/spec.hpp"

namespace pathcount::problems {

/// An input with the same paths as the grid. Throws InputError if there is none, or LimitError.
std::string write_grid(const Spec& spec, const Grid& grid, const Control& control);

}  // namespace pathcount::problems
