#include "grid/ends.hpp"

#include <algorithm>
#include <array>

#include "grid/rules.hpp"
#include "pathcount/error.hpp"

namespace pathcount {

Window grid::cells_of(const Grid& grid, const End& end) {
  if (const auto* at = std::get_if<Position>(&end)) {
    return {*at, *at};
  }
  const Side side = std::get<Side>(end);
  const Position last{grid.rows() - 1, grid.cols() - 1};
  return {{side == Side::bottom ? last.row : 0, side == Side::right ? last.col : 0},
          {side == Side::top ? 0 : last.row, side == Side::left ? 0 : last.col}};
}

grid::Ends::Ends(const Grid& grid, const std::vector<End>& ends)
    : bounds_(cells_of(grid, ends.front())) {
  for (const End& end : ends) {
    const auto [first, last] = cells_of(grid, end);
    bounds_ = {{std::min(bounds_.first.row, first.row), std::min(bounds_.first.col, first.col)},
               {std::max(bounds_.last.row, last.row), std::max(bounds_.last.col, last.col)}};
    if (std::holds_alternative<Position>(end)) {
      cells_.push_back(first);
    } else {
      sides_.push_back({first, last});
    }
  }
}

namespace {

/// Sorts the ends, and empties them if they are one cell. Returns their first and last cells.
Window settle_ends(const Grid& grid, std::vector<End>& ends, const char* what) {
  if (ends.empty()) {
    throw InputError("no-ends", {"{} is missing", Phrase(what)}, "give at least one");
  }
  Window range = grid::cells_of(grid, ends.front());
  for (const End& end : ends) {
    const Window cells = grid::cells_of(grid, end);
    grid::require_inside(grid, cells.first, what);
    range = {std::min(range.first, cells.first), std::max(range.last, cells.last)};
  }
  std::sort(ends.begin(), ends.end());
  ends.erase(range.first == range.last ? ends.begin() : std::unique(ends.begin(), ends.end()),
             ends.end());
  return range;
}

bool is_among(const Grid& grid, const std::vector<End>& ends, Position at) {
  const auto sides = std::lower_bound(ends.begin(), ends.end(), End(Side::top));
  return std::any_of(sides, ends.end(),
                     [&](const End& side) { return grid::cells_of(grid, side).contains(at); }) ||
         std::binary_search(ends.begin(), sides, End(at));
}

}  // namespace

std::string_view to_string(Side side) {
  constexpr std::array<std::string_view, 5> names{"top", "bottom", "left", "right", "any"};
  return names.at(static_cast<std::size_t>(side));
}

void Grid::set_start(Position at) { set_starts({at}); }
void Grid::set_goal(Position at) { set_goals({at}); }

void Grid::set_starts(std::vector<End> ends) {
  start_ = settle_ends(*this, ends, "the start").first;
  starts_ = std::move(ends);
}

void Grid::set_goals(std::vector<End> ends) {
  goal_ = settle_ends(*this, ends, "the goal").last;
  goals_ = std::move(ends);
}

std::vector<End> Grid::starts() const {
  return starts_.empty() ? std::vector<End>{start_} : starts_;
}
std::vector<End> Grid::goals() const { return goals_.empty() ? std::vector<End>{goal_} : goals_; }

bool Grid::is_start(Position at) const {
  return starts_.empty() ? at == start_ : is_among(*this, starts_, at);
}

bool Grid::is_goal(Position at) const {
  return goals_.empty() ? at == goal_ : is_among(*this, goals_, at);
}

}  // namespace pathcount
