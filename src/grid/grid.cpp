#include "pathcount/grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "arith/wide.hpp"
#include "grid/rules.hpp"
#include "grid/storage.hpp"
#include "pathcount/error.hpp"

namespace pathcount {
namespace {

SignedWide floor_divide(SignedWide dividend, SignedWide positive_divisor) {
  const SignedWide quotient = dividend / positive_divisor;
  return quotient * positive_divisor > dividend ? quotient - 1 : quotient;
}

Span narrow(Span span, Inequality inequality, Index row) {
  const SignedWide room = inequality.bound - (SignedWide{inequality.row_factor} * row);
  const SignedWide factor = inequality.col_factor;
  const auto clamp = [](SignedWide col) {
    return static_cast<Index>(std::clamp<SignedWide>(col, -1, max_side));
  };
  if (factor > 0) {
    span.last = std::min(span.last, clamp(floor_divide(room, factor)));
  } else if (factor < 0) {
    span.first = std::max(span.first, clamp(-floor_divide(room, -factor)));
  } else if (room < 0) {
    return {};
  }
  return span;
}

std::string describe(Cell cell) {
  return cell.rule == Rule::jump ? fmt::format("a jump of {}", cell.jump)
                                 : std::string(to_string(cell.rule));
}

}  // namespace

std::string to_string(Position at) { return fmt::format("({}, {})", at.row, at.col); }

Grid::Grid(Index rows, Index cols) : rows_(rows), cols_(cols) {
  if (rows < 1 || cols < 1 || rows > max_side || cols > max_side) {
    throw InputError(fmt::format("a grid cannot be {} x {}: each side must be from 1 to {}", rows,
                                 cols, max_side));
  }
  goal_ = {rows - 1, cols - 1};
}

void Grid::require_inside(Position at, std::string_view what) const {
  if (!contains(at)) {
    throw InputError(fmt::format(
        "{} {} is outside the {} x {} grid; positions are (row, col), from (0, 0) to ({}, {})",
        what, to_string(at), rows_, cols_, rows_ - 1, cols_ - 1));
  }
}

Cell Grid::cell(Position at) const {
  require_inside(at, "the cell");
  if (has_region() && !span(at.row).contains(at.col)) {
    return {Rule::blocked};
  }
  if (const auto edit = edits_.find(at); edit != edits_.end()) {
    return edit->second;
  }
  if (!stored_) {
    return {};
  }
  const RowBlock& block = stored_->block_of(at.row);
  return block.cell(at.row - block.origin().row, at.col);
}

void Grid::set(Position at, Cell cell) {
  require_inside(at, "the cell");
  require_valid(cell);
  edits_[at] = cell;
  edited_rules_ |= rule_bit(cell.rule);
}

bool Grid::may_use(Rule rule) const {
  const unsigned rules = edited_rules_ | (stored_ ? stored_->census().rules : 0);
  return rule == Rule::open || (rules & rule_bit(rule)) != 0;
}

void Grid::set_start(Position at) {
  require_inside(at, "the start");
  start_ = at;
}

void Grid::set_goal(Position at) {
  require_inside(at, "the goal");
  goal_ = at;
}

bool Grid::has_default_steps() const {
  return steps_.size() == 2 && steps_[0] == step_down && steps_[1] == step_right;
}

void Grid::set_steps(std::vector<Step> steps) {
  if (steps.empty() || steps.size() > max_steps) {
    throw InputError(
        fmt::format("a step set must have from 1 to {} steps, not {}", max_steps, steps.size()));
  }
  for (const Step step : steps) {
    const auto [low, high] = std::minmax(step.rows, step.cols);
    if (low < 0 || high == 0 || high > max_side) {
      throw InputError(fmt::format(
          "({}, {}) cannot be a step: both parts must be from 0 to {}, and one must be above 0",
          step.rows, step.cols, max_side));
    }
  }
  std::sort(steps.begin(), steps.end(), std::greater{});
  if (const auto twin = std::adjacent_find(steps.begin(), steps.end()); twin != steps.end()) {
    throw InputError(
        fmt::format("the step ({}, {}) is given twice; give it once", twin->rows, twin->cols));
  }
  steps_ = std::move(steps);
}

void Grid::add_via(Position at) {
  require_inside(at, "the via cell");
  const auto place = std::lower_bound(via_.begin(), via_.end(), at);
  if (place == via_.end() || *place != at) {
    via_.insert(place, at);
  }
}

Span Grid::span(Index row) const {
  require_inside({row, 0}, "the row of");
  Span span = row_spans_ ? (*row_spans_)[static_cast<std::size_t>(row)] : Span{0, cols_ - 1};
  for (const Inequality inequality : within_) {
    span = narrow(span, inequality, row);
  }
  return span.size() == 0 ? Span{} : span;
}

std::span<const Span> Grid::row_spans() const {
  return row_spans_ ? std::span<const Span>(*row_spans_) : std::span<const Span>();
}

void Grid::set_row_spans(std::vector<Span> spans) {
  if (static_cast<Index>(spans.size()) != rows_) {
    throw InputError(fmt::format("there are {} row spans for {} rows; give one for each row",
                                 spans.size(), rows_));
  }
  for (Index row = 0; const Span span : spans) {
    if (span.first <= span.last) {
      require_inside({row, span.first}, "the span that begins at");
      require_inside({row, span.last}, "the span that ends at");
    }
    ++row;
  }
  row_spans_ = std::make_shared<const std::vector<Span>>(std::move(spans));
}

void Grid::apply(const Overrides& overrides) {
  Grid changed = *this;
  changed.set_start(overrides.start.value_or(start_));
  changed.set_goal(overrides.goal.value_or(goal_));
  changed.set_steps(overrides.steps.value_or(steps_));
  std::map<Position, Cell> given;
  for (const auto& [at, cell] : overrides.cells) {
    changed.set(at, cell);
    if (const Cell first = given.emplace(at, cell).first->second; first != cell) {
      throw InputError(fmt::format("the cell {} is given as both {} and {}; keep one rule",
                                   to_string(at), describe(first), describe(cell)));
    }
  }
  for (const Position at : overrides.via) {
    changed.add_via(at);
  }
  for (const Inequality inequality : overrides.within) {
    changed.add_within(inequality);
  }
  *this = std::move(changed);
}

}  // namespace pathcount
