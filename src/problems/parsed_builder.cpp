#include "problems/parsed_builder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "problems/readers.hpp"
#include "problems/write.hpp"

namespace pathcount::problems {

ParsedBuilder::ParsedBuilder(const Spec& spec, const formats::Text& text, Findings& findings,
                             const Control& control)
    : spec_(&spec), text_(&text), findings_(&findings), budget_(control), monitor_(control) {}

void ParsedBuilder::report(Severity severity, std::size_t offset, std::string message) {
  findings_->add(severity, *text_, offset, std::move(message));
}

void ParsedBuilder::account(std::size_t offset) {
  // A listed cell ends up in two trees and two lists; a cell of a row only in the lists.
  const double bytes_each = spec_->has_list() ? 200 : 64;
  if (++stored_ % 4096 == 0) {
    budget_.require({.bytes = bytes_each * static_cast<double>(stored_)},
                    {"reading {}", text_->name});
    monitor_.report(static_cast<double>(offset) / static_cast<double>(text_->content.size()));
  }
}

void ParsedBuilder::set_sizes(std::span<const PlacedNumber> sizes) {
  const auto side = [&](const std::string& name, PlacedNumber stated, Index extra) {
    if (stated.value < 1 - extra || stated.value > max_side - extra) {
      text_->fail(stated.offset, formats::bad_input(fmt::format(
                                     "{} is {}, which no grid can have; give a size from {} to {}",
                                     name, stated.value, 1 - extra, max_side - extra)));
    }
    return stated.value + extra;
  };
  const bool cols_first = spec_->sizes == Sizes::cols_rows;
  const PlacedNumber rows = cols_first ? sizes.back() : sizes.front();
  const PlacedNumber cols = cols_first ? sizes.front() : sizes.back();
  parsed_.test.rows = side(spec_->rows_name(), rows, -spec_->stated_rows(0));
  parsed_.test.cols = side(spec_->cols_name(), cols, -spec_->stated_side(0));
  parsed_.rows_offset = rows.offset;
  parsed_.cols_offset = cols.offset;
}

bool ParsedBuilder::check_inside(Position at, std::string_view what, std::size_t offset) {
  const Problem& about = spec_->about;
  const Grid grid(parsed_.test.rows, parsed_.test.cols);
  if (grid.contains(at)) {
    return true;
  }
  const std::string form = write_pair(about, about.row_axis.label, about.col_axis.label);
  std::string advice = "correct it or the sizes";
  if (grid.contains({at.col, at.row})) {
    advice = fmt::format("{}s are {}, {} first, so the two numbers may be swapped", what, form,
                         about.column_first ? "column" : "row");
  } else if (about.row_axis.origin == 1 && std::min(at.row, at.col) == -1) {
    advice = fmt::format("{}s are counted from 1, not from 0", what);
  }
  report(Severity::unreadable, offset,
         fmt::format("the {} {} is outside the grid, which runs from {} to {}; {}", what,
                     write_position(about, at), write_position(about, {}),
                     write_position(about, grid.goal()), advice));
  return false;
}

void ParsedBuilder::add_mark(Mark mark, std::size_t offset) {
  account(offset);
  parsed_.test.marks.push_back(mark);
  parsed_.mark_offsets.push_back(offset);
}

void ParsedBuilder::add_item(std::span<const Index> numbers, std::size_t offset) {
  const Problem& about = spec_->about;
  const auto point = [&](std::size_t first) {
    return Position{numbers[first + (about.column_first ? 1 : 0)] - about.row_axis.origin,
                    numbers[first + (about.column_first ? 0 : 1)] - about.col_axis.origin};
  };
  ++parsed_.items;
  if (spec_->layout == Layout::listed_cells) {
    if (check_inside(point(0), spec_->item, offset)) {
      add_mark({point(0)}, offset);
    }
    return;
  }
  if (!check_inside(point(0), "point", offset) || !check_inside(point(2), "point", offset)) {
    return;
  }
  const Position near = std::min(point(0), point(2));
  const Position far = std::max(point(0), point(2));
  const Mark road{near, (near.row == far.row ? road_right : road_down) |
                            (near == point(0) ? 0 : road_reversed)};
  if (far_end(road) == far) {
    add_mark(road, offset);
    return;
  }
  report(Severity::unreadable, offset,
         fmt::format("{} and {} are not neighbours; a road joins two points that are 1 apart",
                     write_position(about, point(0)), write_position(about, point(2))));
}

void ParsedBuilder::add_cell(Position at, PlacedNumber value) {
  const Index highest = std::ssize(spec_->cells) - 1;
  if (value.value < 0 || value.value > highest) {
    report(Severity::unreadable, value.offset,
           fmt::format("a cell holds {}; it must be from 0 to {}", value.value, highest));
  } else if (value.value != 0 && at.row < parsed_.test.rows && at.col < parsed_.test.cols) {
    add_mark({at, static_cast<int>(value.value)}, value.offset);
  }
}

void ParsedBuilder::check_width(Index cells, std::size_t offset) {
  if (cells != parsed_.test.cols) {
    report(Severity::unreadable, offset,
           fmt::format("this row has {}, not {}; make every row that long",
                       formats::counted(cells, "cell"), parsed_.test.cols));
  }
}

}  // namespace pathcount::problems
