// The JSON form of a grid, versions 1 and 2. Besides RFC 8259 it takes what Python and JavaScript
// write: comments, trailing commas, single quotes, tuples and bare words.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/json_members.hpp"
#include "formats/lists/list_scanner.hpp"
#include "formats/notes.hpp"
#include "formats/readers.hpp"
#include "grid/storage.hpp"
#include "pathcount/conditions.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

std::vector<std::string_view> json_keys() {
  std::vector<std::string_view> keys{
      "map",  "rows", "cols",  "blocked", "straight", "jumps",  "row_spans", "start",
      "goal", "via",  "steps", "version", "weights",  "starts", "goals",     "reals"};
  for (const Condition& condition : all_conditions()) {
    keys.push_back(condition.name);
  }
  return keys;
}

Message unknown_key(std::string_view key) {
  const std::string typed = text::lower_case(key.substr(0, 40));
  const auto distance = [&](std::string_view known) { return text::edit_distance(typed, known); };
  const std::string_view nearest = std::ranges::min(json_keys(), {}, distance);
  Phrase advice("the keys are {}", fmt::format("{}", fmt::join(json_keys(), ", ")));
  if (2 * distance(nearest) < std::max(typed.size(), nearest.size())) {
    advice = {"did you mean \"{}\"?", nearest};
  } else if (typed == "m" || typed == "n" || typed == "puddles" || typed == "city_map") {
    advice = {"for the arguments of a judge problem, name it with {}", Setting{"problem"}};
  }
  const std::string quoted = text::quote(key);
  return {"unknown-key", {"unknown key \"{}\"", quoted.substr(1, quoted.size() - 2)}, advice};
}

/// Members may come in any order. So a first pass finds where each is, and they are then read from
/// the text in the order that a grid needs them.
struct JsonReader {
  const text::Text& source;
  const Legend& legend;
  const Control& control;
  /// The first pass reads these two, which would take as long to skip.
  std::optional<Grid> map{};
  std::optional<Grid> weights{};
  ListScanner scanner{source};
  job::Monitor monitor{control};
  std::map<std::string, std::size_t> offsets{};
  /// That of the value which is being read, for an error that comes with no place.
  std::size_t place = 0;
  Index items_seen = 0;

  Grid read() {
    try {
      find_members();
      Grid grid = sized_grid();
      add_cells(grid);
      add_ends(grid, true);
      add_ends(grid, false);
      add_steps_and_region(grid);
      add_conditions(grid);
      if (go_to("version") && take_number() == 1 && !grid.is_basic()) {
        throw InputError("json-version", "this grid has what version 1 cannot hold", "make it 2");
      }
      return grid;
    } catch (const InputError& error) {
      if (error.message().place.line != 0) {
        throw;
      }
      source.fail(place, error.message());
    }
  }

  void find_members() {
    const std::size_t object = scanner.offset();
    if (scanner.peek() != '{') {
      scanner.fail_expecting(R"(a JSON object such as {"map": ["..", ".#"]})");
    }
    for (scanner.open_list(); scanner.next_item();) {
      const std::string key = take_key();
      if (key == "weights") {
        weights = read_nested_table(scanner, Legend::of_weights(), control);
      } else if (key == "map") {
        // Rows in quotes are a map even when they hold only digits.
        const bool is_map = !legend.is_given() && ListScanner(source, place + 1).at_string();
        map = read_nested_table(scanner, (is_map ? Legend::parse("jump") : legend).with_glyphs(),
                                control);
      } else if (key != "version") {
        skip_value(scanner);
      } else if (const Index version = take_number(); version != 1 && version != 2) {
        throw InputError("json-version", "only version 1 and version 2 are known",
                         "a later pathcount may read this");
      }
    }
    if (scanner.offset() < source.content.size()) {
      scanner.fail_expecting("nothing after the object");
    }
    place = object;
  }

  /// Takes its colon too, and notes where its value is.
  std::string take_key() {
    place = scanner.offset();
    std::string key(scanner.take_word());
    if (std::ranges::count(json_keys(), key) == 0) {
      throw InputError(unknown_key(key));
    }
    if (!scanner.take(':')) {
      scanner.fail_expecting("valid JSON");
    }
    if (!offsets.emplace(key, scanner.offset()).second) {
      throw InputError("key-twice", {"the key \"{}\" is given twice", key}, "keep one");
    }
    place = scanner.offset();
    return key;
  }

  void skip_value(ListScanner& value) {
    // A listed cell is three items, which come to a node of the grid's tree and to its lists.
    constexpr double bytes_an_item = 64;
    if (++items_seen % 1024 == 0) {
      job::Budget(control).require({.bytes = bytes_an_item * static_cast<double>(items_seen)},
                                   "reading the lists", "write a grid with many rules as a map");
      monitor.report(static_cast<double>(value.offset()) /
                     static_cast<double>(source.content.size()));
    }
    if (!value.at_list()) {
      value.take_word();
      return;
    }
    if (value.depth() > 2) {
      value.fail_expecting("a number or a string");
    }
    for (value.open_list(); value.next_item();) {
      skip_value(value);
      if (value.take(':')) {
        skip_value(value);
      }
    }
  }

  /// Moves to the member's value, if there is one.
  bool go_to(const std::string& key) {
    const auto found = offsets.find(key);
    if (found != offsets.end()) {
      scanner.move_to(place = found->second);
    }
    return found != offsets.end();
  }

  [[noreturn]] void refuse_value(const Phrase& expected) {
    ListScanner value(source, place);
    skip_value(value);
    const auto found = std::string_view(source.content).substr(place, value.position() - place);
    throw InputError(
        "syntax", {"expected {}, but found {}", expected, text::quote(text::trim(found, "\"'"))});
  }

  /// A whole number loses its point, as in 2.0, and null is no value. A member of an object is one
  /// word: {"D": 2} holds "D=2".
  std::string take_word() {
    place = scanner.offset();
    if (scanner.at_list()) {
      refuse_value("a number or a word");
    }
    const bool is_bare = !scanner.at_string();
    std::string word(scanner.take_word());
    if (const auto whole = text::whole_number(word);
        is_bare && whole && !text::is_letter(word[0])) {
      word = std::to_string(*whole);
    } else if (is_bare && word == "null") {
      word = "none";
    }
    return scanner.take(':') ? word + "=" + take_word() : word;
  }

  /// Here `true` and `false` are no numbers.
  Index take_number() {
    const std::string_view word = scanner.at_list() ? "" : scanner.take_word();
    if (word.empty() || text::is_letter(word.front())) {
      refuse_value("a whole number");
    }
    const std::optional<Index> number = text::whole_number(word);
    return number ? *number : throw InputError(not_whole(word));
  }

  template <class Take>
  void take_list(const Take& take_item, const char* form = "a list in brackets") {
    if (!scanner.at_list()) {
      refuse_value(form);
    }
    monitor.check();
    const std::size_t list = place;
    for (scanner.open_list(); scanner.next_item();) {
      place = scanner.offset();
      take_item();
    }
    place = list;
  }

  template <class Take>
  void for_each_item(const std::string& key, const Take& take_item) {
    if (go_to(key)) {
      take_list(take_item);
    }
  }

  template <std::size_t Count>
  std::array<Index, Count> take_numbers(const char* form) {
    std::array<Index, Count> numbers{};
    std::size_t count = 0;
    take_list([&] { numbers.at(count++ % Count) = take_number(); }, form);
    if (count != Count) {
      refuse_value(form);
    }
    return numbers;
  }

  template <class Pair = Position>
  Pair take_pair(const char* form = "[row, col]") {
    const auto [first, second] = take_numbers<2>(form);
    return {first, second};
  }

  Grid sized_grid() {
    const std::optional<Grid>& table = map ? map : weights;
    if (!table && !(offsets.contains("rows") && offsets.contains("cols"))) {
      throw InputError("no-size", "the grid has no size",
                       R"(give "map", or both "rows" and "cols")");
    }
    const auto side = [&](const char* name, Index size) {
      const Index given = go_to(name) ? take_number() : size;
      if (table ? given != size : given < 1 || given > max_side) {
        throw InputError("bad-size", {"\"{}\" is {}", name, given},
                         table ? Phrase("make it {}, as in \"{}\"", size, map ? "map" : "weights")
                               : Phrase("make it 1 to {}", max_side));
      }
      return given;
    };
    const Index rows = side("rows", table ? table->rows() : 1);
    const Index cols = side("cols", table ? table->cols() : 1);
    Grid grid = table.value_or(Grid(rows, cols));
    if (go_to("weights")) {
      Overrides weighted;
      weighted.take_weights(*weights);
      grid.apply(weighted);
    }
    if (go_to("reals") && scanner.take_number() != 0 && grid.weights()) {
      auto reals = std::make_shared<PackedWeights>(grid.weights()->packed());
      reals->raise_scale(real_scale);
      grid.set_weights(Weights(std::move(reals)));
    }
    return grid;
  }

  void add_cells(Grid& grid) {
    const auto set = [&](Position at, Cell cell) {
      if (const Cell known = grid.cell(at); known != cell && known != Cell{}) {
        throw InputError("two-rules", {"the cell {} is given two different rules", to_string(at)},
                         "keep one");
      }
      grid.set(at, cell);
    };
    for_each_item("blocked", [&] { set(take_pair(), {Rule::blocked}); });
    for_each_item("straight", [&] { set(take_pair(), {Rule::straight}); });
    for_each_item("jumps", [&] {
      const auto [row, col, length] = take_numbers<3>("[row, col, length]");
      set({row, col}, Cell::jump_of(length));
    });
  }

  void add_ends(Grid& grid, bool is_start) {
    const std::string name = is_start ? "start" : "goal";
    std::vector<End> ends;
    const auto take_end = [&] {
      ends.push_back(scanner.at_list() ? End(take_pair()) : parse_end(take_word()));
    };
    if (go_to(name)) {
      take_end();
    } else if (!offsets.contains(name + "s")) {
      return;
    }
    for_each_item(name + "s", take_end);
    const Position marked = is_start ? grid.start() : grid.goal();
    if (marked != (is_start ? Position{} : Position{grid.rows() - 1, grid.cols() - 1}) &&
        std::ranges::find(ends, End(marked)) == ends.end()) {
      throw InputError("marked-twice",
                       {"the map marks the {} at {} already", name, to_string(marked)},
                       "give it once");
    }
    is_start ? grid.set_starts(ends) : grid.set_goals(ends);
  }

  void add_steps_and_region(Grid& grid) {
    // In row order, each one goes at the end of the grid's list.
    std::set<Position> via;
    for_each_item("via", [&] { via.insert(take_pair()); });
    std::ranges::for_each(via, [&](Position at) { grid.add_via(at); });
    if (std::vector<Step> steps; go_to("steps")) {
      if (scanner.at_list()) {
        take_list([&] { steps.push_back(take_pair<Step>("[rows, cols]")); });
      } else {
        steps = parse_steps(take_word());
      }
      grid.set_steps(steps);
    }
    if (std::vector<Span> spans; go_to("row_spans")) {
      take_list([&] { spans.push_back(take_pair<Span>("[first, last]")); });
      grid.set_row_spans(std::move(spans));
    }
  }

  void add_conditions(Grid& grid) {
    Conditions all;
    for (const Condition& condition : all_conditions()) {
      // The grid checks each one as it is added, so that an error has its place.
      if (Condition::Words words; go_to(std::string(condition.name))) {
        const auto take = [&] { words.push_back(take_word()); };
        scanner.at_list() ? take_list(take) : take();
        condition.member.read(all, words);
        grid.set_conditions(all);
      }
    }
  }
};

}  // namespace

std::optional<Index> find_json(Lines lines) {
  std::optional<Index> opened;
  for (const auto& [whole, number] : lines) {
    std::string_view line = text::trim(whole);
    if (!opened && line.starts_with('{')) {
      opened = number;
      line = text::trim(line.substr(1));
    }
    const bool is_empty = line.empty() || line.starts_with("//") || line.starts_with("/*");
    // A colon tells an object from rows in braces.
    if (const std::size_t end = line.find_first_of(":,{[}");
        opened && !is_empty && end < line.size()) {
      return line.front() == '}' || line[end] == ':' ? opened : std::nullopt;
    }
    if (!opened && !is_empty && !could_be_title(line, kind_of(Legend()))) {
      break;
    }
  }
  return opened;
}

Grid read_json(const text::Text& source, const Legend& legend, const Control& control) {
  if (legend.is_given() && !legend.has_weights() && !text::contains(source.content, "map")) {
    tell(control, {"legend-unused",
                   {"there is no \"map\" in it, so {} has no effect", Setting{"legend"}},
                   {},
                   {source.name}});
  }
  return JsonReader{source, legend, control}.read();
}

Grid read_members(Grid cells, const nlohmann::json& object) {
  try {
    return JsonReader{{.content = object.dump()}, {}, {}, std::move(cells)}.read();
  } catch (const InputError& error) {
    // Nobody has seen the text that the place is in.
    text::fail_at({}, error.message());
  }
}

}  // namespace pathcount::formats
