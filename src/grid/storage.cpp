#include "grid/storage.hpp"

#include <algorithm>
#include <bit>

#include "grid/plane_bits.hpp"
#include "grid/row_source.hpp"
#include "job/budget.hpp"
#include "job/monitor.hpp"

namespace pathcount {
namespace {

void survey_bits(const grid::RowBlock& block, grid::Contents& contents) {
  const std::size_t words = static_cast<std::size_t>(block.rows()) * block.stride();
  const auto note = [&](Rule rule, const auto& word_at) {
    std::uint64_t cells = 0;
    for (std::size_t word = 0; word < words; ++word) {
      cells += grid::count_bits(word_at(word));
    }
    contents.special += static_cast<Index>(cells);
    contents.rules |= cells != 0 ? grid::rule_bit(rule) : 0;
  };
  for (const auto& [plane, rule] :
       {std::pair{grid::Plane::blocked, Rule::blocked}, {grid::Plane::straight, Rule::straight}}) {
    if (const std::uint64_t* bits = block.bits(plane, 0)) {
      note(rule, [bits](std::size_t word) { return bits[word]; });
    }
  }
  if (block.uses(grid::Plane::no_right) || block.uses(grid::Plane::no_down)) {
    const auto only = [&block](bool no_right, bool no_down) {
      return [=, right = block.bits(grid::Plane::no_right, 0),
              down = block.bits(grid::Plane::no_down, 0)](std::size_t word) {
        const std::uint64_t right_bits = right != nullptr ? right[word] : 0;
        const std::uint64_t down_bits = down != nullptr ? down[word] : 0;
        return (no_right ? right_bits : ~right_bits) & (no_down ? down_bits : ~down_bits);
      };
    };
    note(Rule::dead_end, only(true, true));
    note(Rule::down_only, only(true, false));
    note(Rule::right_only, only(false, true));
  }
}

void survey_jumps(const grid::RowBlock& block, Index row, grid::Contents& contents) {
  const std::uint8_t* lengths = block.jumps(row);
  if (lengths == nullptr) {
    return;
  }
  std::uint8_t longest = 0;
  std::uint32_t jumps = 0;
  const Index cols = block.cols();
  for (Index col = 0; col < cols; ++col) {
    longest = std::max(longest, lengths[col]);
    jumps += lengths[col] != 0 ? 1 : 0;
  }
  contents.special += jumps;
  contents.jump_rows += 1;
  contents.rules |= jumps != 0 ? grid::rule_bit(Rule::jump) : 0;
  contents.longest_jump = std::max<Index>(contents.longest_jump, longest);
}

void list_row(const grid::RowBlock& block, Index row, Span cols, std::map<Position, Cell>& found) {
  const std::uint8_t* lengths = block.jumps(row);
  for (Index word = cols.first / 64; word <= cols.last / 64; ++word) {
    std::uint64_t bits = 0;
    for (const grid::Plane plane : grid::all_planes) {
      bits |= block.uses(plane) ? block.bits(plane, row)[word] : 0;
    }
    for (Index bit = 0; lengths != nullptr && bit < 64; ++bit) {
      bits |= (lengths[(word * 64) + bit] != 0 ? std::uint64_t{1} : 0) << bit;
    }
    for (; bits != 0; bits &= bits - 1) {
      if (const Index col = (word * 64) + std::countr_zero(bits); cols.contains(col)) {
        found.emplace_hint(found.end(), Position{block.origin().row + row, col},
                           block.cell(row, col));
      }
    }
  }
}

template <class Visit>
void for_each_edit(const Grid& grid, Position first, Position last, const Visit& visit) {
  const auto& edits = GridStorage::edits(grid);
  for (auto at = edits.lower_bound(first); at != edits.end() && at->first <= last; ++at) {
    if (Span{first.col, last.col}.contains(at->first.col)) {
      visit(at->first, at->second);
    }
  }
}

}  // namespace

void StoredRows::append(grid::RowBlock block) {
  survey_bits(block, contents_);
  for (Index row = 0; block.has_jumps() && row < block.rows(); ++row) {
    survey_jumps(block, row, contents_);
  }
  contents_.longest_jump = std::max(contents_.longest_jump, block.longest_long_jump());
  if (block.weights.rows() > 0) {
    weights(block.cols()).append(block.weights);
  }
  block.weights = PackedWeights(0);
  bytes_ += static_cast<double>(block.bytes());
  blocks_.push_back(std::move(block));
}

Grid GridStorage::adopt(StoredRows rows) {
  const grid::RowBlock& last = rows.blocks().back();
  Grid grid(last.origin().row + last.rows(), last.cols());
  for (const grid::RowBlock& block : rows.blocks()) {
    grid.set_start(block.start.value_or(grid.start()));
    grid.set_goal(block.goal.value_or(grid.goal()));
  }
  if (rows.weights_ && rows.weights_->rows() > 0) {
    grid.set_weights(Weights(std::make_shared<const PackedWeights>(std::move(*rows.weights_))));
  }
  grid.stored_ = std::make_shared<const StoredRows>(std::move(rows));
  return grid;
}

grid::Contents GridStorage::contents(const Grid& grid) {
  grid::Contents contents = grid.stored_ ? grid.stored_->contents() : grid::Contents{};
  contents.rules |= grid.edited_rules_;
  Index jump_row = -1;
  for (const auto& [at, cell] : grid.edits_) {
    contents.special += cell.rule != Rule::open ? 1 : 0;
    contents.longest_jump = std::max(contents.longest_jump, cell.jump);
    if (cell.rule == Rule::jump && std::exchange(jump_row, at.row) != at.row) {
      ++contents.jump_rows;
    }
  }
  return contents;
}

std::vector<grid::SpecialCell> GridStorage::special_cells(const Grid& grid, Position first,
                                                          Position last) {
  std::map<Position, Cell> found;
  for (Index row = first.row; grid.stored_ && row <= last.row; ++row) {
    const grid::RowBlock& block = grid.stored_->block_of(row);
    list_row(block, row - block.origin().row, {first.col, last.col}, found);
  }
  for_each_edit(grid, first, last, [&](Position at, Cell cell) {
    if (cell.rule == Rule::open) {
      found.erase(at);
    } else {
      found[at] = cell;
    }
  });
  return {found.begin(), found.end()};
}

void GridStorage::copy_rows(const Grid& grid, Position origin, Index rows, Index cols,
                            grid::RowBlock& block) {
  block.reset(origin, cols);
  block.append_open_rows(rows);
  for (Index row = 0; grid.stored_ && row < rows; ++row) {
    const grid::RowBlock& source = grid.stored_->block_of(origin.row + row);
    block.copy_row(row, source, origin.row + row - source.origin().row, origin.col);
  }
  for_each_edit(
      grid, origin, {origin.row + rows - 1, origin.col + cols - 1},
      [&](Position at, Cell cell) { block.set(at.row - origin.row, at.col - origin.col, cell); });
  for (Index row = 0; grid.has_region() && row < rows; ++row) {
    const Span span = grid.span(origin.row + row);
    block.block_outside(row, {span.first - origin.col, span.last - origin.col});
  }
}

void GridStorage::for_each_block(const Grid& grid,
                                 const std::function<void(grid::RowBlock&)>& visit) {
  grid::RowBlock block;
  const Index height = grid::RowBlock::full_height(grid.cols());
  for (Index top = 0; top < grid.rows(); top += height) {
    copy_rows(grid, {top, 0}, std::min(height, grid.rows() - top), grid.cols(), block);
    visit(block);
  }
}

void GridStorage::set_all(Grid& grid, const Mask& mask, Rule rule) {
  Grid cells(grid.rows(), grid.cols());
  cells.stored_ = grid.stored_;
  cells.edits_ = std::exchange(grid.edits_, {});
  StoredRows rows;
  for_each_block(cells, [&](grid::RowBlock& block) {
    for (Index row = 0; row < block.rows(); ++row) {
      block.set_all(row, mask.bits(block.origin().row + row), rule);
    }
    rows.append(block);
  });
  grid.stored_ = std::make_shared<const StoredRows>(std::move(rows));
  grid.edited_rules_ = 0;
}

Mask::Mask(const Grid& grid) : rows_(grid.rows()), cols_(grid.cols()) {
  const Index stride = grid::words_for(cols_);
  std::vector<std::uint64_t> words(static_cast<std::size_t>((rows_ * stride) + 1));
  GridStorage::for_each_block(grid, [&](const grid::RowBlock& block) {
    for (Index row = 0; row < block.rows() && block.uses(grid::Plane::blocked); ++row) {
      std::copy_n(block.bits(grid::Plane::blocked, row), stride,
                  words.data() + ((block.origin().row + row) * stride));
    }
  });
  words_ = std::make_shared<const std::vector<std::uint64_t>>(std::move(words));
}

std::optional<Position> grid::first_in_both(const Mask& one, const Mask& other) {
  for (Index row = 0; row < one.rows(); ++row) {
    for (Index word = 0; word < words_for(one.cols()); ++word) {
      if (const std::uint64_t both = one.bits(row)[word] & other.bits(row)[word]; both != 0) {
        return Position{row, (word * 64) + std::countr_zero(both)};
      }
    }
  }
  return std::nullopt;
}

void Overrides::take_weights(const Grid& table) {
  if (table.may_use(Rule::blocked)) {
    masks.emplace_back(Mask(table), Rule::blocked);
  }
  weights = table.weights();
}

Grid grid::load_grid(grid::GridOrRows opened, const Control& control) {
  if (auto* grid = std::get_if<Grid>(&opened)) {
    return std::move(*grid);
  }
  grid::RowSource& source = *std::get<std::unique_ptr<grid::RowSource>>(opened);
  const job::Budget budget(control);
  job::Monitor monitor(control);
  StoredRows rows;
  grid::RowBlock scratch;
  do {
    rows.append(source.next(scratch));
    budget.require({.bytes = rows.bytes()}, "holding the rows read so far",
                   {"count with {}, which streams a map instead of holding it", Setting{"mod"}});
    monitor.report(source.share_done());
  } while (!rows.blocks().back().last);
  return GridStorage::adopt(std::move(rows));
}

}  // namespace pathcount
