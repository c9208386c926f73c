#include "explain/reach.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "arith/wide.hpp"
#include "explain/arrivals.hpp"
#include "explain/sweep_cost.hpp"
#include "grid/storage.hpp"

namespace pathcount {
namespace {

constexpr double search_seconds_per_step = 1e-7;
/// No Control reaches this far, so memory has fixed bounds instead of a budget.
constexpr double most_bytes = 0x1p26;
constexpr std::size_t most_pending = 1U << 19U;

constexpr Headings heading_down = 1;
constexpr Headings heading_right = 2;

bool spend(double& seconds, double cost) {
  if (!(cost <= seconds)) {
    return false;
  }
  seconds -= cost;
  return true;
}

/// Taking a contents walks the cells that were set one by one, and each leg takes its own.
bool spend_on_contents(const Grid& grid, double& seconds) {
  return spend(seconds, static_cast<double>(GridStorage::edits(grid).size()) * 1e-8);
}

/// The cells of one row that are reached by a move down, and by a move right.
class BitRow {
 public:
  BitRow(Index cols, Headings first)
      : down_(static_cast<std::size_t>((cols + 63) / 64)),
        last_bit_(std::uint64_t{1} << ((cols - 1) % 64)),
        enters_left_((first & heading_right) != 0 ? 1 : 0) {
    down_[0] = first & heading_down;
  }

  /// Returns the last column reached, or -1. Moving right is the carry of an addition: a cell that
  /// sends a path right generates one, and a cell that lets one pass propagates it.
  Index cross(const grid::RowBlock& block, Index row) {
    const auto word_of = [&](grid::Plane plane, std::size_t word) {
      return block.uses(plane) ? block.bits(plane, row)[word] : 0;
    };
    Index last = -1;
    std::uint64_t carry = std::exchange(enters_left_, 0);
    for (std::size_t word = 0; word < down_.size(); ++word) {
      const std::uint64_t inside = word + 1 < down_.size() ? ~0ULL : (last_bit_ << 1U) - 1;
      const std::uint64_t open = ~word_of(grid::Plane::blocked, word) & inside;
      const std::uint64_t turns = ~word_of(grid::Plane::straight, word);
      const std::uint64_t passes = open & ~word_of(grid::Plane::no_right, word);
      const std::uint64_t down = down_[word] & open;
      const std::uint64_t sends = down & turns & passes;
      const arith::Wide sum = arith::Wide{passes} + sends + carry;
      const std::uint64_t right = (static_cast<std::uint64_t>(sum) ^ passes ^ sends) & open;
      carry = static_cast<std::uint64_t>(sum >> 64U);
      down_[word] = (down | (right & turns)) & ~word_of(grid::Plane::no_down, word);
      if ((down | right) != 0) {
        last = static_cast<Index>(word * 64) + 63 - std::countl_zero(down | right);
      }
      at_end_ = ((down & last_bit_) != 0 ? heading_down : 0) |
                ((right & last_bit_) != 0 ? heading_right : 0);
    }
    return last;
  }

  [[nodiscard]] Headings at_end() const { return at_end_; }

 private:
  std::vector<std::uint64_t> down_;
  std::uint64_t last_bit_;
  std::uint64_t enters_left_;
  Headings at_end_ = 0;
};

std::optional<Reach> reach_by_bits(const Grid& grid, Leg leg, double& seconds) {
  const Window area = leg.area;
  const auto cols = static_cast<double>(area.cols());
  const double row_seconds = 3e-8 + (cols * 5e-11);
  if (row_seconds > seconds || cols > most_bytes) {
    return std::nullopt;
  }
  Reach reach(area.first);
  BitRow bits(area.cols(), leg.headings);
  grid::RowBlock block;
  for (Index row = area.first.row; row <= area.last.row; row += block.rows()) {
    const Index height = std::min(((1 << 16) / area.cols()) + 1, area.last.row - row + 1);
    if (!spend(seconds, static_cast<double>(height) * row_seconds)) {
      return std::nullopt;
    }
    GridStorage::copy_rows(grid, {row, area.first.col}, height, area.cols(), block);
    for (Index inner = 0; inner < height; ++inner) {
      const Index last = bits.cross(block, inner);
      if (last < 0) {
        return reach;
      }
      reach.include({row + inner, area.first.col + last});
    }
  }
  reach.headings = bits.at_end();
  return reach;
}

std::optional<Reach> reach_by_cells(const Grid& grid, Leg leg, double& seconds) {
  if (!spend_on_contents(grid, seconds)) {
    return std::nullopt;
  }
  const Window area = leg.area;
  const Scope scope = scope_of(grid, area, Counts::to);
  const job::Cost cost = sweep_cost(scope, existence_cost, scope.reach + 1);
  const double row_seconds = cost.seconds / static_cast<double>(area.rows());
  if (cost.bytes > most_bytes || !spend(seconds, cost.bytes * 2e-10)) {
    return std::nullopt;
  }
  const auto arrivals_at = [&](const auto& arrivals, Index col) {
    Headings found = 0;
    for (unsigned lane = 0; const auto paths : arrivals.at(static_cast<std::size_t>(col))) {
      found |= (ExistenceArithmetic::is_zero(paths) ? 0U : 1U) << lane++;
    }
    return found;
  };
  Reach reach(area.first);
  Arrivals<ExistenceArithmetic> arrivals({}, scope, scope.lanes > 1 ? leg.headings : 1);
  for (Index row = area.first.row; row <= area.last.row; ++row) {
    if (row > reach.extent.row + scope.reach) {
      return reach;
    }
    if (!spend(seconds, row_seconds)) {
      return std::nullopt;
    }
    arrivals.advance();
    for (Index col = area.cols() - 1; col >= 0; --col) {
      if (arrivals_at(arrivals, col) != 0) {
        reach.include({row, area.first.col + col});
        break;
      }
    }
  }
  // With one lane no cell is straight, so it does not matter which heading this names.
  reach.headings = arrivals_at(arrivals, area.cols() - 1);
  return reach;
}

/// The jump cells by the cell on which they land, with the step that takes them there.
using Landings = std::multimap<Position, std::pair<Position, std::size_t>>;

std::optional<Landings> find_landings(const Grid& grid, Window area, double& seconds) {
  Landings landings;
  if (!grid.may_use(Rule::jump)) {
    return landings;
  }
  if (!spend_on_contents(grid, seconds)) {
    return std::nullopt;
  }
  const double moves = static_cast<double>(GridStorage::contents(grid).special) *
                       static_cast<double>(grid.steps().size());
  const double scanned = GridStorage::stored(grid) != nullptr
                             ? static_cast<double>(area.rows()) * static_cast<double>(area.cols())
                             : 0;
  if (moves > most_pending ||
      !spend(seconds, (moves * search_seconds_per_step) + (scanned * 5e-10))) {
    return std::nullopt;
  }
  for (const auto& [at, cell] : GridStorage::special_cells(grid, area.first, area.last)) {
    for (std::size_t step = 0; cell.rule == Rule::jump && step < grid.steps().size(); ++step) {
      landings.emplace(grid::advance(at, grid.steps()[step], cell.jump), std::pair(at, step));
    }
  }
  return landings;
}

double search_seconds_per_cell(const Grid& grid) {
  return static_cast<double>(grid.steps().size()) * search_seconds_per_step;
}

}  // namespace

void Reach::include(Position at) {
  if (std::pair(at.row + at.col, at.row) > std::pair(nearest.row + nearest.col, nearest.row)) {
    nearest = at;
  }
  extent = {std::max(extent.row, at.row), std::max(extent.col, at.col)};
}

std::optional<Reach> reach_by_rows(const Grid& grid, Leg leg, double& seconds) {
  return grid.has_default_steps() && !grid.may_use(Rule::jump) ? reach_by_bits(grid, leg, seconds)
                                                               : reach_by_cells(grid, leg, seconds);
}

// Both searches take cells in row order, so a cell is complete when it is taken, and is forgotten.
std::optional<Reach> reach_by_search(const Grid& grid, Leg leg, double& seconds) {
  Reach reach(leg.area.first);
  std::map<Position, Headings> pending{{leg.area.first, leg.headings}};
  while (!pending.empty()) {
    if (pending.size() > most_pending || !spend(seconds, search_seconds_per_cell(grid))) {
      return std::nullopt;
    }
    const auto [at, headings] = *pending.begin();
    pending.erase(pending.begin());
    reach.include(at);
    reach.headings = at == leg.area.last ? headings : 0;
    const Cell cell = grid.cell(at);
    for (std::size_t index = 0; index < grid.steps().size(); ++index) {
      const Step step = grid.steps()[index];
      const Index length = grid::move_length(cell, step, ((headings >> index) & 1U) != 0);
      const Position to = grid::advance(at, step, length);
      if (length > 0 && leg.area.contains(to) && grid.cell(to).rule != Rule::blocked) {
        pending[to] |= 1U << index;
      }
    }
  }
  return reach;
}

std::optional<Position> sealed_end(const Grid& grid, Window area, double& seconds) {
  const std::optional<Landings> landings = find_landings(grid, area, seconds);
  if (!landings) {
    return std::nullopt;
  }
  // Each pending cell has the headings with which a path that arrives there can go on to the end.
  constexpr Headings any = ~0U;
  std::map<Position, Headings, std::greater<>> pending{{area.last, any}};
  const auto lead_in = [&](Position from, std::size_t index, Index length) {
    const Cell cell = area.contains(from) ? grid.cell(from) : Cell{Rule::blocked};
    if (grid::move_length(cell, grid.steps()[index], true) == length) {
      pending[from] |=
          grid::move_length(cell, grid.steps()[index], false) == length ? any : 1U << index;
    }
  };
  Position nearest = area.last;
  while (!pending.empty()) {
    const auto [at, headings] = *pending.begin();
    pending.erase(pending.begin());
    if (at == area.first || pending.size() > most_pending ||
        !spend(seconds, search_seconds_per_cell(grid))) {
      return std::nullopt;
    }
    nearest = at.row + at.col <= nearest.row + nearest.col ? at : nearest;
    for (std::size_t index = 0; index < grid.steps().size(); ++index) {
      if (((headings >> index) & 1U) != 0) {
        lead_in(grid::advance(at, grid.steps()[index], -1), index, 1);
      }
    }
    for (auto [entry, end] = landings->equal_range(at); entry != end; ++entry) {
      const auto [from, index] = entry->second;
      if (const Index length = grid.cell(from).jump;
          ((headings >> index) & 1U) != 0 && length > 1) {
        lead_in(from, index, length);
      }
    }
  }
  return nearest;
}

}  // namespace pathcount
