#include "cases/limits.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "pathcount/count.hpp"
#include "problems/answer.hpp"
#include "problems/describe.hpp"

namespace pathcount::cases {
namespace {

using problems::write_position;

void check_sizes(const Spec& spec, const Case& test, const BreachReport& report) {
  const Field* rows = spec.field(Role::rows);
  const Field* cols = spec.field(Role::cols);
  if (!spec.rows.contains(test.rows)) {
    report({rows},
           out_of_range(rows != nullptr ? Phrase("{}", rows->name) : "the number of rows",
                        spec.stated_rows(test.rows),
                        {spec.stated_rows(spec.rows.low), spec.stated_rows(spec.rows.high)}));
  }
  if (spec.square && test.rows != test.cols) {
    report({cols}, {"not-square", "the grid must be square"});
  } else if (!spec.square && !spec.cols.contains(test.cols)) {
    report({cols},
           out_of_range(cols != nullptr ? Phrase("{}", cols->name) : "the number of columns",
                        spec.stated_cols(test.cols),
                        {spec.stated_cols(spec.cols.low), spec.stated_cols(spec.cols.high)}));
  }
  if (const Index area = test.rows * test.cols; area == 1 && spec.area.low == 2) {
    report({cols}, {"single-cell", "the sides are both 1", "one must be more"});
  } else if (!spec.area.contains(area)) {
    report({cols}, out_of_range("the number of cells", area, spec.area));
  }
}

void check_settings(const Spec& spec, const Case& test, const BreachReport& report) {
  for (const Field& field : spec.fields) {
    if (!field.is_setting()) {
      continue;
    }
    const Index value = setting_of(spec, test, field);
    if (const Range limits = limits_of(spec, field, test); !limits.contains(value)) {
      report({&field}, out_of_range({"{}", field.name}, value, limits));
    } else if (field.role == Role::via && (value == 1 || value >= test.rows * test.cols)) {
      report({&field}, {"via-on-end",
                        {"{} is {}", field.name, value},
                        "it must be 0, or a cell other than the first and the last"});
    }
  }
  for (const Position at : horse_cells(spec, test)) {
    if (must_be_plain(spec, test, at)) {
      report({spec.field(Role::horse_row)},
             {"not-plain",
              {"the horse blocks {}, which must be open", write_position(spec.about, at)}});
    }
  }
}

Message not_plain(const Spec& spec, Position plain, Mark mark) {
  const Phrase cell = describe_plain_cell(spec, plain);
  if (spec.has_list()) {
    return {"not-plain",
            {"the {} {} is on {}, which must be open", spec.item,
             write_position(spec.about, mark.at), cell}};
  }
  if (spec.layout == Layout::glyph_rows) {
    const Rule rule = spec.cells.at(static_cast<std::size_t>(mark.value)).rule;
    return {"not-plain",
            {"{} is {}", cell, to_string(rule)},
            {"it must be open, as '{}' is", spec.glyphs.front()}};
  }
  return {"not-plain",
          {"{} holds {}", cell, spec.written(mark.value)},
          {"it must hold {}", spec.written(0)}};
}

/// The values that stand once, and those of the ends and the border.
void check_places(const Spec& spec, const Case& test, const BreachReport& report) {
  if (!spec.places_values()) {
    return;
  }
  std::map<int, Index> times;
  auto mark = test.marks.begin();
  for (Position at; at.row < test.rows; ++at.row) {
    for (at.col = 0; at.col < spec.width_of(at.row, test.cols); ++at.col) {
      Culprit culprit;
      int value = 0;
      if (mark != test.marks.end() && mark->at == at) {
        culprit.mark = mark - test.marks.begin();
        value = (mark++)->value;
      }
      const std::span<const int> allowed = values_allowed_at(spec, test, at);
      if (spec.stands_once(value)) {
        ++times[value];
      }
      if (!allowed.empty() ? std::ranges::count(allowed, value) == 0
                           : !spec.stands_once(value) && !spec.usual_values.contains(value)) {
        report(culprit, {"cell-value",
                         {"the cell {} cannot hold {}", write_position(spec.about, at),
                          write_value(spec, value)}});
      }
    }
  }
  for (const int value : spec.once) {
    if (times[value] != 1) {
      report({}, {"not-once",
                  {"{} cells hold {}", times[value], write_value(spec, value)},
                  "exactly one must"});
    }
  }
}

bool has_legal_marks(const Spec& spec, const Case& test) {
  if (!std::ranges::all_of(test.marks, [&](Mark mark) { return fits(spec, test, mark); })) {
    return false;
  }
  const Index cells =
      spec.layout == Layout::triangle ? test.rows * (test.rows + 1) / 2 : test.rows * test.cols;
  return spec.has_list() || (std::ranges::adjacent_find(test.marks, std::greater_equal{},
                                                        &Mark::at) == test.marks.end() &&
                             (spec.value_limits.contains(0) || std::ssize(test.marks) == cells));
}

}  // namespace

Message out_of_range(const Phrase& name, Index value, Range range) {
  Message message{"over-limit", {"{} is {}", name, value}, {"it must be {}", range.low}};
  if (range.high == problems::unbounded) {
    message.advice = {"it must be at least {}", range.low};
  } else if (range.high > range.low) {
    message.advice = {"it must be from {} to {}", range.low, range.high};
  }
  return message;
}

bool fits(const Spec& spec, const Case& test, Mark mark) {
  if (spec.layout == Layout::closed_roads) {
    const int road = mark.value & ~problems::road_reversed;
    return (road == problems::road_right || road == problems::road_down) &&
           test.contains(mark.at) && test.contains(far_end(mark));
  }
  return mark.value != 0 && spec.value_limits.contains(mark.value) && test.contains(mark.at) &&
         mark.at.col < spec.width_of(mark.at.row, test.cols);
}

bool must_be_plain(const Spec& spec, const Case& test, Position at) {
  return std::ranges::any_of(spec.plain, [&](Position plain) {
    return problems::resolve(plain, test.rows, test.cols) == at;
  });
}

std::span<const int> values_allowed_at(const Spec& spec, const Case& test, Position at) {
  const Position last{test.rows - 1, test.cols - 1};
  if (!spec.ends.empty() &&
      (spec.has_positions() ? std::ranges::count(named_cells(spec, test), at) > 0
                            : at == Position{} || at == last)) {
    return spec.ends;
  }
  const bool is_on_edge = at.row == 0 || at.col == 0 || at.row == last.row || at.col == last.col;
  return is_on_edge ? spec.border : std::span<const int>();
}

void check_limits(const Spec& spec, const Case& test, Index items, const BreachReport& report) {
  check_sizes(spec, test, report);
  check_settings(spec, test, report);
  if (test.rows <= spec.rows.high && test.cols <= spec.cols.high) {
    check_places(spec, test, report);
  }
  if (spec.has_list() && !spec.items.contains(items)) {
    report({}, out_of_range({"the number of {}s", spec.item}, items, spec.items));
  }
  std::set<Mark> seen;
  for (std::size_t index = 0; index < test.marks.size(); ++index) {
    const Mark mark = test.marks[index];
    const auto plain = std::ranges::find(spec.plain, mark.at, [&](Position each) {
      return problems::resolve(each, test.rows, test.cols);
    });
    if (plain != spec.plain.end()) {
      report({.mark = index}, not_plain(spec, *plain, mark));
    }
    if (spec.distinct_items &&
        !seen.insert({mark.at, mark.value & ~problems::road_reversed}).second) {
      report({.mark = index},
             {"repeated-item",
              {"the {} {} is listed again", spec.item, write_position(spec.about, mark.at)},
              "they must be distinct"});
    }
  }
}

std::optional<Message> check_answer(const Spec& spec, const Case& test, const Control& control) {
  if (spec.has_path && !problems::has_path(to_grid(spec, test), control)) {
    return Message{"no-path", "there is no path, but the problem promises one"};
  }
  if (!spec.max_answer) {
    return std::nullopt;
  }
  const Number answer = count(to_grid(spec, test), {.control = control}).value;
  if (answer.fraction() <= *spec.max_answer) {
    return std::nullopt;
  }
  const std::string digits = answer.to_string();
  return Message{
      "answer-too-large",
      {"the answer is {}, but the problem promises that {}",
       digits.size() > 30 ? Phrase("{} digits long", digits.size()) : Phrase("{}", digits),
       problems::describe_answer_bound(*spec.max_answer)}};
}

bool keeps_limits(const Spec& spec, const Case& test) {
  bool legal = has_legal_marks(spec, test);
  if (legal) {
    check_limits(spec, test, std::ssize(test.marks), [&](auto&&...) { legal = false; });
  }
  return legal;
}

bool is_legal(const Spec& spec, const Case& test) {
  const auto is_legal_case = [&](const Case& each) {
    return keeps_limits(spec, each) && !check_answer(spec, each, {});
  };
  return spec.cases.contains(std::ssize(test.later) + 1) && is_legal_case(test) &&
         std::ranges::all_of(test.later, is_legal_case);
}

}  // namespace pathcount::cases
