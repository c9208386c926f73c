// Writing any grid as a problem's input with the same paths.
#include <algorithm>
#include <utility>

#include "grid/storage.hpp"
#include "job/budget.hpp"
#include "job/monitor.hpp"
#include "pathcount/error.hpp"
#include "problems/case.hpp"

namespace pathcount {
namespace problems {
namespace {

[[noreturn]] void refuse(const Spec& spec, const Phrase& cause) {
  throw InputError("not-an-input",
                   {"this grid cannot be written as an input of {}: {}", spec.about.name, cause},
                   "change the grid, or choose another problem");
}

[[noreturn]] void refuse_cell(const Spec& spec, Position at, Cell cell) {
  refuse(spec, {"the problem has no way to say that the cell {} has the rule '{}'", to_string(at),
                to_string(cell.rule)});
}

Index setting_in(const Spec& spec, const Grid& grid, Role role) {
  const Conditions& conditions = grid.conditions();
  if (role == Role::via) {
    const std::vector<Position>& via = grid.via();
    return via.empty() ? 0 : (via.front().row * grid.cols()) + via.front().col + 1;
  }
  if (role == Role::most_turns && conditions.turns) {
    return conditions.turns->most;
  }
  if (role == Role::divisor && conditions.divisible_by) {
    return *conditions.divisible_by;
  }
  if (role >= Role::start_row && role <= Role::goal_col) {
    const Position end = role <= Role::start_col ? grid.start() : grid.goal();
    return (end.*spec.field(role)->inside) + spec.about.row_axis.origin;
  }
  refuse(spec, {"the grid does not say what {} is", spec.field(role)->name});
}

/// A case with no marks that asks the grid's question.
Case question_of(const Spec& spec, const Grid& grid) {
  Case test{.rows = grid.rows(), .cols = grid.cols()};
  for (const Field& field : spec.fields) {
    if (field.is_setting()) {
      test.settings.push_back(setting_in(spec, grid, field.role));
    }
  }
  Grid asked(test.rows, test.cols);
  apply_rules(spec, asked);
  Case marked = test;
  for (const auto& [value, end] :
       {std::pair(spec.start_value, grid.start()), {spec.goal_value, grid.goal()}}) {
    marked.marks.insert(marked.marks.end(), value ? 1 : 0, {end, value.value_or(0)});
  }
  if (marked.marks.size() == 2 && grid.start() == grid.goal()) {
    refuse(spec, "the problem's paths have other ends");
  }
  apply_settings(spec, marked, asked);
  if (grid.starts() != asked.starts() || grid.goals() != asked.goals()) {
    refuse(spec,
           spec.is_plain_count()
               ? Phrase("the problem's paths run from the top left corner to the bottom right")
               : Phrase("the problem's paths have other ends"));
  }
  if (grid.steps() != asked.steps()) {
    refuse(spec, "the problem has other steps");
  }
  if (grid.via() != asked.via()) {
    refuse(spec, "the problem has no such via cells");
  }
  if (grid.conditions() != asked.conditions()) {
    refuse(spec, "the problem puts other conditions on its paths");
  }
  if ((spec.square && test.rows != test.cols) ||
      (spec.fixes(Role::rows) && test.rows != spec.rows.low) ||
      (spec.fixes(Role::cols) && test.cols != spec.cols.low)) {
    refuse(spec, {spec.square ? "it is {} x {}, and the problem's grids are square"
                              : "it is {} x {}, and the problem fixes one side otherwise",
                  test.rows, test.cols});
  }
  return test;
}

void require_room(Index items, const Control& control) {
  const auto amount = static_cast<double>(items);
  job::Budget(control).require({.seconds = amount * 1e-7, .bytes = amount * 100},
                               "writing the problem's input", "use a smaller grid");
}

/// The index of the kind that is this cell, with its weight, or of one that leaves the same paths.
int kind_of(const Spec& spec, const Grid& grid, Position at, Cell cell) {
  const bool is_marked_end =
      (spec.start_glyph != 0 && grid.is_start(at)) || (spec.goal_glyph != 0 && grid.is_goal(at));
  if (is_marked_end) {
    if (cell != Cell{} || (spec.has_weights() && grid.weight(at) != 0)) {
      refuse(spec, "the problem's ends are open and weigh nothing");
    }
    return 0;
  }
  // The kind that marks an end here, or -1.
  const int end = spec.start_value && grid.is_start(at)
                      ? *spec.start_value
                      : (grid.is_goal(at) ? spec.goal_value.value_or(-1) : -1);
  // No path passes through a blocked cell or a dead end, so they differ only where paths end.
  const bool stops = cell.rule == Rule::blocked || cell.rule == Rule::dead_end;
  const bool may_swap = stops && !grid.is_goal(at) && !spec.conditions.clear_corners;
  const Cell twin{cell.rule == Rule::blocked ? Rule::dead_end : Rule::blocked};
  for (const Cell wanted : {cell, may_swap ? twin : cell}) {
    for (std::size_t kind = 0; kind < spec.cells.size(); ++kind) {
      const bool fits =
          end >= 0 ? end == static_cast<int>(kind) : !spec.stands_once(static_cast<int>(kind));
      if (fits && spec.cells[kind] == wanted &&
          (!spec.has_weights() || wanted.rule == Rule::blocked ||
           spec.cell_weights[kind] == grid.weight(at))) {
        return static_cast<int>(kind);
      }
    }
  }
  refuse_cell(spec, at, cell);
}

int value_of(const Spec& spec, const Grid& grid, Position at, Cell cell) {
  if (spec.values == Values::weights) {
    if (cell != Cell{}) {
      refuse_cell(spec, at, cell);
    }
    if (!Range{-max_side, max_side}.contains(grid.weight(at))) {
      refuse(spec, {"the weight of the cell {} needs more than 32 bits", to_string(at)});
    }
    return static_cast<int>(grid.weight(at));
  }
  if (spec.has_jumps() && (cell.rule == Rule::jump || cell.rule == Rule::open)) {
    return cell.rule == Rule::jump ? static_cast<int>(cell.jump) : int{!grid.is_goal(at)};
  }
  return kind_of(spec, grid, at, cell);
}

void add_marks(const Spec& spec, const Grid& grid, Case& test, const Control& control) {
  const auto add = [&](Position at, Cell cell) {
    if (spec.layout == Layout::triangle && at.col > at.row) {
      if (cell.rule != Rule::blocked) {
        refuse(spec, "the problem's grids are triangles");
      }
      return;
    }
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
  if (!spec.has_rows() && !grid.has_region()) {
    require_room(GridStorage::contents(grid).special, control);
    for (const auto& [at, cell] :
         GridStorage::special_cells(grid, {}, {test.rows - 1, test.cols - 1})) {
      add(at, cell);
    }
    return;
  }
  require_room(test.cells(), control);
  job::Monitor monitor(control);
  for (Index row = 0; row < test.rows; ++row) {
    monitor.report(static_cast<double>(row) / static_cast<double>(test.rows));
    for (Index col = 0; col < test.cols; ++col) {
      add({row, col}, grid.cell({row, col}));
    }
  }
}

void add_bounds(const Spec& spec, const Grid& grid, Case& test, const Control& control) {
  require_room(std::max(grid.rows(), GridStorage::contents(grid).special), control);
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
  for (Index row = 1; row < grid.rows(); ++row) {
    test.settings.push_back(std::clamp<Index>(span_of(row).first, 0, grid.cols()));
  }
  for (Index row = 0; row + 1 < grid.rows(); ++row) {
    test.settings.push_back(std::clamp<Index>(span_of(row).last, -1, grid.cols() - 1) + 1);
  }
}

}  // namespace

}  // namespace problems

void apply_problem(const Problem& problem, Grid& grid) {
  apply_rules(problems::spec_of(problem), grid);
}

std::string write_problem_input(const Problem& problem, const Grid& grid, const Control& control) {
  const problems::Spec spec = problems::spec_of(problem);
  problems::Case test = problems::question_of(spec, grid);
  if (spec.layout == problems::Layout::sequence_bounds) {
    problems::add_bounds(spec, grid, test, control);
  } else {
    problems::add_marks(spec, grid, test, control);
  }
  return to_input(spec, test);
}

}  // namespace pathcount
