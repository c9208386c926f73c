// The parts of a problem's file that describe cells: what they hold, and where they are.
#pragma once

#include "problems/definition/entry.hpp"
#include "problems/spec.hpp"

namespace pathcount::problems {

/// "R,C", where either may be negative.
Position position_of(const Entry& entry);
/// A position, or a side such as "top".
End end_of(const Entry& entry);

/// What the values of cells mean, from [input]. The layout must be known.
void read_cells(const Entry& input, Spec& spec);

/// The range of the values, and the cells that are promised to be plain. The sizes and the ends
/// must be known.
void read_cell_limits(const Entry& input, const Entry& limits, Spec& spec);

}  // namespace pathcount::problems
