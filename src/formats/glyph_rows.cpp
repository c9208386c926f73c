#include "formats/glyph_rows.hpp"

#include <fmt/core.h>

#include "pathcount/error.hpp"

namespace pathcount::formats {

void GlyphRow::append_to(grid::RowBlock& block) const {
  block.append_glyphs(glyphs);
  for (const auto& [col, length] : long_jumps) {
    block.set(block.rows() - 1, col, {Rule::jump, length});
  }
}

std::optional<std::string> Markers::add(char marker, Position at) {
  std::optional<Position>& known = marker == 'S' ? start_ : goal_;
  if (known) {
    return fmt::format("this is a second '{}', after the one at cell {}; keep one {}", marker,
                       pathcount::to_string(*known), marker == 'S' ? "start" : "goal");
  }
  known = at;
  return std::nullopt;
}

void Markers::mark(grid::RowBlock& block) const {
  const Span rows{block.origin().row, block.origin().row + block.rows() - 1};
  block.start = start_ && rows.contains(start_->row) ? start_ : std::nullopt;
  block.goal = goal_ && rows.contains(goal_->row) ? goal_ : std::nullopt;
}

GridCollector::GridCollector(std::string_view name, const Control& control)
    : job_(fmt::format("holding the grid in {}", name)), budget_(control), monitor_(control) {}

void GridCollector::add(const GlyphRow& row, std::optional<double> share_done) {
  if (rows() == 0) {
    block_.reset({}, Grid(1, row.size()).cols());
  }
  row.append_to(block_);
  budget_.require({.bytes = stored_bytes_ + static_cast<double>(block_.bytes())}, {"{}", job_});
  monitor_.report(share_done);
  if (block_.full()) {
    store();
  }
}

void GridCollector::store() {
  markers_.mark(block_);
  stored_bytes_ += static_cast<double>(block_.bytes());
  stored_.append(block_);
  block_.reset({Grid(rows(), cols()).rows(), 0}, cols());
}

Grid GridCollector::finish() && {
  if (block_.rows() > 0) {
    store();
  }
  return GridStorage::adopt(std::move(stored_));
}

std::string counted(Index count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace pathcount::formats
