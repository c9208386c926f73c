#include <fmt/core.h>

#include <algorithm>

#include "grid/rules.hpp"
#include "grid/storage.hpp"
#include "pathcount/error.hpp"
#include "pathcount/grid.hpp"

namespace pathcount {

struct GridBuilder::State {
  StoredRows stored;
  grid::RowBlock block;
  std::optional<Position> start;
  std::optional<Position> goal;

  [[nodiscard]] Index rows() const { return block.origin().row + block.rows(); }

  void make_room(std::size_t width) {
    if (static_cast<Index>(width) != block.cols()) {
      throw InputError(fmt::format("row {} has {} cells, not {}; make every row equally long",
                                   rows(), width, block.cols()));
    }
    if (block.full()) {
      stored.append(block);
      block.reset({rows(), 0}, block.cols());
    }
  }

  [[nodiscard]] std::optional<Position> marker_after(std::string_view glyphs, char marker,
                                                     std::optional<Position> known) const {
    for (auto col = glyphs.find(marker); col != std::string_view::npos;
         col = glyphs.find(marker, col + 1)) {
      const Position at{rows(), static_cast<Index>(col)};
      if (known) {
        throw InputError(fmt::format("there is a second '{}' at {}, after the one at {}; keep one",
                                     marker, to_string(at), to_string(*known)));
      }
      known = at;
    }
    return known;
  }
};

GridBuilder::GridBuilder(Index cols) : state_(std::make_unique<State>()) {
  state_->block.reset({}, Grid(1, cols).cols());
}

GridBuilder::GridBuilder(GridBuilder&&) noexcept = default;
GridBuilder& GridBuilder::operator=(GridBuilder&&) noexcept = default;
GridBuilder::~GridBuilder() = default;

void GridBuilder::add_row(std::string_view glyphs) {
  State& state = *state_;
  const auto start = state.marker_after(glyphs, 'S', state.start);
  const auto goal = state.marker_after(glyphs, 'G', state.goal);
  state.make_room(glyphs.size());
  if (!state.block.append_glyphs(glyphs).valid) {
    const auto* bad = std::find_if_not(glyphs.begin(), glyphs.end(), grid::cell_of_glyph);
    const auto byte = static_cast<unsigned char>(*bad);
    throw InputError(fmt::format("{} at {} is not a glyph; use . # + 0-9 > v S G",
                                 byte >= ' ' && byte <= '~'
                                     ? fmt::format("'{}'", *bad)
                                     : fmt::format("the byte 0x{:02X}", byte),
                                 to_string(Position{state.rows(), bad - glyphs.begin()})));
  }
  state.start = start;
  state.goal = goal;
}

void GridBuilder::add_row(std::span<const Cell> cells) {
  std::for_each(cells.begin(), cells.end(), grid::require_valid);
  state_->make_room(cells.size());
  state_->block.append_cells(cells);
}

Grid GridBuilder::finish() && {
  State& state = *state_;
  if (state.rows() == 0) {
    throw InputError("the grid has no rows; give at least one");
  }
  if (state.block.rows() > 0) {
    state.stored.append(std::move(state.block));
  }
  Grid grid = GridStorage::adopt(std::move(state.stored));
  grid.apply({.start = state.start, .goal = state.goal});
  return grid;
}

Grid make_grid(const std::vector<std::string>& rows) {
  GridBuilder builder(rows.empty() ? 1 : static_cast<Index>(rows.front().size()));
  for (const std::string& row : rows) {
    builder.add_row(row);
  }
  return std::move(builder).finish();
}

}  // namespace pathcount
