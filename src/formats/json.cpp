// The JSON form of a grid. It is walked with ListScanner and not built as a document, so that every
// error has a line and column and a large map costs no more than its text.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "formats/characters.hpp"
#include "formats/fields.hpp"
#include "formats/glyph_rows.hpp"
#include "formats/nested_table.hpp"
#include "formats/readers.hpp"
#include "pathcount/error.hpp"

namespace pathcount::formats {
namespace {

constexpr auto keys =
    std::to_array<std::string_view>({"map", "rows", "cols", "blocked", "straight", "jumps",
                                     "row_spans", "start", "goal", "via", "steps", "version"});

std::string unknown_key(std::string_view key) {
  const std::string typed = lower_case(key.substr(0, 40));
  const std::string_view nearest = *std::min_element(
      keys.begin(), keys.end(), [&](std::string_view left, std::string_view right) {
        return edit_distance(typed, left) < edit_distance(typed, right);
      });
  std::string advice = "the keys are";
  for (const std::string_view each : keys) {
    advice += fmt::format("{} {}", each == keys.front() ? "" : ",", each);
  }
  if (2 * edit_distance(typed, nearest) < std::max(typed.size(), nearest.size())) {
    advice = fmt::format("did you mean \"{}\"?", nearest);
  } else if (typed == "m" || typed == "n" || typed == "puddles" || typed == "city_map") {
    advice = "for the arguments of a judge problem, name it with --problem";
  }
  const std::string quoted = quote(key);
  return fmt::format("unknown key \"{}\"; {}", quoted.substr(1, quoted.size() - 2), advice);
}

/// Up to three numbers in brackets.
struct Tuple {
  std::size_t offset = 0;
  std::array<Index, 3> numbers{};
  [[nodiscard]] Position position() const { return {numbers[0], numbers[1]}; }
};

struct Entry {
  std::size_t offset = 0;
  std::vector<Tuple> tuples;
};

class JsonReader {
 public:
  JsonReader(const Text& text, const Legend& legend, const Control& control)
      : text_(&text),
        scanner_(text),
        legend_(legend.with_glyphs()),
        control_(&control),
        budget_(control),
        monitor_(control) {}

  Grid read() && {
    const std::size_t first = scanner_.offset();
    if (scanner_.peek() != '{') {
      scanner_.fail_expecting(R"(a JSON object such as {"map": ["..", ".#"]})");
    }
    for (scanner_.open_list(); scanner_.next_item();) {
      take_member();
    }
    if (scanner_.offset() != text_->content.size()) {
      scanner_.fail_expecting("nothing after the object");
    }
    if (!map_ && !(entries_.contains("rows") && entries_.contains("cols"))) {
      text_->fail(first, R"(the grid has no size; give "map", or both "rows" and "cols")");
    }
    return build();
  }

 private:
  void take_member() {
    const std::size_t offset = scanner_.offset();
    const std::string key(scanner_.take_word());
    if (std::find(keys.begin(), keys.end(), key) == keys.end()) {
      text_->fail(offset, unknown_key(key));
    }
    if (entries_.contains(key)) {
      text_->fail(offset, fmt::format("the key \"{}\" is given twice; keep one", key));
    }
    if (!scanner_.take(':')) {
      scanner_.fail_expecting("a colon after the key");
    }
    Entry& entry = entries_[key] = {.offset = scanner_.offset()};
    if (key == "map") {
      // Rows in quotes are a map even when they hold only digits.
      ListScanner probe = scanner_;
      probe.open_list();
      const bool is_map = !legend_.is_given() && probe.at_string();
      map_ = read_nested_table(scanner_, is_map ? Legend::parse("jump").with_glyphs() : legend_,
                               *control_);
    } else if (key == "rows" || key == "cols" || key == "version") {
      entry.tuples.push_back({entry.offset, {take_number()}});
      if (key == "version" && entry.tuples[0].numbers[0] != 1) {
        text_->fail(entry.offset, "only version 1 is known; a later pathcount may read this");
      }
    } else if (key == "start" || key == "goal") {
      entry.tuples.push_back(take_tuple(key));
    } else {
      for (scanner_.open_list(); scanner_.next_item();) {
        entry.tuples.push_back(take_tuple(key));
      }
    }
  }

  Index take_number() {
    if (is_letter(scanner_.peek())) {
      scanner_.fail_expecting("a whole number");
    }
    return scanner_.take_number();
  }

  Tuple take_tuple(std::string_view key) {
    const std::size_t size = key == "jumps" ? 3 : 2;
    const std::string_view form = key == "jumps"       ? "[row, col, length]"
                                  : key == "row_spans" ? "[first, last]"
                                                       : "[row, col]";
    if (!scanner_.at_list()) {
      scanner_.fail_expecting(fmt::format("{} in \"{}\"", form, key));
    }
    Tuple tuple{.offset = scanner_.offset()};
    std::size_t count = 0;
    for (scanner_.open_list(); scanner_.next_item(); ++count) {
      tuple.numbers.at(std::min(count, size - 1)) = take_number();
    }
    if (count != size) {
      text_->fail(tuple.offset, fmt::format("this entry of \"{}\" has {}; write {}", key,
                                            counted(static_cast<Index>(count), "number"), form));
    }
    // The tuple, and the cell in the grid and in the search for two rules on one cell.
    constexpr double bytes_each = 220;
    budget_.require({.bytes = bytes_each * static_cast<double>(++tuples_)}, "reading the lists",
                    "write a grid with many rules as a map");
    monitor_.report(static_cast<double>(tuple.offset) / static_cast<double>(text_->content.size()));
    return tuple;
  }

  /// Gives an error of the Grid its place in the text.
  template <class Change>
  void at(std::size_t offset, const Change& change) const {
    try {
      change();
    } catch (const InputError& error) {
      text_->fail(offset, error.what());
    }
  }

  template <class Change>
  void for_each(const std::string& key, const Change& change) const {
    if (const auto entry = entries_.find(key); entry != entries_.end()) {
      for (const Tuple& tuple : entry->second.tuples) {
        at(tuple.offset, [&] { change(tuple); });
      }
    }
  }

  /// For a key whose tuples make one list of `Item`.
  template <class Item, class Change>
  void with_list(const std::string& key, const Change& change) const {
    if (const auto entry = entries_.find(key); entry != entries_.end()) {
      std::vector<Item> list;
      for_each(key, [&](Tuple tuple) { list.push_back({tuple.numbers[0], tuple.numbers[1]}); });
      at(entry->second.offset, [&] { change(std::move(list)); });
    }
  }

  [[nodiscard]] Index side(const std::string& key, Index of_map) const {
    Index side = of_map;
    for_each(key, [&](Tuple tuple) {
      side = tuple.numbers[0];
      if (side < 1 || side > max_side || (map_ && side != of_map)) {
        throw InputError(fmt::format(
            "\"{}\" is {}; make it {}", key, side,
            map_ ? fmt::format("{}, as in \"map\"", of_map) : fmt::format("1 to {}", max_side)));
      }
    });
    return side;
  }

  [[nodiscard]] Grid build() const {
    const Grid sized(side("rows", map_ ? map_->rows() : 1), side("cols", map_ ? map_->cols() : 1));
    Grid grid = map_.value_or(sized);
    std::set<Position> given;
    const auto set = [&](Position position, Cell cell) {
      const Cell known = grid.cell(position);
      if (known != cell && (known != Cell{} || given.contains(position))) {
        throw InputError(fmt::format("the cell {} is given two different rules; keep one",
                                     pathcount::to_string(position)));
      }
      given.insert(position);
      grid.set(position, cell);
    };
    for_each("blocked", [&](Tuple tuple) { set(tuple.position(), {Rule::blocked}); });
    for_each("straight", [&](Tuple tuple) { set(tuple.position(), {Rule::straight}); });
    for_each("jumps", [&](Tuple tuple) { set(tuple.position(), Cell::jump_of(tuple.numbers[2])); });
    for_each("start", [&](Tuple tuple) {
      require_unmarked("start", grid.start(), sized.start(), tuple.position());
      grid.set_start(tuple.position());
    });
    for_each("goal", [&](Tuple tuple) {
      require_unmarked("goal", grid.goal(), sized.goal(), tuple.position());
      grid.set_goal(tuple.position());
    });
    // In row order, each one goes at the end of the grid's list.
    with_list<Position>("via", [&](std::vector<Position> via) {
      std::sort(via.begin(), via.end());
      std::for_each(via.begin(), via.end(), [&](Position stop) { grid.add_via(stop); });
    });
    with_list<Step>("steps", [&](std::vector<Step> steps) { grid.set_steps(std::move(steps)); });
    with_list<Span>("row_spans",
                    [&](std::vector<Span> all) { grid.set_row_spans(std::move(all)); });
    return grid;
  }

  static void require_unmarked(std::string_view end, Position in_map, Position corner,
                               Position given) {
    if (in_map != corner && in_map != given) {
      throw InputError(fmt::format("the map marks the {} at {} already; give it once", end,
                                   pathcount::to_string(in_map)));
    }
  }

  const Text* text_;
  ListScanner scanner_;
  Legend legend_;
  const Control* control_;
  job::Budget budget_;
  job::Monitor monitor_;
  std::size_t tuples_ = 0;
  std::map<std::string, Entry> entries_;
  std::optional<Grid> map_;
};

}  // namespace

std::optional<Index> find_json(const Sample& sample) {
  std::optional<Index> opened;
  for (Index number = sample.first_line; const std::string& text : sample.lines) {
    std::string_view line = trim(text);
    if (!opened && line.starts_with('{')) {
      opened = number;
      line = trim(line.substr(1));
    }
    const bool is_comment = line.starts_with("//") || line.starts_with("/*");
    if (opened && !line.empty() && !is_comment) {
      // A colon tells an object from rows in braces.
      const std::size_t end = line.find_first_of(":,{[}");
      return line.front() == '}' || (end != std::string_view::npos && line[end] == ':')
                 ? opened
                 : std::nullopt;
    }
    if (!line.empty() && !is_comment && !could_be_title(line, Legend())) {
      break;
    }
    ++number;
  }
  return opened;
}

Grid read_json(const Text& text, const Legend& legend, const ReadOptions& options,
               const Control& control) {
  if (legend.is_given() && text.content.find("map") == std::string::npos) {
    tell(options, text.name, "there is no \"map\" in it, so --legend has no effect");
  }
  return JsonReader(text, legend, control).read();
}

}  // namespace pathcount::formats
