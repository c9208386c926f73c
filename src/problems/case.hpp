// One test of a problem, as a value from which its grid, its input and its arguments are made.
#pragma once

#include <compare>
#include <string>
#include <variant>
#include <vector>

#include "pathcount/grid.hpp"
#include "problems/spec.hpp"

namespace pathcount::problems {

/// A cell whose value is not 0. The value is the number that rows of numbers hold there, or 1 for
/// any other blocked cell. For a closed road it is `road_right` or `road_down` out of the cell,
/// plus `road_reversed` if the input gives the far end first.
struct Mark {
  Position at{};
  int value = 1;
  auto operator<=>(const Mark&) const = default;
};

inline constexpr int road_right = 1;
inline constexpr int road_down = 2;
inline constexpr int road_reversed = 4;

struct Case {
  Index rows = 1;
  Index cols = 1;
  /// In the order of the input's list, or in row order where the input has rows.
  std::vector<Mark> marks{};

  [[nodiscard]] Index cells() const { return rows * cols; }
  auto operator<=>(const Case&) const = default;
};

/// The other end of a closed road.
constexpr Position far_end(Mark road) {
  const bool down = (road.value & road_down) != 0;
  return {road.at.row + (down ? 1 : 0), road.at.col + (down ? 0 : 1)};
}

using Table = std::vector<std::vector<int>>;
using Argument = std::variant<int, Table>;

/// The value of every cell, by row. It takes memory for each, so it does not suit a huge case.
Table to_table(const Case& test);
Case from_table(const Table& table);

Grid to_grid(const Spec& spec, const Case& test);

/// The problem's own input, with a final newline. Arguments are written as `4, 3, [[2,2]]`.
std::string to_input(const Spec& spec, const Case& test);

/// One for each of `spec.call->parameters`. An empty list is a Table with no rows.
std::vector<Argument> to_arguments(const Spec& spec, const Case& test);

}  // namespace pathcount::problems
