#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <random>

#include "cli/commands.hpp"
#include "cli/grids/grid_options.hpp"
#include "cli/terminal.hpp"
#include "pathcount/parse.hpp"
#include "pathcount/paths.hpp"
#include "text/json_writer.hpp"

namespace pathcount::cli {
namespace {

/// Prints paths as they come: one a line, or in a JSON object. An error before the first leaves no
/// output.
class PathPrinter {
 public:
  explicit PathPrinter(bool is_json, std::string seed = "")
      : is_json_(is_json), seed_(std::move(seed)) {}

  void add(std::string_view path) {
    is_json_ ? opened().word(path) : print(fmt::format("{}\n", path));
  }

  void finish() {
    if (is_json_) {
      opened().close();
      json_.close();
    }
  }

 private:
  text::JsonWriter& opened() {
    if (!std::exchange(is_open_, true)) {
      json_.open('{');
      if (!seed_.empty()) {
        json_.key("seed").word(seed_);
      }
      json_.key("paths").open('[');
    }
    return json_;
  }

  bool is_json_;
  std::string seed_;
  text::JsonWriter json_{print};
  bool is_open_ = false;
};

struct PathsCommand final : Command {
  PathsCommand()
      : Command("paths", "List, rank or sample the paths themselves",
                {"pathcount paths --size 3x4 --block 1,1 --list 10",
                 "pathcount paths --size 50x50 --nth 123456789012345678901234567",
                 "pathcount paths --size 3x4 --rank RRDRD",
                 "pathcount paths maze.txt --sample 5 --seed 1"}) {}

  const Option& list =
      add_value("--list", "N", "The first N paths in alphabetical order, or 'all'");
  const Option& nth = add_value("--nth", "K", "The path whose rank is K, counting from 0");
  const Option& rank = add_value("--rank", "PATH", "The rank of a path, such as RRDRD");
  const Option& sample = add_value("--sample", "N", "N paths, each drawn uniformly at random");
  const Option& seed = add_value("--seed", "S", "Make the sample repeatable");
  const Option& json = add_flag("--json", "Print one JSON object");
  GridOptions grid{*this, job};
  JobOptions job{*this};

  [[nodiscard]] Paths read_paths() const {
    Control control = job.control("finding paths");
    Grid whole = grid.read();
    if (const std::string letters = step_letters(whole);
        letters.find_first_not_of("DRUL") != std::string::npos) {
      std::string key;
      for (std::size_t index = 0; const Step step : whole.steps()) {
        key += fmt::format("{} is {},{}; ", letters[index++], step.rows, step.cols);
      }
      job.note("the letters of the steps: " + key.substr(0, key.size() - 2));
    }
    return Paths(std::move(whole), std::move(control));
  }

  void list_paths() const {
    const std::uint64_t wanted = *list == "all" ? std::numeric_limits<std::uint64_t>::max()
                                                : list.parse(*list, parse_number);
    PathCursor cursor = read_paths().list();
    PathPrinter printer{bool(json)};
    for (std::uint64_t listed = 0; listed < wanted; ++listed) {
      const std::optional<std::string> path = cursor.next();
      if (!path) {
        if (listed == 0) {
          job.note("the grid has no path; 'pathcount count' says why");
        }
        break;
      }
      printer.add(*path);
    }
    printer.finish();
  }

  void sample_paths() const {
    const std::uint64_t wanted = sample.parse(*sample, parse_number);
    const std::uint64_t used_seed = seed ? seed.parse(*seed, parse_number) : std::random_device()();
    Paths paths = read_paths();
    PathPrinter printer(bool(json), std::to_string(used_seed));
    bool noted = bool(seed);
    paths.sample(wanted, used_seed, [&](std::string_view path) {
      if (!std::exchange(noted, true)) {
        job.note(fmt::format("--seed {} repeats this sample", used_seed));
      }
      printer.add(path);
    });
    printer.finish();
  }

  void convert_rank() const {
    mpz_class place = nth.parse(parse_big_number).value_or(0);
    Paths paths = read_paths();
    std::string path = nth ? paths.nth(place) : *rank;
    if (rank) {
      place = rank.parse(path, [&](std::string_view text) { return paths.rank(text); });
      std::transform(path.begin(), path.end(), path.begin(), [](char letter) {
        return letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
      });
    }
    if (json) {
      const std::string total = paths.total().get_str();
      text::JsonWriter writer(print);
      writer.open('{');
      writer.key("path").word(path);
      writer.key("rank").word(place.get_str());
      writer.key("count").word(total);
      writer.close();
    } else {
      print((nth ? path : place.get_str()) + "\n");
    }
  }

  [[nodiscard]] int run(const Wording& /*wording*/) const override {
    require_at_most_one({list, nth, rank, sample});
    if (seed && !sample) {
      throw InputError("seed-without-sample", "--seed applies only to --sample");
    }
    if (list) {
      list_paths();
    } else if (sample) {
      sample_paths();
    } else if (nth || rank) {
      convert_rank();
    } else {
      throw InputError("which-paths",
                       "say which paths: --list N, --nth K, --rank PATH or --sample N");
    }
    return 0;
  }
};

}  // namespace

CommandPointer paths_command() { return std::make_shared<PathsCommand>(); }

}  // namespace pathcount::cli
