#include "render/worksheet.hpp"

#include <algorithm>

#include "pathcount/error.hpp"
#include "render/labels.hpp"
#include "render/svg_picture.hpp"

namespace pathcount::render {

Shading plain_shading(const Grid& grid) {
  if (svg_room_for_digits(grid) == 0) {
    throw InputError("worksheet-too-large",
                     {"a worksheet has room for {} cells a side, not {} x {}", longest_written_side,
                      grid.rows(), grid.cols()});
  }
  Shading shading{.rows = grid.rows(), .cols = grid.cols()};
  grid::for_each_cell(grid::all_cells(grid), [&](Position at) {
    shading.shades.push_back(grid.cell(at).rule == Rule::blocked ? shade_blocked : shade_no_path);
  });
  return shading;
}

std::vector<CellText> filled_cells(const Table& table, Index filled) {
  const Grid& grid = table.grid;
  const Index cells = grid.rows() * grid.cols();
  std::vector<CellText> texts;
  for (Index turn = 0; turn < std::min(filled, cells); ++turn) {
    const Index cell = table.counts == Counts::from ? cells - 1 - turn : turn;
    const Position at{cell / grid.cols(), cell % grid.cols()};
    std::string text = grid.cell(at).rule == Rule::blocked ? "" : entry_text(table, at, brief);
    if (text.size() > svg_room_for_digits(grid)) {
      throw InputError("worksheet-number", {"{} is too long for its cell, {}", text, to_string(at)},
                       {"stop before it with {}{}", Setting{"filled", std::to_string(turn)},
                        table.sums ? Phrase() : Phrase(", or use {}", Setting{"mod"})});
    }
    if (!text.empty()) {
      texts.push_back({at, std::move(text)});
    }
  }
  return texts;
}

}  // namespace pathcount::render
