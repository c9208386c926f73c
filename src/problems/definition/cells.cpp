// The parts of a problem's file that describe cells: what they hold, and where they are.
#include <algorithm>

#include "problems/definition/sections.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::problems {
namespace {

Cell cell_of(const Entry& entry) {
  const std::string_view name = entry.text();
  if (name.starts_with("jump ")) {
    if (const auto length = text::whole_number(name.substr(5))) {
      return entry.placed([&] { return Cell::jump_of(*length); });
    }
  }
  for (const Rule rule : {Rule::open, Rule::blocked, Rule::straight, Rule::dead_end,
                          Rule::right_only, Rule::down_only}) {
    if (name == to_string(rule)) {
      return {rule};
    }
  }
  entry.fail({"{} is not a kind of cell", text::quote(name)},
             "choose from open, blocked, straight, jump N, dead end, right only and down only, or "
             "give a weight without quotes");
}

void read_kinds(const Entry& cells, Spec& spec) {
  const std::vector<Entry> kinds = cells.items();
  const bool weighs = std::ranges::any_of(kinds, &Entry::is_integer);
  for (const Entry& kind : kinds) {
    spec.cells.push_back(kind.is_integer() ? Cell{} : cell_of(kind));
    if (weighs) {
      spec.cell_weights.push_back(kind.is_integer() ? kind.integer({-max_side, max_side}) : 0);
    }
  }
}

/// Spaces, quotes and separators may come between the cells of a pasted row.
bool is_glyph(char glyph) {
  return glyph > ' ' && glyph <= '~' &&
         std::string_view(",;\"'\\`~|").find(glyph) == std::string_view::npos;
}

void read_glyphs(const Entry& input, Spec& spec) {
  const Entry glyphs = input.require("glyphs", "\".#\"");
  spec.glyphs = glyphs.text();
  if (spec.cells.empty()) {
    spec.cells.resize(std::max<std::size_t>(spec.glyphs.size(), 1));
  }
  if (spec.glyphs.size() != spec.cells.size()) {
    glyphs.fail({"the glyphs do not match the {} kinds of cell", spec.cells.size()},
                "give one ASCII character for each, in the same order");
  }
  std::string taken;
  const auto take = [&](const Entry& entry, char glyph) {
    if (!is_glyph(glyph) || taken.find(glyph) != std::string::npos) {
      entry.fail({"{} cannot be a glyph here", text::quote({&glyph, 1})},
                 "use distinct characters that are no spaces, quotes or separators");
    }
    taken += glyph;
    return glyph;
  };
  for (const char glyph : spec.glyphs) {
    take(glyphs, glyph);
  }
  for (const bool is_start : {true, false}) {
    if (const auto end = input.find(is_start ? "start_glyph" : "goal_glyph")) {
      if (end->text().size() != 1) {
        end->fail({"{} is not one character", end->key()}, "write one such as \"S\"");
      }
      (is_start ? spec.start_glyph : spec.goal_glyph) = take(*end, end->text().front());
    }
  }
}

/// "R,C", where either may be negative.
Position position_of(const Entry& entry) {
  const std::string_view text = entry.text();
  const std::size_t comma = std::min(text.find(','), text.size());
  const auto row = text::whole_number(text::trim(text.substr(0, comma)));
  const auto col = text::whole_number(text::trim(text.substr(comma), ", "));
  const Range allowed{-max_side, max_side};
  if (!row || !col || !allowed.contains(*row) || !allowed.contains(*col)) {
    entry.fail({"{} is not a row and a column", text::quote(text)}, "write one such as \"0,1\"");
  }
  return {*row, *col};
}

Position single_cell(const Entry& entry, const End& end) {
  if (!std::holds_alternative<Position>(end)) {
    entry.fail("that end is a whole side, not one cell", "remove this, or give the end a position");
  }
  return std::get<Position>(end);
}

void add_plain(const Entry& entry, Position at, Spec& spec) {
  const Position resolved = resolve(at, spec.rows.low, spec.cols.low);
  if (!Grid(spec.rows.low, spec.cols.low).contains(resolved) || !spec.value_limits.contains(0) ||
      spec.values == Values::weights) {
    entry.fail("this cell cannot be promised open in every input",
               "name a cell of the smallest grid, in a problem whose cells have rules");
  }
  if (std::ranges::count(spec.plain, at) == 0) {
    spec.plain.push_back(at);
  }
}

/// A string of glyphs, or a list of numbers.
std::vector<int> values_in(const std::optional<Entry>& entry, const Spec& spec, Range allowed) {
  std::vector<int> values;
  if (!entry) {
    return values;
  }
  if (!spec.has_rows()) {
    entry->fail("this layout has no values in its cells", "remove this line");
  }
  if (spec.layout != Layout::glyph_rows) {
    for (const Entry& item : entry->items()) {
      values.push_back(spec.meant(
          item.integer({allowed.low + spec.first_number, allowed.high + spec.first_number})));
    }
    return values;
  }
  for (const char glyph : entry->text()) {
    if (spec.glyphs.find(glyph) == std::string::npos) {
      entry->fail({"{} is not a cell", text::quote({&glyph, 1})},
                  {"write one of {}", text::quote(spec.glyphs)});
    }
    values.push_back(static_cast<int>(spec.glyphs.find(glyph)));
  }
  return values;
}

/// An end that is one glyph or number is the cell which holds it.
std::optional<int> value_of_end(const std::optional<Entry>& end, const Spec& spec) {
  if (!end || (!end->is_integer() && (!end->is_text() || end->text().size() != 1))) {
    return std::nullopt;
  }
  if (spec.values != Values::kinds) {
    end->fail("only a kind of cell can mark an end", "list the kinds as cells in [input]");
  }
  return values_in(end, spec, {0, std::ssize(spec.cells) - 1}).front();
}

/// Everything else takes the value 0 for a common open cell, so the first such kind trades places
/// with it.
void put_open_first(const Entry& input, const Entry& paths, Spec& spec) {
  std::vector<int> rare = values_in(input.find("once"), spec, {0, std::ssize(spec.cells) - 1});
  for (const char* end : {"start", "goal"}) {
    rare.push_back(value_of_end(paths.find(end), spec).value_or(-1));
  }
  std::size_t open = 0;
  while (open < spec.cells.size() &&
         (spec.cells[open] != Cell{} || std::ranges::count(rare, static_cast<int>(open)) > 0)) {
    ++open;
  }
  if (open == spec.cells.size()) {
    input.require("cells", "")
        .fail("no kind of cell is open", R"(add "open" or a weight to the list)");
  }
  std::swap(spec.cells[0], spec.cells[open]);
  if (!spec.cell_weights.empty()) {
    std::swap(spec.cell_weights[0], spec.cell_weights[open]);
  }
  if (spec.layout == Layout::glyph_rows) {
    std::swap(spec.glyphs[0], spec.glyphs[open]);
  } else {
    spec.open_number = static_cast<int>(open);
  }
}

/// Which values stand once, and which may stand on the ends and the border.
void read_places(const Entry& input, const Entry& limits, Spec& spec) {
  Range& usual = spec.usual_values = spec.value_limits;
  spec.once = values_in(input.find("once"), spec,
                        spec.values == Values::weights ? Range{-max_side, max_side} : usual);
  for (const std::optional<int> end : {spec.start_value, spec.goal_value}) {
    spec.once.insert(spec.once.end(), end && !spec.stands_once(*end) ? 1 : 0, end.value_or(0));
  }
  for (const int value : spec.once) {
    spec.value_limits = {std::min<Index>(spec.value_limits.low, value),
                         std::max<Index>(spec.value_limits.high, value)};
    while (spec.stands_once(static_cast<int>(usual.low)) && usual.low <= usual.high) {
      ++usual.low;
    }
    while (spec.stands_once(static_cast<int>(usual.high)) && usual.low <= usual.high) {
      --usual.high;
    }
    if (usual.low > usual.high || std::ranges::count(spec.once, value) > 1) {
      input.fail("these values cannot each stand once",
                 "list each of them once, and leave one for the other cells");
    }
  }
  spec.ends = values_in(limits.find("ends"), spec, usual);
  spec.border = values_in(limits.find("border"), spec, usual);
}

void promise_open(const Entry& cell, Spec& spec) {
  const bool is_end = cell.text() == "start" || cell.text() == "goal";
  const bool is_start = cell.text() == "start";
  if (is_end && spec.field(is_start ? Role::start_row : Role::goal_row) != nullptr) {
    if (!spec.has_rows() || spec.values != Values::kinds) {
      cell.fail("this cell cannot be promised open in every input", "remove this line");
    }
    spec.ends = {0};
  } else if (!is_end || !(is_start ? spec.start_value : spec.goal_value)) {
    add_plain(cell,
              is_end ? single_cell(cell, is_start ? spec.start : spec.goal) : position_of(cell),
              spec);
  }
}

}  // namespace

void read_cells(const Entry& input, const Entry& paths, Spec& spec) {
  if (!spec.has_rows()) {
    input.forbid("cells", "this layout has no values in its cells");
    spec.cells = {{}};
    if (spec.layout == Layout::listed_cells) {
      spec.cells.push_back({Rule::blocked});
    } else if (spec.layout == Layout::closed_roads) {
      spec.cells = {{}, {Rule::down_only}, {Rule::right_only}, {Rule::dead_end}};
    }
    return;
  }
  if (!spec.has_rules() && !input.find("cells")) {
    if (spec.layout == Layout::glyph_rows) {
      read_glyphs(input, spec);
    } else {
      spec.values = Values::weights;
    }
    return;
  }
  const Entry cells = input.require("cells", R"(["open", "blocked"])");
  if (cells.is_text() && spec.layout != Layout::glyph_rows) {
    spec.values = cells.choice({"jumps", "weights"}) == 0 ? Values::jumps : Values::weights;
    return;
  }
  read_kinds(cells, spec);
  if (spec.layout == Layout::glyph_rows) {
    read_glyphs(input, spec);
  } else if (const auto first = input.find("first_cell")) {
    spec.first_number = static_cast<int>(first->integer({-1000, 1000}));
  }
  put_open_first(input, paths, spec);
}

void read_end(const Entry& entry, const Spec& spec, End& end, std::optional<int>& value) {
  value = value_of_end(entry, spec);
  if (!value) {
    end = text::contains(entry.text(), ",")
              ? End(position_of(entry))
              : static_cast<Side>(entry.choice({"top", "bottom", "left", "right", "any"}));
  }
}

void read_cell_limits(const Entry& input, const Entry& limits, Spec& spec) {
  if (spec.values != Values::kinds || !spec.glyphs.empty()) {
    input.forbid("first_cell", "only numbered kinds of cell have a first number");
  }
  if (spec.values == Values::kinds) {
    limits.forbid("values", "the kinds of cell already limit the values");
    spec.value_limits = {0, std::ssize(spec.cells) - 1};
  } else {
    // Each length of jump gets an entry in Spec::cells.
    constexpr Index longest_jump = 10'000;
    spec.value_limits =
        limits.require("values", "[0, 9]")
            .range(spec.has_jumps() ? Range{0, longest_jump} : Range{-max_side, max_side});
  }
  for (Index length = 0; spec.has_jumps() && length <= spec.value_limits.high; ++length) {
    spec.cells.push_back(Cell::jump_of(length));
  }
  read_places(input, limits, spec);
  for (const Entry& cell : limits.items_of("open")) {
    promise_open(cell, spec);
  }
  for (const bool is_start : {true, false}) {
    if ((is_start ? spec.start_glyph : spec.goal_glyph) != 0) {
      const Entry glyph = *input.find(is_start ? "start_glyph" : "goal_glyph");
      add_plain(glyph, single_cell(glyph, is_start ? spec.start : spec.goal), spec);
    }
  }
}

}  // namespace pathcount::problems
