#include <sstream>

#include "api/open_grid.hpp"

namespace pathcount {

GridOrRows open_grid(Input& input, const ReadOptions& /*options*/, const Control& /*control*/) {
  std::stringstream text;
  std::string buffer(1 << 16, '\0');
  while (const std::size_t got = input.read(buffer.data(), buffer.size())) {
    text << buffer.substr(0, got);
  }
  std::vector<std::string> rows;
  for (std::string row; std::getline(text, row);) {
    rows.push_back(row);
  }
  return make_grid(rows);
}

Grid read_grid(Input input, const ReadOptions& options, const Control& control) {
  Grid grid = load_grid(open_grid(input, options, control), control);
  grid.apply(options.overrides);
  return grid;
}

}  // namespace pathcount
