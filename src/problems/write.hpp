// Writing any grid, or a position in one, as a problem would.
#pragma once

#include <string>

#include "problems/spec.hpp"

namespace pathcount::problems {

/// An input with the same paths as the grid. Throws InputError if there is none, or LimitError.
std::string write_grid(const Spec& spec, const Grid& grid, const Control& control);

/// Two numbers in the problem's brackets and order: "[3, 2]" for the row "2" and the column "3".
std::string write_pair(const Problem& problem, std::string_view row, std::string_view col);

/// A position in the problem's brackets, order and origin.
std::string write_position(const Problem& problem, Position at);

}  // namespace pathcount::problems
