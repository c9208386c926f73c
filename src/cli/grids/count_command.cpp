#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/grids/grid_options.hpp"
#include "cli/terminal.hpp"
#include "cli/wording.hpp"
#include "job/budget.hpp"
#include "pathcount/count.hpp"

namespace pathcount::cli {
namespace {

void add_numbers(Json& object, Numbers numbers) {
  if (numbers.kind() == Numbers::Kind::modular) {
    object["numbers"] = "modular";
    object["modulus"] = std::to_string(numbers.modulus());
  } else {
    object["numbers"] = numbers.kind() == Numbers::Kind::exact ? "exact" : "approximate";
  }
}

struct CountCommand final : Command {
  explicit CountCommand(Cluster* its_cluster)
      : Command("count", "Print the number of paths",
                {"pathcount count --size 3x4 --block 1,1", "pathcount count map.txt --mod 1e9+7",
                 "echo '4, 3, [[2, 2]]' | pathcount count --problem school",
                 "pathcount count --size 31x31 --within 'c <= r'",
                 "pathcount count --size 51x31 --within '-75 < 3r - 5c < 75' --share lost"}),
        cluster(its_cluster) {}

  Cluster* cluster;
  const Option& share =
      add_choice("--share", "kept|lost", "The share of an open grid's paths that is kept, or lost");
  const Option& by =
      add_value("--by", "moves|turns|sum", "Print each value that some path has, and its count",
                {"moves", "turns", "sum"});
  const Option& method = add_value(
      "--method", "NAME", "Force reference, sweep, sparse, band, closed, staircase or frontier",
      {"reference", "sweep", "sparse", "band", "closed", "staircase", "frontier"});
  const Option& plan =
      add_flag("--plan", "Print the method and its estimated cost, and do not count");
  const Option& json = add_flag("--json", "Print one JSON object");
  GridOptions grid{*this, job};
  NumberOptions numbers{*this};
  JobOptions job{*this};

  [[nodiscard]] int run(const Wording& /*wording*/) const override {
    if (share) {
      require_at_most_one({share, numbers.mod, numbers.exact});
    }
    CountOptions options{.numbers = numbers.chosen_for(grid),
                         .method = method.parse(parse_method),
                         .control = job.control("counting"),
                         .explain_zero = !job.quiet || json};
    options.control.cluster = cluster;
    if (by) {
      print_by_value(options);
    } else if (plan) {
      print_plan(options);
    } else {
      print_count(options);
    }
    return 0;
  }

  [[nodiscard]] Share which_share() const { return *share == "kept" ? Share::kept : Share::lost; }

  void print_by_value(const CountOptions& options) const {
    require_at_most_one({by, share, plan});
    const By measure = by.parse(*by, parse_by);
    Json object{{"by", *by}, {"counts", Json::array()}};
    for (const auto& [value, paths] : count_by(grid.read(), measure, options)) {
      if (json) {
        object["counts"].push_back(Json::array({value.to_string(), paths.to_string()}));
      } else {
        print(value.to_string() + " " + paths.to_string() + "\n");
      }
    }
    if (json) {
      add_numbers(object, options.numbers);
      print_json(object);
    }
  }

  void print_plan(const CountOptions& options) const {
    const Grid whole = grid.read();
    const Plan chosen =
        share ? pathcount::plan(whole, which_share(), options) : pathcount::plan(whole, options);
    if (json) {
      print_json(
          {{"method", to_string(chosen.method)},
           {"seconds", chosen.seconds},
           {"bytes", std::ceil(chosen.bytes)},
           {"worst_seconds", chosen.worst_seconds},
           {"worst_bytes", std::ceil(chosen.worst_bytes)},
           {"rows", whole.rows()},
           {"cols", whole.cols()},
           {"refusal", chosen.refused ? Json(chosen.refused->text(flag_wording())) : Json()}});
      return;
    }
    print(fmt::format("method: {}\ntime: about {}\nmemory: about {}\n", to_string(chosen.method),
                      job::describe_seconds(chosen.seconds), job::describe_bytes(chosen.bytes)));
    if (chosen.worst_seconds > chosen.seconds) {
      print(fmt::format(
          "at worst: about {} and {}, if a costlier method must keep the error bound\n",
          job::describe_seconds(chosen.worst_seconds), job::describe_bytes(chosen.worst_bytes)));
    }
    if (chosen.refused) {
      print(fmt::format("refused: {}\n", chosen.refused->text(flag_wording())));
    }
  }

  [[nodiscard]] Count answer(const CountOptions& options) const {
    const ReadOptions read = grid.read_options();
    if (share) {
      return pathcount::share(grid.read(read), which_share(), options);
    }
    return grid.size ? count(grid.read(read), options) : count(grid.input(), read, options);
  }

  [[nodiscard]] Json json_of(const Count& result, Numbers chosen) const {
    Json object{{share ? "share" : "count", result.value.to_string()},
                {"rows", result.rows},
                {"cols", result.cols},
                {"method", to_string(result.method)}};
    if (share) {
      object["of"] = *share;
    } else {
      add_numbers(object, chosen);
    }
    if (result.no_path) {
      object["no_path"] = result.no_path->cause.text(flag_wording());
    }
    return object;
  }

  void print_count(const CountOptions& options) const {
    const auto began = std::chrono::steady_clock::now();
    const Count result = answer(options);
    json ? print_json(json_of(result, options.numbers)) : print(result.value.to_string() + "\n");
    flush();
    if (result.no_path) {
      job.note("no path: " + result.no_path->text(flag_wording()));
    }
    if (job.verbose) {
      const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began;
      print_note(fmt::format("{} x {} grid; method {}; instruction set {}; threads {}; time {}",
                             result.rows, result.cols, to_string(result.method),
                             result.instruction_set, result.threads,
                             job::describe_seconds(elapsed.count())));
    }
  }
};

}  // namespace

CommandPointer count_command(Cluster* cluster) { return std::make_shared<CountCommand>(cluster); }

}  // namespace pathcount::cli
