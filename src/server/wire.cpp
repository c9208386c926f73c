#include "server/wire.hpp"

#include <array>
#include <limits>
#include <nlohmann/json.hpp>
#include <vector>

#include "grid/rules.hpp"
#include "server/limits.hpp"

namespace pathcount::server {
namespace {

void require_kind(bool is_right, const Phrase& expected, const Json& found) {
  if (!is_right) {
    throw InputError("bad-request",
                     {"expected {}, but found this {}", expected, found.type_name()});
  }
}

template <std::size_t Count>
std::array<Index, Count> integers_of(const Json& json) {
  require_kind(json.is_array() && json.size() == Count, {"{} integers", Count}, json);
  std::array<Index, Count> integers{};
  for (std::size_t index = 0; index < Count; ++index) {
    integers[index] = integer_of(json[index]);
  }
  return integers;
}

/// Empty if the member is missing.
const Json::array_t& list_of(const Json& object, std::string_view name) {
  static const Json::array_t empty;
  const Json* list = member(object, name);
  if (list == nullptr) {
    return empty;
  }
  require_kind(list->is_array(), {"a list as '{}'", name}, *list);
  return list->get_ref<const Json::array_t&>();
}

template <class Pair>
std::vector<Pair> pairs_of(const Json& object, std::string_view name) {
  std::vector<Pair> pairs;
  for (const Json& each : list_of(object, name)) {
    const auto [first, second] = integers_of<2>(each);
    pairs.push_back({first, second});
  }
  return pairs;
}

void require_fits_page(Index rows, Index cols, std::size_t via) {
  if (rows > max_page_side || cols > max_page_side || rows * cols > max_page_cells) {
    throw LimitError(
        "too-large-for-page",
        {"a grid of {} x {} is too large for the page, which holds {} cells and {} on a side", rows,
         cols, max_page_cells, max_page_side},
        "use pathcount count or pathcount draw");
  }
  if (via > max_page_via) {
    throw LimitError("too-large-for-page", {"the page holds at most {} via cells", max_page_via},
                     "use pathcount count");
  }
}

Grid cells_of(const Json& json) {
  const Json::array_t& map = list_of(json, "map");
  if (map.empty()) {
    throw InputError("bad-request", "the grid needs a 'map' with at least one row");
  }
  const auto cols = static_cast<Index>(text_of(map.front()).size());
  require_fits_page(static_cast<Index>(map.size()), cols, list_of(json, "via").size());
  GridBuilder builder(cols);
  for (const Json& row : map) {
    builder.add_row(text_of(row));
  }
  Grid grid = std::move(builder).finish();
  for (const Json& jump : list_of(json, "jumps")) {
    const auto [row, col, length] = integers_of<3>(jump);
    grid.set({row, col}, Cell::jump_of(length));
  }
  return grid;
}

}  // namespace

Json parse_request(const std::string& body) {
  // No request nests deeper than a position in a list in the grid, or has objects in a list.
  const auto limit_nesting = [](int depth, Json::parse_event_t event, Json& /*value*/) {
    if (depth > 4 || (depth > 1 && event == Json::parse_event_t::object_start)) {
      throw InputError("bad-request", "the request is nested too deeply");
    }
    return true;
  };
  Json json = Json::parse(body, limit_nesting, false);
  if (!json.is_object()) {
    throw InputError("bad-request", "the request is not a JSON object");
  }
  return json;
}

Reply json_reply(const Json& json) {
  // Messages quote users' bytes, which need not be UTF-8.
  return {.type = "application/json",
          .body = json.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

Reply refusal(int status, const Message& message, const Wording& wording, std::string_view field) {
  Json json{{"error", message.text(wording)}, {"id", message.id}};
  if (!field.empty()) {
    json["field"] = field;
  }
  Reply reply = json_reply(json);
  reply.status = status;
  return reply;
}

const Json* member(const Json& object, std::string_view name) {
  require_kind(object.is_object(), "an object", object);
  const auto found = object.find(std::string(name));
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

const std::string& text_of(const Json& json) {
  require_kind(json.is_string(), "a string", json);
  return json.get_ref<const std::string&>();
}

Index integer_of(const Json& json) {
  const bool too_large =
      json.is_number_unsigned() && json.get<std::uint64_t>() > std::numeric_limits<Index>::max();
  require_kind(json.is_number_integer() && !too_large, "an integer below 2^63", json);
  return json.get<Index>();
}

bool flag_of(const Json& json) {
  require_kind(json.is_boolean(), "true or false", json);
  return json.get<bool>();
}

Position position_of(const Json& json) {
  const auto [row, col] = integers_of<2>(json);
  return {row, col};
}

Json json_of(Position at) { return {at.row, at.col}; }

Json json_of(const Grid& grid) {
  require_fits_page(grid.rows(), grid.cols(), grid.via().size());
  if (!grid.is_basic()) {
    throw InputError("beyond-the-page", "the page cannot show weights, several ends or conditions",
                     "use pathcount count or pathcount draw");
  }
  Json json{{"start", json_of(grid.start())}, {"goal", json_of(grid.goal())}};
  for (const char* list : {"map", "jumps", "via", "steps", "row_spans"}) {
    json[list] = Json::array();
  }
  for (Index row = 0; row < grid.rows(); ++row) {
    const Span span = grid.span(row).size() > 0 ? grid.span(row) : Span{};
    std::string glyphs(static_cast<std::size_t>(grid.cols()), '.');
    for (Index col = span.first; col <= span.last; ++col) {
      const Cell cell = grid.cell({row, col});
      if (const auto glyph = glyph_of(cell)) {
        glyphs[static_cast<std::size_t>(col)] = *glyph;
      } else {
        json["jumps"].push_back({row, col, cell.jump});
      }
    }
    json["map"].push_back(std::move(glyphs));
    if (grid.has_region()) {
      json["row_spans"].push_back({span.first, span.last});
    }
  }
  for (const Position at : grid.via()) {
    json["via"].push_back(json_of(at));
  }
  for (const Step step : grid.steps()) {
    json["steps"].push_back({step.rows, step.cols});
  }
  return json;
}

Grid grid_of(const Json& json) {
  Grid grid = cells_of(json);
  Overrides overrides{.via = pairs_of<Position>(json, "via")};
  if (const Json* start = member(json, "start")) {
    overrides.start = position_of(*start);
  }
  if (const Json* goal = member(json, "goal")) {
    overrides.goal = position_of(*goal);
  }
  if (member(json, "steps") != nullptr) {
    overrides.steps = pairs_of<Step>(json, "steps");
  }
  grid.apply(overrides);
  if (auto spans = pairs_of<Span>(json, "row_spans"); !spans.empty()) {
    grid.set_row_spans(std::move(spans));
  }
  return grid;
}

}  // namespace pathcount::server
