// The parts of a problem's file, in the order in which definition.cpp reads them. Each may rely on
// those before it.
#pragma once

#include <optional>
#include <string>

#include "problems/definition/entry.hpp"
#include "problems/spec.hpp"

namespace pathcount::problems {

/// The keys above the sections.
void read_about(const Entry& file, Spec& spec);
/// Only `print`, which tells whether the problem has rules.
void read_print(const Entry& output, Spec& spec);
/// What the values of cells mean.
void read_cells(const Entry& input, const Entry& paths, Spec& spec);
/// Sets `end` to a position or a side such as "top", or `value` to that of the cell which marks it.
void read_end(const Entry& entry, const Spec& spec, End& end, std::optional<int>& value);
void read_output(const Entry& output, Spec& spec);
/// `table_name` is that of a function's table or list.
void read_limits(const Entry& file, const Entry& input, const std::string& table_name, Spec& spec);
/// Its part about cells: the range of the values, and the cells that are promised to be plain.
void read_cell_limits(const Entry& input, const Entry& limits, Spec& spec);
/// Throws InputError, with no place, unless the ends fit the smallest grid that the limits allow
/// and the conditions have a meaning together.
void check_paths(const Spec& spec);
void read_samples(const Entry& file, Spec& spec);

}  // namespace pathcount::problems
