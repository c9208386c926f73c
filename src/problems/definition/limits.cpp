// The section [limits] of a problem's file.
#include <algorithm>
#include <array>
#include <cmath>

#include "grid/moves.hpp"
#include "pathcount/parse.hpp"
#include "problems/case.hpp"
#include "problems/definition/sections.hpp"

namespace pathcount::problems {
namespace {

constexpr auto limit_keys =
    std::to_array<std::string_view>({"rows", "columns", "cells", "values", "distinct", "open",
                                     "answer", "ends", "border", "has_path"});

void read_size_limits(const Entry& input, const Entry& limits, Spec& spec) {
  const auto read = [&](Role role, std::string_view unnamed, Index extra, Range& sides) {
    const Field* field = spec.field(role);
    if (field != nullptr || !input.find(unnamed)) {
      const Range stated = limits.require(field != nullptr ? field->name : unnamed, "[1, 100]")
                               .range({1 - extra, max_side - extra});
      sides = {stated.low + extra, stated.high + extra};
    }
  };
  read(Role::rows, "rows", -spec.stated_rows(0), spec.rows);
  if (spec.square) {
    spec.cols = spec.rows;
  } else {
    read(Role::cols, "columns", -spec.stated_cols(0), spec.cols);
  }
  if (const auto area = limits.find("cells")) {
    spec.area = area->range({1, unbounded});
    if (spec.area.high < spec.rows.low * spec.cols.low ||
        spec.area.low > spec.rows.high * spec.cols.high) {
      area->fail("no grid with these sides has that many cells", "widen one of the limits");
    }
  }
}

}  // namespace

void read_limits(const Entry& file, const Entry& input, const std::string& table_name, Spec& spec) {
  if (!file.find("limits")) {
    file.fail("the section [limits] is missing", "add it, with lines such as N = [1, 100]");
  }
  std::vector<std::string_view> keys(limit_keys.begin(), limit_keys.end());
  for (const Field& field : spec.fields) {
    keys.push_back(field.name);
  }
  keys.push_back(spec.call ? table_name : spec.cases_name);
  std::erase(keys, "");
  const Entry limits = file.section("limits", keys);
  read_size_limits(input, limits, spec);
  for (Field& field : spec.fields) {
    if (field.is_setting() && field.inside == nullptr) {
      field.limits = limits.require(field.name, "[1, 9]").range(field.meaningful(unbounded));
    }
  }
  if (spec.has_list()) {
    const std::string& name = spec.call ? table_name : spec.field(Role::list_length)->name;
    spec.items = limits.require(name, "[0, 10]").range({0, max_side});
    spec.distinct_items = limits.flag("distinct");
  }
  if (!spec.cases_name.empty()) {
    spec.cases = limits.require(spec.cases_name, "[1, 10]").range({1, unbounded});
  }
  read_cell_limits(input, limits, spec);
  spec.has_path = limits.flag("has_path") && spec.has_rules();
  if (const auto answer = limits.find("answer")) {
    const std::string text =
        answer->is_text() ? answer->text() : std::to_string(answer->integer({1, unbounded}));
    spec.max_answer = answer->placed([&] { return parse_big_number(text); });
    if (spec.outputs != std::vector{Output::count} || spec.about.numbers.modulus() != 0) {
      answer->fail("only an exact count can have a bound", "remove this line");
    }
  }
}

void check_paths(const Spec& spec) {
  constexpr Index most_weights = 100'000;
  Grid smallest(spec.rows.low, spec.cols.low);
  apply_rules(spec, smallest);
  // On one cell no step can return.
  smallest = Grid(spec.rows.nearest(3), spec.cols.nearest(3));
  apply_rules(spec, smallest);
  if (spec.has_weights() && smallest.rows() * smallest.cols() > most_weights) {
    return;
  }
  if (spec.has_weights()) {
    // The weight that most favours going round a loop.
    const Index extreme =
        spec.conditions.keep == Keep::max ? spec.value_limits.high : spec.value_limits.low;
    const Index weight = spec.cell_weights.empty() ? extreme
                                                   : (spec.conditions.keep == Keep::max
                                                          ? std::ranges::max(spec.cell_weights)
                                                          : spec.cell_weights[0]);
    const std::vector row(static_cast<std::size_t>(smallest.cols()), weight);
    smallest.set_weights(Weights(std::vector(static_cast<std::size_t>(smallest.rows()), row)));
  }
  try {
    // Only words to avoid could keep such paths finite on every input.
    const grid::Moves moves(smallest, {.counts_paths = false});
    if (moves.flow() == grid::Flow::searched && std::isinf(moves.most_moves()) &&
        spec.conditions.avoid.empty()) {
      throw grid::endless_paths(spec.conditions);
    }
  } catch (const Error& error) {
    // The library's advice names options, where a file has keys.
    throw InputError("problem-file", error.message().cause,
                     error.message().id.starts_with("endless")
                         ? Phrase(R"(give an order, or print "min" with positive weights)")
                         : Phrase("correct this section, or the cells"));
  }
}

}  // namespace pathcount::problems
