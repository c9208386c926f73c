// Cases of a chosen shape, in whatever terms the problem has. They need not be legal.
#pragma once

#include <vector>

#include "problems/case.hpp"

namespace pathcount::judge {

/// A case with no marks, of the legal size that is nearest to this one.
problems::Case fitted(const problems::Spec& spec, Index rows, Index cols);

/// Gives the `obstacles` the value and lets paths move freely elsewhere. On a board of jumps they
/// are dead ends among ones, and where roads are closed, those that lead to them are. A list that
/// would be too short gets the top right corner.
problems::Case with_obstacles(const problems::Spec& spec, problems::Case size,
                              std::vector<Position> obstacles, int value = 1);

}  // namespace pathcount::judge
