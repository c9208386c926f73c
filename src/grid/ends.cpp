#include "grid/ends.hpp"

#include <algorithm>
#include <array>

#include "grid/directions.hpp"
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

grid::Ends::Ends(const Grid& grid, std::vector<End> ends, const char* what) {
  std::ranges::sort(ends);
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
  for (const End& end : ends) {
    const Window cells = cells_of(grid, end);
    require_inside(grid, cells.first, what);
    include(cells, cell_count(cells));
    if (const auto* side = std::get_if<Side>(&end)) {
      sides_.emplace_back(*side, cells);
    } else {
      cells_.push_back(cells.first);
    }
  }
  require_some(what);
}

grid::Ends::Ends(const Grid& grid, const Mask& mask, const char* what) : mask_(mask) {
  require_fits(mask, grid);
  const Index words = words_for(mask.cols());
  for (Index row = 0; row < mask.rows(); ++row) {
    const std::uint64_t* const bits = mask.bits(row);
    std::uint64_t count = 0;
    for (Index word = 0; word < words; ++word) {
      count += count_bits(bits[word]);
    }
    if (count == 0) {
      continue;
    }
    Span used{0, words - 1};
    for (; bits[used.first] == 0; ++used.first) {
    }
    for (; bits[used.last] == 0; --used.last) {
    }
    include({{row, (used.first * 64) + std::countr_zero(bits[used.first])},
             {row, (used.last * 64) + 63 - std::countl_zero(bits[used.last])}},
            static_cast<double>(count));
  }
  require_some(what);
}

void grid::Ends::include(Window cells, double count) {
  if (size_ == 0) {
    bounds_ = range_ = cells;
  }
  const auto [first, last] = cells;
  bounds_ = {{std::min(bounds_.first.row, first.row), std::min(bounds_.first.col, first.col)},
             {std::max(bounds_.last.row, last.row), std::max(bounds_.last.col, last.col)}};
  range_ = {std::min(range_.first, first), std::max(range_.last, last)};
  size_ += count;
}

void grid::Ends::require_some(const char* what) const {
  if (size_ == 0) {
    throw InputError("no-ends", {"{} is missing", Phrase(what)}, "give at least one");
  }
}

grid::Ends grid::Ends::starts_of(const Grid& grid) {
  return grid.starts_ ? *grid.starts_ : Ends(grid, {grid.start()}, "the start");
}

grid::Ends grid::Ends::goals_of(const Grid& grid) {
  return grid.goals_ ? *grid.goals_ : Ends(grid, {grid.goal()}, "the goal");
}

std::vector<End> grid::Ends::list() const {
  std::vector<End> ends(cells_.begin(), cells_.end());
  for (const auto& [side, cells] : sides_) {
    ends.emplace_back(side);
  }
  for (Index row = 0; mask_ && row < mask_->rows(); ++row) {
    for_each_in(row, {0, max_side}, [&](Index col) { ends.emplace_back(Position{row, col}); });
  }
  return ends;
}

void grid::Ends::mark(Index row, Span cols, std::uint64_t* words) const {
  if (mask_) {
    copy_bits(mask_->bits(row), cols.first, cols.size(), words);
    return;
  }
  for_each_in(row, cols, [&](Index col) {
    words[(col - cols.first) >> 6] |= std::uint64_t{1} << ((col - cols.first) & 63);
  });
}

std::string_view to_string(Side side) {
  constexpr std::array<std::string_view, 5> names{"top", "bottom", "left", "right", "any"};
  return names.at(static_cast<std::size_t>(side));
}

void Grid::set_start(Position at) { set_starts(std::vector<End>{at}); }
void Grid::set_goal(Position at) { set_goals(std::vector<End>{at}); }
void Grid::set_starts(std::vector<End> ends) {
  adopt_starts({*this, std::move(ends), "the start"});
}
void Grid::set_goals(std::vector<End> ends) { adopt_goals({*this, std::move(ends), "the goal"}); }

void Grid::adopt_starts(const grid::Ends& ends) {
  start_ = ends.range().first;
  starts_ = start_ == ends.range().last ? nullptr : std::make_shared<const grid::Ends>(ends);
}

void Grid::adopt_goals(const grid::Ends& ends) {
  goal_ = ends.range().last;
  goals_ = goal_ == ends.range().first ? nullptr : std::make_shared<const grid::Ends>(ends);
}

std::vector<End> Grid::starts() const { return grid::Ends::starts_of(*this).list(); }
std::vector<End> Grid::goals() const { return grid::Ends::goals_of(*this).list(); }

bool Grid::is_start(Position at) const { return starts_ ? starts_->contains(at) : at == start_; }
bool Grid::is_goal(Position at) const { return goals_ ? goals_->contains(at) : at == goal_; }

}  // namespace pathcount
