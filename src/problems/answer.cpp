#include "problems/answer.hpp"

#include "pathcount/best.hpp"
#include "pathcount/count.hpp"
#include "problems/read.hpp"
#include "text/numbers.hpp"

namespace pathcount {

bool problems::has_path(const Grid& grid, const Control& control) {
  // Unlike a count modulo M, an approximate one is 0 only if it is.
  return grid.conditions().keep
             ? best(grid, *grid.conditions().keep, {.control = control}).has_value()
             : !count(grid, {.numbers = Numbers::approximate(), .control = control})
                    .value.is_zero();
}

std::string problem_answer(const problems::Spec& spec, const Grid& grid, const Control& control) {
  if (!text::whole_number(spec.no_path) && !problems::has_path(grid, control)) {
    return spec.no_path;
  }
  std::string line;
  for (const problems::Output output : spec.outputs) {
    line += line.empty() ? "" : (spec.call ? "," : " ");
    if (output == problems::Output::count) {
      line += count(grid, {.numbers = spec.about.numbers, .control = control}).value.to_string();
    } else {
      const Keep keep = output == problems::Output::min ? Keep::min : Keep::max;
      const std::optional<Best> found = best(grid, keep, {.control = control});
      line += found ? found->sum.get_str() : spec.no_path;
    }
  }
  return spec.call && spec.outputs.size() > 1 ? "[" + line + "]" : line;
}

std::string solve(const Problem& problem, Input input, const SolveOptions& options) {
  const problems::Spec spec = vary(problems::spec_of(problem), {.modulus = options.modulus});
  std::string lines;
  spec.require_rules();
  for (std::size_t number = 0;
       grid::GridOrRows& opened : open_cases(spec, input, options.read, options.control)) {
    const Grid grid = grid::load_grid(std::move(opened), options.control);
    lines += spec.prefix_of(++number) + problem_answer(spec, grid, options.control) + "\n";
  }
  return lines;
}

}  // namespace pathcount
