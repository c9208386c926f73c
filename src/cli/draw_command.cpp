#include <algorithm>
#include <cctype>
#include <filesystem>
#include <memory>

#include "cli/commands.hpp"
#include "cli/grid_arguments.hpp"
#include "cli/number_arguments.hpp"
#include "pathcount/draw.hpp"
#include "pathcount/paths.hpp"
#include "platform/whole_file.hpp"

namespace pathcount::cli {
namespace {

struct DrawArguments {
  GridArguments grid;
  NumberArguments numbers;
  JobArguments job;
  Text output;
  Text path;
  Text counts;
};

PictureFormat format_of(const Text& output) {
  std::string ending = std::filesystem::path(output.value_or("")).extension().string();
  std::transform(ending.begin(), ending.end(), ending.begin(),
                 [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
  if (ending != ".svg" && ending != ".png") {
    throw InputError("picture-name", "name the picture with -o FILE.svg or -o FILE.png");
  }
  return ending == ".svg" ? PictureFormat::svg : PictureFormat::png;
}

int run_draw(const DrawArguments& given) {
  const DrawOptions options{
      .format = format_of(given.output),
      .counts = parse_option("--counts", given.counts.value_or("through"), parse_counts),
      .numbers = given.numbers.numbers(given.grid.default_numbers()),
      .path = given.path,
      .problem = given.grid.problem.value_or(""),
      .control = given.job.control("drawing")};
  if (std::error_code absent;
      given.grid.file && std::filesystem::equivalent(*given.grid.file, *given.output, absent)) {
    throw InputError("picture-over-grid", "the picture would replace the grid's own file",
                     "give -o another name");
  }
  const Grid grid = given.grid.grid(given.job);
  if (given.path) {
    parse_option("--path", *given.path,
                 [&](std::string_view path) { return path_stops(grid, path); });
  }
  platform::write_whole_file(*given.output, draw(grid, options));
  return 0;
}

}  // namespace

Command draw_command() {
  const auto given = std::make_shared<DrawArguments>();
  Command command{
      .name = "draw",
      .summary = "Draw where the paths go, as SVG or PNG",
      .examples = {"pathcount draw --size 3x4 --block 1,1 -o paths.svg",
                   "pathcount draw --size 3x4 --block 1,1 --path RRDRD -o paths.png"},
      .options = {{"-o,--output", "FILE", "The picture to write, ending in .svg or .png",
                   &given->output},
                  {"--path", "PATH", "Lay a path, such as RRDRD, over the picture", &given->path},
                  {"--counts",
                   "KIND",
                   "Shade by paths through (the default), to or from each cell",
                   &given->counts,
                   {"through", "to", "from"}}},
      .run = [given] { return run_draw(*given); }};
  given->grid.add_to(command.options);
  given->numbers.add_to(command.options);
  given->job.add_to(command.options);
  return command;
}

}  // namespace pathcount::cli
