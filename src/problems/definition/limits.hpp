// The section [limits] of a problem's file.
#pragma once

#include <string>

#include "problems/definition/entry.hpp"
#include "problems/spec.hpp"

namespace pathcount::problems {

/// The other sections must have been read. `table_name` is that of a function's table or list.
void read_limits(const Entry& file, const Entry& input, const std::string& table_name, Spec& spec);

/// Throws InputError, with no place, unless the ends fit the smallest grid that the limits allow
/// and the conditions have a meaning together.
void check_paths(const Spec& spec);

}  // namespace pathcount::problems
