#include "problems/input/case_builder.hpp"

#include <algorithm>

#include "problems/describe.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::problems {

CaseBuilder::CaseBuilder(const Spec& spec, const text::Text& text, Findings& findings,
                         const Control& control)
    : spec_(&spec),
      text_(&text),
      findings_(&findings),
      validating_(findings.keeps(Severity::illegal)),
      budget_(control),
      monitor_(control) {}

void CaseBuilder::report(Severity severity, std::size_t offset, Message message) {
  findings_->add(severity, *text_, offset, std::move(message));
}

void CaseBuilder::account(std::size_t offset, std::size_t bytes) {
  constexpr std::size_t bytes_between_checks = std::size_t{1} << 18;
  stored_bytes_ += bytes;
  if (stored_bytes_ >= next_check_ + bytes_between_checks) {
    next_check_ = stored_bytes_;
    budget_.require({.bytes = static_cast<double>(stored_bytes_)}, {"reading {}", text_->name});
    monitor_.report(static_cast<double>(offset) / static_cast<double>(text_->content.size()));
  }
}

Index CaseBuilder::side_of(const Field& field, PlacedNumber stated, Index extra) const {
  if (stated.value < 1 - extra || stated.value > max_side - extra) {
    text_->fail(stated.offset, {"impossible-size",
                                {"{} is {}, which no grid can have", field.name, stated.value},
                                {"give a size from {} to {}", 1 - extra, max_side - extra}});
  }
  return stated.value + extra;
}

void CaseBuilder::add_field(const Field& field, PlacedNumber number) {
  current_.field_offsets.push_back(number.offset);
  if (!field.is_setting()) {
    return;
  }
  current_.test.settings.push_back(number.value);
  const Range meaningful = field.meaningful(current_.test.cells());
  if (!meaningful.contains(number.value)) {
    text_->fail(number.offset, {"impossible-number",
                                {"{} is {}, which has no meaning", field.name, number.value},
                                {"give a number from {} to {}", meaningful.low, meaningful.high}});
  }
}

void CaseBuilder::set_fields(std::span<const PlacedNumber> numbers) {
  const auto number_of = [&](const Field& field) {
    return numbers[static_cast<std::size_t>(&field - spec_->fields.data())];
  };
  Case& test = current_.test;
  if (const Field* rows = spec_->field(Role::rows)) {
    test.rows = side_of(*rows, number_of(*rows), -spec_->stated_rows(0));
  }
  if (const Field* cols = spec_->field(Role::cols)) {
    test.cols = side_of(*cols, number_of(*cols), -spec_->stated_cols(0));
  }
  for (const Field& field : std::span(spec_->fields).first(numbers.size())) {
    add_field(field, number_of(field));
  }
}

bool CaseBuilder::check_inside(Position at, const Phrase& what, std::size_t offset) {
  const Problem& about = spec_->about;
  const Grid grid(current_.test.rows, current_.test.cols);
  if (grid.contains(at)) {
    return true;
  }
  const std::string form = write_pair(about, about.row_axis.label, about.col_axis.label);
  Phrase advice = "correct it or the sizes";
  if (grid.contains({at.col, at.row})) {
    advice = {about.column_first ? "{}s are {}, column first, so the two numbers may be swapped"
                                 : "{}s are {}, row first, so the two numbers may be swapped",
              what, form};
  } else if (about.row_axis.origin == 1 && std::min(at.row, at.col) == -1) {
    advice = {"{}s are counted from 1, not from 0", what};
  }
  report(
      Severity::unreadable, offset,
      {"item-outside",
       {"the {} {} is outside the grid, which runs from {} to {}", what, write_position(about, at),
        write_position(about, {}), write_position(about, grid.goal())},
       advice});
  return false;
}

void CaseBuilder::reserve_marks(Index cells) {
  // The sizes are only a claim, so this reserves no more than a judge's largest table has.
  constexpr Index most_cells = 1'000'000;
  current_.test.marks.reserve(
      static_cast<std::size_t>(std::min<Index>({cells, most_cells, std::ssize(text_->content)})));
}

void CaseBuilder::add_mark(Mark mark, std::size_t offset) {
  // A listed cell ends up in two trees and two lists; a cell of a row only in the lists.
  account(offset, spec_->has_list() ? 200 : 64);
  current_.test.marks.push_back(mark);
  if (validating_) {
    current_.mark_offsets.push_back(offset);
  }
}

void CaseBuilder::add_item(std::span<const Index> numbers, std::size_t offset) {
  const Problem& about = spec_->about;
  const auto point = [&](std::size_t first) {
    return Position{numbers[first + (about.column_first ? 1 : 0)] - about.row_axis.origin,
                    numbers[first + (about.column_first ? 0 : 1)] - about.col_axis.origin};
  };
  ++current_.items;
  if (spec_->layout == Layout::listed_cells) {
    if (check_inside(point(0), {"{}", spec_->item}, offset)) {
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
         {"not-neighbours",
          {"{} and {} are not neighbours", write_position(about, point(0)),
           write_position(about, point(2))},
          "a road joins two points that are 1 apart"});
}

bool CaseBuilder::accepts_outlier(PlacedNumber value) {
  const Range meaningful{spec_->has_jumps() ? 0 : -max_side, max_side};
  const bool has_meaning = spec_->values != Values::kinds && meaningful.contains(value.value);
  if (validating_ || !has_meaning) {
    const Range limits = spec_->written_limits();
    report(has_meaning ? Severity::illegal : Severity::unreadable, value.offset,
           {"cell-value",
            {"a cell holds {}", value.value},
            {"it must be from {} to {}", limits.low, limits.high}});
  }
  return has_meaning;
}

Index CaseBuilder::add_glyphs(Index row, std::string_view glyphs, std::size_t offset) {
  Index col = 0;
  for (std::size_t at = 0; at < glyphs.size(); ++at) {
    const char glyph = glyphs[at];
    if (glyph == spec_->glyphs.front()) {
      ++col;
    } else if (const std::size_t value = spec_->glyphs.find(glyph); value != std::string::npos) {
      add_mark({{row, col++}, static_cast<int>(value)}, offset + at);
    } else if (glyph != 0 && (glyph == spec_->start_glyph || glyph == spec_->goal_glyph)) {
      account(offset, sizeof(EndGlyph));
      end_glyphs_.push_back({glyph, {row, col++}, offset + at});
    } else if (std::string_view(" \t,;\"'|").find(glyph) == std::string_view::npos) {
      const std::string_view character = text::first_character(glyphs.substr(at));
      report(Severity::unreadable, offset + at,
             {"unknown-glyph",
              {"{} is not a cell", text::quote(character)},
              {"write one of {}", text::quote(spec_->glyphs)}});
      at += character.size() - 1;
      ++col;
    }
  }
  if (const std::size_t gap = glyphs.find_first_of(" \t,;\"'|");
      validating_ && gap != std::string_view::npos) {
    report(Severity::illegal, offset + gap,
           {"separated-glyphs", "this row has spaces or marks between its cells", "remove them"});
  }
  return col;
}

void CaseBuilder::check_width(Index row, Index cells, Index cols, std::size_t offset) {
  const bool is_triangle = spec_->layout == Layout::triangle;
  if (const Index wanted = spec_->width_of(row, cols); cells != wanted) {
    report(Severity::unreadable, offset,
           {"row-width",
            {"this row has {}, not {}", text::counted(cells, "cell"), wanted},
            is_triangle ? Phrase("each row of a triangle is one longer than the last")
                        : Phrase("make every row that long")});
  }
}

void CaseBuilder::check_ends() {
  for (const std::optional<int> value : {spec_->start_value, spec_->goal_value}) {
    const auto times = value ? std::ranges::count(current_.test.marks, *value, &Mark::value) : 1;
    // A validator says so among the limits.
    if (times != 1 && !validating_) {
      report(Severity::unreadable, current_.body_offset,
             {"not-once",
              {"{} cells hold {}", times, write_value(*spec_, value.value_or(0))},
              "exactly one must"});
    }
  }
  for (const auto& [glyph, at] : marked_ends(*spec_, current_.test)) {
    bool found = false;
    const Phrase advice{"write {} at {} and nowhere else", glyph, write_position(spec_->about, at)};
    for (const EndGlyph& written : end_glyphs_) {
      found = found || written.glyph == glyph;
      if (written.glyph == glyph && written.at != at) {
        report(Severity::unreadable, written.offset,
               {"misplaced-end", {"{} is out of place", glyph}, advice});
      }
    }
    if (!found) {
      report(Severity::unreadable, current_.body_offset,
             {"missing-end", {"{} is missing", glyph}, advice});
    }
  }
  end_glyphs_.clear();
}

void CaseBuilder::end_case() {
  check_ends();
  // A case is small, but the grid that is made of it is not, nor is a row on its way there.
  account(current_.body_offset,
          1024 + (spec_->has_rows() ? 16 * static_cast<std::size_t>(current_.test.cols) : 0));
  cases_.push_back(std::exchange(current_, {}));
}

}  // namespace pathcount::problems
