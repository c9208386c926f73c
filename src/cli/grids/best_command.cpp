#include <memory>
#include <nlohmann/json.hpp>
#include <span>

#include "cli/commands.hpp"
#include "cli/grids/grid_options.hpp"
#include "cli/terminal.hpp"
#include "pathcount/best.hpp"

namespace pathcount::cli {
namespace {

Json best_as_json(const std::optional<Best>& found, Keep keep, Numbers numbers) {
  Json json{
      {"sum", found ? Json(found->sum.get_str()) : Json()},
      {"count", found && found->uncounted ? Json() : Json(found ? found->count.to_string() : "0")},
      {"start", found ? Json{found->start.row, found->start.col} : Json()},
      {"path", found ? Json(found->path) : Json()},
      {"keep", to_string(keep)}};
  if (numbers.modulus() != 0) {
    json["modulus"] = std::to_string(numbers.modulus());
  }
  json["stops"] = found ? Json::array() : Json();
  for (const Position at : found ? std::span(found->stops) : std::span<const Position>()) {
    json["stops"].push_back({at.row, at.col});
  }
  return json;
}

struct BestCommand final : Command {
  BestCommand()
      : Command("best", "Print the least or greatest sum of a path",
                {"pathcount best examples/tolls.txt --legend weights --min",
                 "pathcount best examples/city.txt --steps four --min --json"}) {}

  const Option& json =
      add_flag("--json", "Print one JSON object, with the count and the first best path");
  GridOptions grid{*this, job};
  NumberOptions numbers{*this};
  JobOptions job{*this};

  [[nodiscard]] int run(const Wording& /*wording*/) const override {
    const Numbers chosen = numbers.chosen_for(grid);
    const BestOptions options{.count = json ? std::optional(chosen) : std::nullopt,
                              .path = bool(json),
                              .control = job.control("finding the best sum")};
    const ReadOptions read = grid.read_options();
    std::optional<Keep> keep = read.overrides.conditions.keep;
    std::optional<Best> found;
    if (keep && !grid.size) {
      found = best(grid.input(), read, *keep, options);
    } else {
      const Grid whole = grid.read(read);
      keep = whole.conditions().keep;
      if (!keep) {
        throw InputError("best-without-keep", "say which sum is best", "add --min or --max");
      }
      found = best(whole, *keep, options);
    }
    if (json) {
      print_json(best_as_json(found, *keep, chosen));
    } else {
      print((found ? found->sum.get_str() : "none") + "\n");
    }
    return 0;
  }
};

}  // namespace

CommandPointer best_command() { return std::make_shared<BestCommand>(); }

}  // namespace pathcount::cli
