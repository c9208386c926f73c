// What the page shows of its grid: counts, tables, the terms of a cell, and one path.
#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>

#include "pathcount/best.hpp"
#include "pathcount/count.hpp"
#include "pathcount/draw.hpp"
#include "pathcount/paths.hpp"
#include "pathcount/table.hpp"
#include "server/answers.hpp"
#include "server/limits.hpp"
#include "text/characters.hpp"

namespace pathcount::server {
namespace {

/// Runs a part of a view that counts, and gives the reason if the best paths cannot be counted,
/// or the paths are simple and so have no table.
std::optional<Message> unless_uncountable(const std::function<void()>& part) {
  try {
    part();
    return std::nullopt;
  } catch (const InputError& error) {
    if (!is_uncountable(error) && error.message().id != "no-table") {
      throw;
    }
    return Message{error.message().id, error.message().cause};
  }
}

Json total_of(const Grid& grid, const TableOptions& options, const Request& request) {
  Count total;
  const std::optional<Message> uncounted = unless_uncountable([&] {
    total =
        count(grid, {.numbers = options.numbers, .control = options.control, .explain_zero = true});
  });
  const std::optional<Message>& reason = uncounted ? uncounted : total.no_path;
  Json json{{"count", uncounted ? Json() : Json(total.value.to_string())},
            {"modulus", modulus_of(options.numbers)},
            {"no_path_reason", reason ? request.worded(*reason) : ""}};
  if (const std::optional<Keep> keep = grid.conditions().keep) {
    const std::optional<Best> found = best(grid, *keep, {.control = options.control});
    json["best"] = found ? Json(found->sum.get_str()) : Json();
  }
  return json;
}

Json shading_of(const Grid& grid, const TableOptions& options) {
  const Shading shading = shade(
      grid, {.counts = options.counts, .longest_side = max_page_side, .control = options.control});
  return {{"shades", text::base64(std::string(shading.shades.begin(), shading.shades.end()))},
          {"lowest", shading.lowest},
          {"highest", shading.highest}};
}

Window window_of(const Grid& grid, const Json& json) {
  const Window window{required_field(json, "first", position_of),
                      required_field(json, "last", position_of)};
  if (!grid.contains(window.first) || !grid.contains(window.last) || window.rows() < 1 ||
      window.cols() < 1) {
    throw InputError("bad-request",
                     "the window must run down and right between two cells of the grid");
  }
  if (window.rows() * window.cols() > max_window_cells) {
    throw LimitError("window-too-large", {"a window may hold at most {} cells", max_window_cells});
  }
  return window;
}

/// No cell on a screen has room for more than 64 bits, so longer counts travel rounded.
std::string digits_of(const Number& value) {
  const bool is_long = value.is_integer() ? mpz_sizeinbase(value.integer().get_mpz_t(), 2) > 64
                                          : value.to_string().size() > 20;
  return is_long ? value.approximation().to_string() : value.to_string();
}

std::string digits_of(const std::optional<Amount>& sum) { return sum ? sum->get_str() : ""; }

void add_digits(Json& view, const Table& values) {
  for (Index row = values.window.first.row; row <= values.window.last.row; ++row) {
    for (Index col = values.window.first.col; col <= values.window.last.col; ++col) {
      const auto entry = [&](auto... heading) {
        return values.sums ? digits_of(values.sum({row, col}, heading...))
                           : digits_of(values.at({row, col}, heading...));
      };
      view["digits"].push_back(entry());
      if (values.headings > 0) {
        Json& parts = view["parts"].emplace_back();
        for (std::size_t heading = 0; heading < values.headings; ++heading) {
          parts.push_back(entry(heading));
        }
      }
    }
  }
}

Json term_of(const Term& term, const Explanation& whole) {
  Json json{{"cell", json_of(term.cell)}, {"paths", term.paths.to_string()}};
  if (term.before && term.after) {
    json["before"] = term.before->to_string();
    json["after"] = term.after->to_string();
  }
  if (term.sum) {
    json["sum"] = term.sum->get_str();
  }
  if (whole.grid.conditions().keep) {
    json["best"] = term.is_best;
  }
  return json;
}

/// The counts are true ones even where sums were asked for.
Json sum_of(const Grid& grid, Position cell, TableOptions options) {
  options.sums = false;
  const Explanation sum = explain(grid, cell, options);
  Json json{{"cell", json_of(sum.cell)},
            {"total", sum.total.to_string()},
            {"empty_path", sum.empty_path},
            {"outgoing", sum.outgoing},
            {"terms", Json::array()}};
  for (const Term& term : sum.terms) {
    json["terms"].push_back(term_of(term, sum));
  }
  if (sum.own) {
    json["own"] = term_of(*sum.own, sum);
  }
  if (sum.sum) {
    json["sum"] = sum.sum->get_str();
  }
  return json;
}

mpz_class rank_of(const Json& json) {
  // A move adds under two digits to a count, and a path has about one move a cell at most.
  constexpr std::size_t longest = 2 * max_page_cells;
  const std::string& text = text_of(json);
  if (text.empty() || text.size() > longest ||
      text.find_first_not_of("0123456789") != std::string::npos) {
    throw InputError("bad-request", "a rank is a string of digits, below the number of paths");
  }
  return mpz_class(text, 10);
}

}  // namespace

Reply answer_view(const Request& request) {
  const Json asked = parse_request(request.body);
  const Grid grid = required_field(asked, "grid", grid_of);
  const TableOptions options{
      .counts = counts_of(asked),
      .numbers = numbers_of(asked),
      .window = field(asked, "window", [&](const Json& json) { return window_of(grid, json); }),
      .by_heading = field(asked, "by_heading", flag_of).value_or(false),
      .control = request.control,
      .sums = field(asked, "sums", flag_of).value_or(false)};
  Json view = Json::object();
  if (field(asked, "total", flag_of).value_or(true)) {
    view["total"] = total_of(grid, options, request);
  }
  if (field(asked, "shading", flag_of).value_or(false)) {
    unless_uncountable([&] { view["shading"] = shading_of(grid, options); });
  }
  if (options.window) {
    unless_uncountable([&] { add_digits(view, table(grid, options)); });
  }
  if (const auto cell = field(asked, "cell", position_of)) {
    unless_uncountable([&] { view["sum"] = sum_of(grid, *cell, options); });
  }
  return json_reply(view);
}

Reply answer_path(const Request& request) {
  const Json asked = parse_request(request.body);
  Paths paths(required_field(asked, "grid", grid_of), request.control);
  const auto rank = field(asked, "rank", rank_of);
  const auto seed = field(asked, "seed", integer_of);
  if (rank.has_value() == seed.has_value()) {
    throw InputError("bad-request", "the request needs either 'rank' or 'seed'");
  }
  const std::string path =
      rank ? paths.nth(*rank) : paths.sample(1, static_cast<std::uint64_t>(*seed)).front();
  Json stops = Json::array();
  for (const Position at : path_stops(paths.grid(), path)) {
    stops.push_back(json_of(at));
  }
  Json ranked;
  unless_uncountable([&] { ranked = (rank ? *rank : paths.rank(path)).get_str(); });
  return json_reply({{"path", path},
                     {"rank", ranked},
                     {"total", paths.total().get_str()},
                     {"stops", std::move(stops)}});
}

}  // namespace pathcount::server
