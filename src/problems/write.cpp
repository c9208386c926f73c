#include "problems/write.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grid/storage.hpp"
#include "job/budget.hpp"
#include "job/monitor.hpp"
#include "pathcount/error.hpp"
#include "problems/case.hpp"

namespace pathcount::problems {
namespace {

[[noreturn]] void refuse(const Spec& spec, std::string_view cause) {
  throw InputError(
      fmt::format("this grid cannot be written as an input of {}: {}; change the "
                  "grid, or choose another problem",
                  spec.about.name, cause));
}

[[noreturn]] void refuse_cell(const Spec& spec, Position at, Cell cell) {
  refuse(spec, fmt::format("the problem has no way to say that the cell {} has the rule '{}'",
                           to_string(at), to_string(cell.rule)));
}

void require_plain_question(const Spec& spec, const Grid& grid) {
  if (grid.start() != Position{} || grid.goal() != Position{grid.rows() - 1, grid.cols() - 1}) {
    refuse(spec, "the problem's paths run from the top left corner to the bottom right");
  }
  if (!grid.has_default_steps()) {
    refuse(spec, "the problem's only steps are right and down");
  }
  if (!grid.via().empty()) {
    refuse(spec, "the problem has no via cells");
  }
  if (spec.sizes == Sizes::side && grid.rows() != grid.cols()) {
    refuse(spec, fmt::format("it is {} x {}, and the problem's grids are square", grid.rows(),
                             grid.cols()));
  }
}

void require_room(double items, const Control& control) {
  job::Budget(control).require({.seconds = items * 1e-7, .bytes = items * 100},
                               "writing the problem's input", "use a smaller grid");
}

/// The value of the cell, or of one that leaves the same paths.
int value_of(const Spec& spec, const Grid& grid, Position at, Cell cell) {
  const bool is_goal = at == grid.goal();
  if (spec.has_jumps() && (cell.rule == Rule::jump || cell.rule == Rule::open)) {
    return cell.rule == Rule::jump ? static_cast<int>(cell.jump) : int{!is_goal};
  }
  const auto find = [&](Cell wanted) {
    return std::find(spec.cells.begin(), spec.cells.end(), wanted);
  };
  auto found = find(cell);
  // No path passes through either of these, so they differ only on the goal.
  if (found == spec.cells.end() && !is_goal &&
      (cell.rule == Rule::blocked || cell.rule == Rule::dead_end)) {
    found = find({cell.rule == Rule::blocked ? Rule::dead_end : Rule::blocked});
  }
  if (found == spec.cells.end()) {
    refuse_cell(spec, at, cell);
  }
  return static_cast<int>(found - spec.cells.begin());
}

Case case_of(const Spec& spec, const Grid& grid, const Control& control) {
  Case test{.rows = grid.rows(), .cols = grid.cols()};
  const auto add = [&](Position at, Cell cell) {
    const int value = value_of(spec, grid, at, cell);
    if (spec.layout != Layout::closed_roads) {
      test.marks.insert(test.marks.end(), value != 0 ? 1 : 0, {at, value});
      return;
    }
    for (const int road : {road_right, road_down}) {
      if ((value & road) != 0 && grid.contains(far_end({at, road}))) {
        test.marks.push_back({at, road});
      }
    }
  };
  if (spec.has_list() && !grid.has_region()) {
    require_room(static_cast<double>(GridStorage::contents(grid).special), control);
    for (const auto& [at, cell] : GridStorage::special_cells(grid, {}, grid.goal())) {
      add(at, cell);
    }
    return test;
  }
  require_room(static_cast<double>(test.cells()), control);
  job::Monitor monitor(control);
  for (Index row = 0; row < test.rows; ++row) {
    monitor.report(static_cast<double>(row) / static_cast<double>(test.rows));
    for (Index col = 0; col < test.cols; ++col) {
      add({row, col}, grid.cell({row, col}));
    }
  }
  return test;
}

std::string write_bounds(const Spec& spec, const Grid& grid, const Control& control) {
  require_room(static_cast<double>(std::max(grid.rows(), GridStorage::contents(grid).special)),
               control);
  for (const auto& [at, cell] : GridStorage::special_cells(grid, {}, grid.goal())) {
    if (grid.span(at.row).contains(at.col)) {
      refuse_cell(spec, at, cell);
    }
  }
  for (const Position corner : {grid.start(), grid.goal()}) {
    if (const Span span = grid.span(corner.row);
        !span.contains(corner.col) && (span.size() > 0 || grid.rows() == 1)) {
      refuse_cell(spec, corner, {Rule::blocked});
    }
  }
  // Grid::span forgets the ends of an empty span, which an input that was read should get back.
  const auto span_of = [&](Index row) {
    const Span span = grid.span(row);
    if (span.size() > 0) {
      return span;
    }
    const bool as_read = grid.within().empty() && row > 0 && row + 1 < grid.rows();
    return as_read ? grid.row_spans()[static_cast<std::size_t>(row)] : Span{grid.cols(), -1};
  };
  std::string lows;
  std::string highs;
  for (Index row = 0; row + 1 < grid.rows(); ++row) {
    const std::string_view gap = row > 0 ? " " : "";
    lows += fmt::format("{}{}", gap, std::clamp<Index>(span_of(row + 1).first, 0, grid.cols()));
    highs +=
        fmt::format("{}{}", gap, std::clamp<Index>(span_of(row).last, -1, grid.cols() - 1) + 1);
  }
  return fmt::format("{} {}\n{}\n{}\n", grid.rows() - 1, grid.cols(), lows, highs);
}

}  // namespace

std::string write_grid(const Spec& spec, const Grid& grid, const Control& control) {
  require_plain_question(spec, grid);
  return spec.layout == Layout::sequence_bounds ? write_bounds(spec, grid, control)
                                                : to_input(spec, case_of(spec, grid, control));
}

std::string write_pair(const Problem& problem, std::string_view row, std::string_view col) {
  return problem.column_first ? fmt::format("[{}, {}]", col, row)
                              : fmt::format("({}, {})", row, col);
}

std::string write_position(const Problem& problem, Position at) {
  // GMP, because a position that is out of range may be any number that the user typed.
  const auto shift = [](Index index, const ProblemAxis& axis) {
    return mpz_class(mpz_class(static_cast<long>(index)) + static_cast<long>(axis.origin))
        .get_str();
  };
  return write_pair(problem, shift(at.row, problem.row_axis), shift(at.col, problem.col_axis));
}

}  // namespace pathcount::problems
