// One input of a problem, as a value from which its grids, its text and its arguments are made.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "pathcount/grid.hpp"
#include "problems/spec.hpp"

namespace pathcount::problems {

/// A cell whose value is not 0. The value is the number that rows of numbers hold there, the index
/// of its glyph, or 1 for a listed cell. For a closed road it is `road_right` or `road_down` out of
/// the cell, plus `road_reversed` if the input gives the far end first.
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
  /// One for each field of the problem that is a setting; or a sequence's lower, then upper bounds.
  std::vector<Index> settings{};
  /// The cases that follow this one in the same input. None of them has any of its own.
  std::vector<Case> later{};

  /// Those of the later cases included.
  [[nodiscard]] Index cells() const;
  [[nodiscard]] bool contains(Position at) const {
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
  }
  bool operator==(const Case& other) const = default;
  std::strong_ordering operator<=>(const Case& other) const;
};

/// Each case of an input by itself, and the reverse. There must be at least one.
std::vector<Case> split_cases(Case test);
Case join_cases(std::vector<Case> cases);

/// The other end of a closed road.
constexpr Position far_end(Mark road) {
  const bool down = (road.value & road_down) != 0;
  return {road.at.row + (down ? 1 : 0), road.at.col + (down ? 0 : 1)};
}

/// The value of the setting with that role, if the problem has one.
std::optional<Index> setting_of(const Spec& spec, const Case& test, Role role);
/// `field` is one of the problem's own, and a setting.
Index setting_of(const Spec& spec, const Case& test, const Field& field);

/// The values that a setting may have in a grid of that size.
Range limits_of(const Spec& spec, const Field& field, const Case& size);

/// The cells that the numbers of the case name, in their order.
std::vector<Position> named_cells(const Spec& spec, const Case& test);

/// The cells of the grid that the case's horse blocks, if it has one.
std::vector<Position> horse_cells(const Spec& spec, const Case& test);

/// The ends that have a glyph of their own, and where they are.
std::vector<std::pair<char, Position>> marked_ends(const Spec& spec, const Case& test);

using Table = std::vector<std::vector<int>>;
using Argument = std::variant<int, Table, std::vector<std::string>>;

/// The value of every cell of the first case, by row. It takes memory for each, so it does not suit
/// a huge case. The last row of a table sets its width, so that it may be a triangle.
Table to_table(const Case& test);
Case from_table(const Table& table);

/// The question that the first case asks, with the problem's steps, ends and conditions. Throws
/// InputError if the problem has no rules.
Grid to_grid(const Spec& spec, const Case& test);

/// Gives a grid what is the same in every case: the steps, the ends and the fixed conditions.
void apply_rules(const Spec& spec, Grid& grid);
/// Then gives it what the case's settings say.
void apply_settings(const Spec& spec, const Case& test, Grid& grid);

/// The problem's own input, with a final newline. Arguments are written as `4, 3, [[2,2]]`.
std::string to_input(const Spec& spec, const Case& test);

/// One for each of `spec.call->parameters`. An empty list is a Table with no rows.
std::vector<Argument> to_arguments(const Spec& spec, const Case& test);

}  // namespace pathcount::problems
