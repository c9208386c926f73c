#include "cli/grids/grid_options.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "cli/terminal.hpp"
#include "cli/wording.hpp"
#include "pathcount/parse.hpp"

namespace pathcount::cli {
namespace {

std::pair<Position, Cell> parse_jump(std::string_view text) {
  const std::vector<Index> numbers = parse_numbers(text, 3);
  return {{numbers[0], numbers[1]}, Cell::jump_of(numbers[2])};
}

void echo(const GridOptions& grid, const Option& option, const std::string& value, Position at) {
  if (grid.problem) {
    const Problem& problem = find_problem(*grid.problem);
    grid.job.note(fmt::format("{} {} is row {}, column {}, counted from 0; in {} that is {}",
                              option.name(), value, at.row, at.col, problem.name,
                              describe_position(problem, at)));
  }
}

std::vector<End> ends_of(const GridOptions& grid, const Option& option) {
  std::vector<End> ends;
  for (const std::string& value : option.given) {
    ends.push_back(option.parse(value, parse_end));
    if (const auto* at = std::get_if<Position>(&ends.back())) {
      echo(grid, option, value, *at);
    }
  }
  return ends;
}

/// `--header`, `--index` and `--footer` are taken from `options` if the weights need them, or are
/// the only file. Otherwise they are left for the grid's file.
void lay_weights(const GridOptions& grid, ReadOptions& options, Overrides& onto) {
  const auto read = [&](const ReadOptions& with) {
    read_weights(input_named(*grid.weights), onto, with, grid.job.control("reading"));
  };
  const ReadOptions shared{.encoding = options.encoding, .decimal = options.decimal};
  if (!grid.size) {
    try {
      read(shared);
      return;
    } catch (const InputError&) {
      // A pipe cannot be read again.
      if (!(options.header || options.index || options.footer) ||
          !std::filesystem::is_regular_file(*grid.weights)) {
        throw;
      }
    }
  }
  read(std::exchange(options, shared));
}

Overrides overrides_of(const GridOptions& grid) {
  Overrides overrides{.starts = ends_of(grid, grid.starts), .goals = ends_of(grid, grid.goals)};
  grid.conditions.lay_on(overrides);
  overrides.steps = grid.steps.parse(parse_steps);
  for (const std::string& value : grid.blocks.given) {
    overrides.cells.emplace_back(grid.position(grid.blocks, value), Cell{Rule::blocked});
  }
  for (const std::string& value : grid.straights.given) {
    overrides.cells.emplace_back(grid.position(grid.straights, value), Cell{Rule::straight});
  }
  for (const std::string& value : grid.jumps.given) {
    overrides.cells.push_back(grid.jumps.parse(value, parse_jump));
    echo(grid, grid.jumps, value, overrides.cells.back().first);
  }
  for (const std::string& value : grid.via.given) {
    overrides.via.push_back(grid.position(grid.via, value));
  }
  for (const std::string& value : grid.within.given) {
    for (const Inequality inequality : grid.within.parse(value, parse_inequality)) {
      overrides.within.push_back(inequality);
    }
  }
  return overrides;
}

}  // namespace

ConditionOptions::ConditionOptions(OptionGroup& whole)
    : OptionGroup(whole, "Paths (the value none lifts a file's condition)") {
  for (const Condition& condition : all_conditions()) {
    const std::string flag = flag_wording().setting({std::string(condition.name)});
    const std::string help(condition.help);
    const std::string form(condition.form);
    std::vector<Spelling>& spellings = spellings_.emplace_back();
    if (condition.member.type == Condition::Type::flag) {
      spellings = {{&add_flag(flag, help), "true"},
                   {&add_flag("--no" + flag.substr(1), "Lift a file's " + flag), "none"}};
    } else if (condition.member.is_list()) {
      spellings = {{&add_list(flag, form, help + "; may be repeated"), ""}};
    } else {
      spellings = {{&add_value(flag, form, help, condition.choices()), ""}};
    }
    for (const std::string& word : condition.choices()) {
      spellings.emplace_back(&add_flag("--" + word, fmt::format("Short for {} {}", flag, word)),
                             word);
    }
  }
}

void ConditionOptions::lay_on(Overrides& overrides) const {
  for (std::size_t row = 0; row < spellings_.size(); ++row) {
    std::vector<Rival> rivals;
    Texts words;
    for (const auto& [option, word] : spellings_[row]) {
      rivals.emplace_back(*option);
      if (*option) {
        words = word.empty() ? option->given : Texts{word};
      }
    }
    require_at_most_one(rivals);
    if (!words.empty()) {
      spellings_[row].front().first->parse(
          "", [&](const std::string& /*value*/) { all_conditions()[row].lay(overrides, words); });
    }
  }
}

Numbers GridOptions::default_numbers() const {
  return problem ? find_problem(*problem).numbers : Numbers::exact();
}

Position GridOptions::position(const Option& option, const std::string& value) const {
  const Position at = option.parse(value, parse_position);
  echo(*this, option, value, at);
  return at;
}

Input GridOptions::input() const {
  if (!file && input_is_terminal()) {
    throw InputError("no-grid", "no grid was given",
                     "name a file, use --size ROWSxCOLS, or use - to type one");
  }
  return input_named(file.value_or("-"));
}

ReadOptions GridOptions::read_options() const {
  ReadOptions options = reading.options();
  Overrides overrides = overrides_of(*this);
  if (weights) {
    lay_weights(*this, options, overrides);
  }
  options.problem = problem ? find_problem(*problem) : ProblemName();
  options.legend = legend.value_or("");
  options.format = format.value_or("");
  options.overrides = std::move(overrides);
  options.case_number =
      case_number.parse([](std::string_view text) { return parse_numbers(text, 1).front(); });
  if (threshold) {
    set_option(options, {"threshold", *threshold});
  }
  return options;
}

Grid GridOptions::read(const ReadOptions& options) const {
  if (!size) {
    return read_grid(input(), options, job.control("reading"));
  }
  require_at_most_one({size, {"a file", bool(file)}, case_number, legend, format, threshold});
  if (!weights) {
    require_at_most_one({size, reading.header, reading.index, reading.footer, reading.decimal});
  }
  Grid grid = size.parse(*size, parse_size);
  if (problem) {
    apply_problem(find_problem(*problem), grid);
  }
  grid.apply(options.overrides);
  return grid;
}

Numbers NumberOptions::chosen_for(const GridOptions& grid) const {
  require_at_most_one({exact, mod, approx});
  if (mod) {
    return mod.parse(*mod, parse_modulus);
  }
  if (approx) {
    return Numbers::approximate();
  }
  return exact ? Numbers::exact() : grid.default_numbers();
}

}  // namespace pathcount::cli
