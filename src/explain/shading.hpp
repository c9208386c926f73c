// Counts as steps on a logarithmic scale: for a table, and by shade() for a picture.
#pragma once

#include <cstdint>
#include <vector>

#include "pathcount/draw.hpp"
#include "pathcount/table.hpp"

namespace pathcount::explaining {

/// The scale of shares ends at this power of 10: a longer one leaves the busy cells all alike.
inline constexpr double least_shaded_power = -4;

/// For any table but a modular one. The scale spans the numbers in its window.
std::vector<std::uint8_t> shade_table(const Table& table);

/// Shades follow approximations, in which nothing may cancel. So they take each factor's size.
Grid without_signs(Grid grid);

}  // namespace pathcount::explaining
