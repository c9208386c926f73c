#include "explain/no_path.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "explain/path_text.hpp"
#include "explain/reach.hpp"

namespace pathcount {
namespace {

/// Even a count that took no time may be explained with this much work.
constexpr double least_seconds = 1e-4;

/// The searches keep to the rectangle between two stops, and say nothing of the cells beyond it.
std::string confined_to(Window area, bool has_cells_beyond) {
  return has_cells_beyond ? fmt::format("in the rectangle from {} to {}, ", to_string(area.first),
                                        to_string(area.last))
                          : "";
}

std::string describe_reach(const Grid& grid, Window area, const Reach& reach) {
  const std::string from = name_stop(grid, area.first);
  const std::string to = name_stop(grid, area.last);
  if (reach.nearest == area.first) {
    return fmt::format("no move leads from {} towards {}", from, to);
  }
  const Position corner{grid.rows() - 1, grid.cols() - 1};
  std::string text = confined_to(area, area.last != corner) +
                     fmt::format("the cells that can be reached from {} end at {}, short of {}",
                                 from, to_string(reach.nearest), to);
  if (reach.extent.row < area.last.row) {
    text += fmt::format("; none is below row {}", reach.extent.row);
  } else if (reach.extent.col < area.last.col) {
    text += fmt::format("; none is right of column {}", reach.extent.col);
  }
  return text;
}

std::string describe_seal(const Grid& grid, Window area, Position nearest) {
  const std::string to = name_stop(grid, area.last);
  return confined_to(area, area.first != Position{}) +
         (nearest == area.last
              ? fmt::format("no move leads into {}", to)
              : fmt::format("the cells that lead to {} go back only to {}, short of {}", to,
                            to_string(nearest), name_stop(grid, area.first)));
}

}  // namespace

std::string why_no_path(const Grid& grid, double seconds_allowed) {
  if (std::string fault = fault_in_stops(grid); !fault.empty()) {
    return fault;
  }
  std::vector<Window> legs;
  Position last = grid.start();
  const auto add_leg = [&](Position stop) {
    if (stop != last) {
      legs.push_back({std::exchange(last, stop), stop});
    }
  };
  std::for_each(grid.via().begin(), grid.via().end(), add_leg);
  add_leg(grid.goal());

  // Where a leg is not settled, the next one assumes every heading. That can hide a reason, but it
  // cannot invent one.
  const Headings any = (1U << grid.steps().size()) - 1;
  Headings headings = any;
  double spare = 0;
  for (const Window area : legs) {
    const double share =
        std::max(seconds_allowed, least_seconds) / static_cast<double>(legs.size());
    double for_rows = spare + (share * 0.8);
    double for_forward = std::min(share * 0.1, 1.0);
    double for_backward = for_forward;
    std::optional<Reach> reach = reach_by_rows(grid, {area, headings}, for_rows);
    spare = for_rows;
    if (!reach) {
      reach = reach_by_search(grid, {area, headings}, for_forward);
    }
    if (reach && reach->headings == 0) {
      return describe_reach(grid, area, *reach);
    }
    if (const auto nearest = reach ? std::nullopt : sealed_end(grid, area, for_backward)) {
      return describe_seal(grid, area, *nearest);
    }
    headings = reach ? reach->headings : any;
  }
  return {};
}

}  // namespace pathcount
