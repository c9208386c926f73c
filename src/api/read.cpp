#include "api/open_grid.hpp"
#include "formats/detect.hpp"
#include "formats/problem_format.hpp"
#include "grid/storage.hpp"
#include "pathcount/error.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount {

grid::GridOrRows open_grid(Input& input, const ReadOptions& options, const Control& control) {
  if (options.case_number && options.problem.empty()) {
    throw InputError("case-without-problem", "only a problem's input has cases",
                     {"add {}, or leave out {}", Setting{"problem"}, Setting{"case"}});
  }
  return options.problem.empty()
             ? formats::open_format(input, formats::Legend::parse(options.legend), options, control)
             : options.problem->open(input, options, control);
}

void set_option(ReadOptions& options, const Setting& setting) {
  const std::string& name = setting.name;
  std::string_view value = setting.value;
  const auto require = [&](bool holds, const Phrase& form) {
    if (!holds) {
      throw InputError("bad-option", {"{} cannot be {}", Setting{name}, text::quote(setting.value)},
                       form);
    }
  };
  if (name == "header" || name == "index") {
    require(value == "yes" || value == "no", "write yes or no");
    (name == "header" ? options.header : options.index) = value == "yes";
  } else if (name == "decimal") {
    require(value == "point" || value == "comma", "write point or comma");
    options.decimal = value == "point" ? DecimalMark::point : DecimalMark::comma;
  } else if (name == "footer") {
    options.footer = text::whole_number(value);
    require(options.footer >= 0, "write a number of lines, from 0");
  } else if (name == "threshold") {
    options.threshold = text::take_real(value);
    require(options.threshold && value.empty(), "write one such as 0.5");
  } else {
    require(name == "legend" || name == "encoding" || name == "input_format", "leave it out");
    (name == "legend" ? options.legend : (name == "encoding" ? options.encoding : options.format)) =
        value;
  }
}

Grid read_grid(Input input, const ReadOptions& options, const Control& control) {
  Grid grid = grid::load_grid(open_grid(input, options, control), control);
  grid.apply(options.overrides);
  return grid;
}

void read_weights(Input input, Overrides& onto, const ReadOptions& options,
                  const Control& control) {
  ReadOptions own = options;
  own.legend = "weights";
  own.threshold.reset();
  const Grid table = grid::load_grid(
      formats::open_format(input, formats::Legend::of_weights(), own, control), control);
  if (!table.weights()) {
    throw InputError("no-weights", "there are no weights in it", "give rows of numbers",
                     {input.name()});
  }
  onto.take_weights(table);
}

Weights read_weights(Input input, const ReadOptions& options, const Control& control) {
  const std::string name = input.name();
  Overrides table;
  read_weights(std::move(input), table, options, control);
  if (!table.masks.empty()) {
    const Mask& blocked = table.masks.front().first;
    throw InputError("bad-weight",
                     {"the blocked cell {} is not a weight",
                      to_string(grid::first_in_both(blocked, blocked).value())},
                     {"give the table as the grid, with {}", Setting{"legend", "weights"}}, {name});
  }
  return std::move(table.weights).value();
}

}  // namespace pathcount
