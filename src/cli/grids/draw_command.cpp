#include <algorithm>
#include <filesystem>
#include <memory>

#include "cli/commands.hpp"
#include "cli/grids/grid_options.hpp"
#include "pathcount/draw.hpp"
#include "pathcount/parse.hpp"
#include "pathcount/paths.hpp"
#include "platform/whole_file.hpp"
#include "text/characters.hpp"

namespace pathcount::cli {
namespace {

PictureFormat picture_format_of(const std::filesystem::path& file) {
  const std::string ending = text::lower_case(file.extension().string());
  if (ending != ".svg" && ending != ".png") {
    throw InputError("picture-name", "name the picture with -o FILE.svg or -o FILE.png");
  }
  return ending == ".svg" ? PictureFormat::svg : PictureFormat::png;
}

Index parse_filled(std::string_view text) {
  return text == "all" ? max_side
                       : static_cast<Index>(std::min<std::uint64_t>(parse_number(text), max_side));
}

struct DrawCommand final : Command {
  DrawCommand()
      : Command("draw", "Draw where the paths go, as SVG or PNG",
                {"pathcount draw --size 3x4 --block 1,1 -o paths.svg",
                 "pathcount draw --size 3x4 --block 1,1 --path RRDRD -o paths.png",
                 "pathcount draw examples/puddles.txt --worksheet --filled 5 -o sheet.svg"}) {}

  const Option& output =
      add_value("-o,--output", "FILE", "The picture to write, ending in .svg or .png");
  const Option& path = add_value("--path", "PATH", "Lay a path, such as RRDRD, over the picture");
  const Option& counts =
      add_value("--counts", "KIND", "Shade by paths through (the default), to or from each cell",
                {"through", "to", "from"});
  const Option& theme =
      add_choice("--theme", "dark|light", "dark (the default), or light for paper");
  const Option& worksheet = add_flag(
      "--worksheet", "A blank table of the paths to each cell, on white, to fill in by hand");
  const Option& filled =
      add_value("--filled", "N|all", "A worksheet whose first N cells show their number", {"all"});
  const Option& by_heading =
      add_flag("--by-heading", "Split a worksheet's counts by the direction of arrival");
  const Option& sums = add_flag("--sums", "A worksheet of best sums, under --min or --max");
  const Option& lang = add_language();
  GridOptions grid{*this, job};
  NumberOptions numbers{*this};
  JobOptions job{*this};

  [[nodiscard]] int run(const Wording& wording) const override {
    std::optional<Worksheet> sheet;
    if (worksheet || filled) {
      sheet = Worksheet{filled.parse(parse_filled).value_or(0), bool(by_heading), bool(sums)};
    } else if (by_heading || sums) {
      throw InputError("bad-usage", "only a worksheet can show sums or headings",
                       "add --worksheet");
    }
    const DrawOptions options{
        .format = picture_format_of(output.value_or("")),
        .counts = counts.parse(parse_counts).value_or(sheet ? Counts::to : Counts::through),
        .numbers = numbers.chosen_for(grid),
        .path = path.text(),
        .problem = grid.problem.value_or(""),
        .control = job.control("drawing"),
        .theme = theme.value_or(sheet ? "light" : "dark") == "light" ? Theme::light : Theme::dark,
        .worksheet = sheet,
        .wording = wording};
    if (output.names_same_file(grid.file.given) || output.names_same_file(grid.weights.given)) {
      throw InputError("picture-over-grid", "the picture would replace the grid's own file",
                       "give -o another name");
    }
    const Grid whole = grid.read();
    // Drawing would find a bad path too, but would not name the option.
    path.parse([&](std::string_view moves) { return path_stops(whole, moves); });
    platform::write_whole_file(*output, draw(whole, options));
    return 0;
  }
};

}  // namespace

CommandPointer draw_command() { return std::make_shared<DrawCommand>(); }

}  // namespace pathcount::cli
