#include "problems/read.hpp"
#include "api/open_grid.hpp"
#include "formats/readers.hpp"

namespace pathcount {

grid::GridOrRows open_grid(Input& input, const ReadOptions& options, const Control& control) {
  return options.problem.empty() ? formats::open_format(input, options, control)
                                 : problems::open_problem(input, options, control);
}

Grid read_grid(Input input, const ReadOptions& options, const Control& control) {
  Grid grid = grid::load_grid(open_grid(input, options, control), control);
  grid.apply(options.overrides);
  return grid;
}

}  // namespace pathcount
