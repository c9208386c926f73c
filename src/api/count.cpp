#include "pathcount/count.hpp"

#include "engine/reference.hpp"

namespace pathcount {

Count count(const Grid& grid, const CountOptions& options) {
  Monitor monitor(options.control);
  return {.value = count_by_reference(grid, options.numbers, monitor),
          .rows = grid.rows(),
          .cols = grid.cols(),
          .instruction_set = "scalar"};
}

Count count(Input input, const ReadOptions& read, const CountOptions& options) {
  return count(read_grid(std::move(input), read, options.control), options);
}

}  // namespace pathcount
