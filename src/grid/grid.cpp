#include "pathcount/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "arith/wide.hpp"
#include "grid/ends.hpp"
#include "grid/rules.hpp"
#include "grid/storage.hpp"
#include "pathcount/conditions.hpp"
#include "pathcount/error.hpp"

namespace pathcount {
namespace {

arith::SignedWide floor_divide(arith::SignedWide dividend, arith::SignedWide positive_divisor) {
  const arith::SignedWide quotient = dividend / positive_divisor;
  return quotient * positive_divisor > dividend ? quotient - 1 : quotient;
}

Span narrow(Span span, Inequality inequality, Index row) {
  const arith::SignedWide room =
      inequality.bound - (arith::SignedWide{inequality.row_factor} * row);
  const arith::SignedWide factor = inequality.col_factor;
  const auto clamp = [](arith::SignedWide col) {
    return static_cast<Index>(std::clamp<arith::SignedWide>(col, -1, max_side));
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

Conditions laid_over(Conditions own, const Overrides& given) {
  for (const std::string& name : given.lifted) {
    find_condition(name).member.copy({}, own);
  }
  for (const Condition& condition : all_conditions()) {
    if (condition.member.is_set(given.conditions)) {
      condition.member.copy(given.conditions, own);
    }
  }
  return own;
}

Phrase describe(Cell cell) {
  return cell.rule == Rule::jump ? Phrase("a jump of {}", cell.jump) : grid::name_rule(cell.rule);
}

void require_one_rule(Position at, Cell first, Cell second) {
  if (first != second) {
    throw InputError("two-rules",
                     {"the cell {} is given as both {} and {}", to_string(at), describe(first),
                      describe(second)},
                     "keep one rule");
  }
}

void lay_cells(Grid& grid, const Overrides& overrides) {
  for (std::size_t laid = 0; const auto& [mask, rule] : overrides.masks) {
    grid::require_fits(mask, grid);
    grid::require_valid({rule});
    for (const auto& [earlier, its_rule] : std::span(overrides.masks).first(laid++)) {
      if (const std::optional<Position> at = grid::first_in_both(earlier, mask)) {
        require_one_rule(*at, {its_rule}, {rule});
      }
    }
    GridStorage::set_all(grid, mask, rule);
  }
  std::map<Position, Cell> given;
  for (const auto& [at, cell] : overrides.cells) {
    grid.set(at, cell);
    require_one_rule(at, given.emplace(at, cell).first->second, cell);
    for (const auto& [mask, rule] : overrides.masks) {
      require_one_rule(at, mask.contains(at) ? Cell{rule} : cell, cell);
    }
  }
}

}  // namespace

std::string to_string(Position at) { return fmt::format("({}, {})", at.row, at.col); }
std::string_view to_string(Order order) { return order == Order::rising ? "rising" : "falling"; }
std::string_view to_string(Keep keep) { return keep == Keep::min ? "min" : "max"; }

std::vector<Step> four_steps() { return {{1, 0}, {0, 1}, {0, -1}, {-1, 0}}; }

std::vector<Step> eight_steps() {
  return {{1, 1}, {1, 0}, {1, -1}, {0, 1}, {0, -1}, {-1, 1}, {-1, 0}, {-1, -1}};
}

Grid::Grid(Index rows, Index cols) : rows_(rows), cols_(cols) {
  if (rows < 1 || cols < 1 || rows > max_side || cols > max_side) {
    throw InputError("bad-size", {"a grid cannot be {} x {}: each side must be from 1 to {}", rows,
                                  cols, max_side});
  }
  goal_ = {rows - 1, cols - 1};
}

// Defined here, so that every file that copies a grid does not compile them again.
Grid::Grid(const Grid&) = default;
Grid::Grid(Grid&&) noexcept = default;
Grid& Grid::operator=(const Grid&) = default;
Grid& Grid::operator=(Grid&&) noexcept = default;
Grid::~Grid() = default;

Cell Grid::cell(Position at) const {
  grid::require_inside(*this, at, "the cell");
  if (has_region() && !span(at.row).contains(at.col)) {
    return {Rule::blocked};
  }
  if (const auto edit = edits_.find(at); edit != edits_.end()) {
    return edit->second;
  }
  if (!stored_) {
    return {};
  }
  const grid::RowBlock& block = stored_->block_of(at.row);
  return block.cell(at.row - block.origin().row, at.col);
}

void Grid::set(Position at, Cell cell) {
  grid::require_inside(*this, at, "the cell");
  grid::require_valid(cell);
  edits_[at] = cell;
  edited_rules_ |= grid::rule_bit(cell.rule);
}

bool Grid::may_use(Rule rule) const {
  const unsigned rules = edited_rules_ | (stored_ ? stored_->contents().rules : 0);
  return rule == Rule::open || (rules & grid::rule_bit(rule)) != 0;
}

bool Grid::has_default_steps() const {
  return steps_.size() == 2 && steps_[0] == step_down && steps_[1] == step_right;
}

void Grid::set_steps(std::vector<Step> steps) {
  if (steps.empty() || steps.size() > max_steps) {
    throw InputError("step-count",
                     {"a step set must have from 1 to {} steps, not {}", max_steps, steps.size()});
  }
  for (const Step step : steps) {
    const auto [low, high] = std::minmax(step.rows, step.cols);
    if (low < -max_side || high > max_side || step == Step{}) {
      throw InputError("bad-step", {"({0}, {1}) cannot be a step: both parts must be from -{2} to "
                                    "{2}, and one must not be 0",
                                    step.rows, step.cols, max_side});
    }
  }
  std::sort(steps.begin(), steps.end(), std::greater{});
  if (const auto twin = std::adjacent_find(steps.begin(), steps.end()); twin != steps.end()) {
    throw InputError("step-twice", {"the step ({}, {}) is given twice", twin->rows, twin->cols},
                     "give it once");
  }
  steps_ = std::move(steps);
}

std::int64_t Grid::weight(Position at) const {
  grid::require_inside(*this, at, "the cell");
  return weights_ ? weights_->at(at.row, at.col) : 1;
}

void Grid::set_weights(std::optional<Weights> weights) {
  if (weights && (weights->rows() != rows_ || weights->cols() != cols_)) {
    throw InputError("weights-size",
                     {"the table of weights is {} x {}, but the grid is {} x {}", weights->rows(),
                      weights->cols(), rows_, cols_},
                     "give one weight for each cell");
  }
  weights_ = std::move(weights);
}

bool Grid::is_basic() const {
  constexpr std::size_t most_basic_steps = 16;
  return !weights_ && conditions_ == Conditions{} && !starts_ && !goals_ &&
         steps_.size() <= most_basic_steps && grid::goes_down_and_right(steps_);
}

void Grid::add_via(Position at) {
  grid::require_inside(*this, at, "the via cell");
  const auto place = std::lower_bound(via_.begin(), via_.end(), at);
  if (place == via_.end() || *place != at) {
    via_.insert(place, at);
  }
}

Span Grid::span(Index row) const {
  grid::require_inside(*this, {row, 0}, "the row of");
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
    throw InputError("span-count", {"there are {} row spans for {} rows", spans.size(), rows_},
                     "give one for each row");
  }
  for (Index row = 0; const Span span : spans) {
    if (span.first <= span.last) {
      grid::require_inside(*this, {row, span.first}, "the span that begins at");
      grid::require_inside(*this, {row, span.last}, "the span that ends at");
    }
    ++row;
  }
  row_spans_ = std::make_shared<const std::vector<Span>>(std::move(spans));
}

void Grid::apply(const Overrides& overrides) {
  Grid changed = *this;
  if (overrides.start_mask) {
    changed.adopt_starts({*this, *overrides.start_mask, "the start"});
  } else if (!overrides.starts.empty()) {
    changed.set_starts(overrides.starts);
  }
  if (overrides.goal_mask) {
    changed.adopt_goals({*this, *overrides.goal_mask, "the goal"});
  } else if (!overrides.goals.empty()) {
    changed.set_goals(overrides.goals);
  }
  changed.set_weights(overrides.weights ? overrides.weights : weights_);
  changed.set_conditions(laid_over(conditions_, overrides));
  // Later, an end that was given in its usual corner looks like none.
  if (changed.conditions_.loops && (overrides.start_mask || overrides.goal_mask ||
                                    !overrides.starts.empty() || !overrides.goals.empty())) {
    grid::refuse_ends_of_loop();
  }
  changed.set_steps(overrides.steps.value_or(steps_));
  lay_cells(changed, overrides);
  for (const Position at : overrides.via) {
    changed.add_via(at);
  }
  if (const std::optional<Mask>& via = overrides.via_mask) {
    grid::require_fits(*via, changed);
    for (Index row = 0; row < rows_; ++row) {
      grid::for_each_bit(via->bits(row), {0, cols_ - 1},
                         [&](Index col) { changed.add_via({row, col}); });
    }
  }
  changed.within_.insert(changed.within_.end(), overrides.within.begin(), overrides.within.end());
  *this = std::move(changed);
}

}  // namespace pathcount
