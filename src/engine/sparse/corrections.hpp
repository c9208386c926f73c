// The sparse method, for any ring of numbers. Treat the grid as open, so that the paths between two
// cells are one binomial. Then let each special cell, in row order, correct that: it cancels what
// an open cell would send on, and adds what its own rule sends. What reaches a cell is
//   the sum, over earlier corrections, of weight * C(rows apart + cols apart, rows apart).
// With walls or other steps, a closed form takes the place of the binomial.
// Time O(k^2) binomials for k special cells; memory O(k).
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engine/attempt.hpp"
#include "grid/rules.hpp"
#include "job/team.hpp"

namespace pathcount::engine {

/// A Ring has a Value, and zero(), one(), negated(value), add(sum, value), prefetch(a, b) and
/// add_paths(sum, weight, from, to), which adds weight * the paths between two cells. Every step
/// goes forwards in row order, and straight, one-way and via cells come with the default steps.
template <class Ring>
class Corrections {
 public:
  using Value = typename Ring::Value;

  Corrections(const Ring& ring, const Question& question, job::Team& team, job::Monitor& monitor)
      : ring_(&ring),
        grid_(&question.grid),
        area_(question.area()),
        col_mask_(grid::goes_down_and_right(grid_->steps()) ? -1 : 0),
        monitor_(&monitor) {
    std::vector<grid::SpecialCell> cells =
        GridStorage::special_cells(*grid_, area_.first, area_.last);
    std::erase_if(cells, [&](const grid::SpecialCell& cell) {
      return cell.first == grid_->goal() || !grid_->span(cell.first.row).contains(cell.first.col) ||
             (cell.first == grid_->start() && cell.second.rule == Rule::straight);
    });
    sources_.push_back({grid_->start(), true, ring.one()});
    const auto total = static_cast<double>(cells.size());
    for (std::span<const grid::SpecialCell> rest = cells; !rest.empty();) {
      const double share = 1 - (static_cast<double>(rest.size()) / total);
      monitor.report(share * share);
      rest = rest.subspan(correct_batch(rest, team));
    }
  }

  [[nodiscard]] Value paths() const {
    Value sum = ring_->zero();
    for (const Source& source : sources_) {
      ring_->add_paths(sum, source.weight, source.at, grid_->goal());
    }
    return sum;
  }

  /// The paths of the open grid that the rules remove. Only for a grid without via cells.
  [[nodiscard]] Value lost_paths() const {
    return ring_->negated(gather(grid_->goal(), std::span(sources_).subspan(1)));
  }

 private:
  /// `weight` paths, perhaps a negative number, arrive at a cell and go on as if all were open.
  struct Source {
    Position at;
    bool from_above;
    Value weight;
  };
  /// Only a straight cell needs the two apart. Others have the sum in `from_above`.
  struct Arrivals {
    Value from_left;
    Value from_above;
  };

  [[nodiscard]] Value gather(Position to, std::span<const Source> sources) const {
    // Half of the sources cannot reach the cell. Listing the others first avoids a branch that
    // cannot be predicted, and lets their table entries be fetched together.
    constexpr std::size_t batch = 128;
    std::array<const Source*, batch> reaching;
    Value sum = ring_->zero();
    for (std::size_t first = 0; first < sources.size(); first += batch) {
      std::size_t count = 0;
      for (const Source& source : sources.subspan(first, std::min(batch, sources.size() - first))) {
        reaching[count] = &source;
        count += ((to.row - source.at.row) | ((to.col - source.at.col) & col_mask_)) >= 0 ? 1 : 0;
      }
      for (const Source* source : std::span(reaching).first(count)) {
        ring_->prefetch(to.row - source->at.row, to.col - source->at.col);
      }
      for (const Source* source : std::span(reaching).first(count)) {
        ring_->add_paths(sum, source->weight, source->at, to);
      }
    }
    return sum;
  }

  void add_arrivals(const grid::SpecialCell& special, std::span<const Source> sources,
                    Arrivals& arrivals) const {
    const auto [at, cell] = special;
    if (cell.rule != Rule::straight) {
      ring_->add(arrivals.from_above, gather(at, sources));
      return;
    }
    ring_->add(arrivals.from_left, gather({at.row, at.col - 1}, sources));
    ring_->add(arrivals.from_above, gather({at.row - 1, at.col}, sources));
    for (const Source& source : sources) {
      if (source.at == at) {
        ring_->add(source.from_above ? arrivals.from_above : arrivals.from_left, source.weight);
      }
    }
  }

  [[nodiscard]] bool is_via(Position at) const {
    return std::binary_search(grid_->via().begin(), grid_->via().end(), at);
  }

  /// The sources from before a batch are gathered for all its cells at once, on every thread.
  /// Returns how many cells it took.
  std::size_t correct_batch(std::span<const grid::SpecialCell> cells, job::Team& team) {
    cells = cells.first(std::min<std::size_t>(cells.size(), 256));
    const auto via = std::find_if(cells.begin(), cells.end(), [&](const grid::SpecialCell& cell) {
      return is_via(cell.first);
    });
    cells = {cells.begin(), via == cells.end() ? via : via + 1};

    const std::size_t earlier = sources_.size();
    std::vector<Arrivals> arrivals(cells.size(), {ring_->zero(), ring_->zero()});
    team.for_each(cells.size(), [&](std::size_t index) {
      monitor_->check();
      add_arrivals(cells[index], sources_, arrivals[index]);
    });
    for (std::size_t index = 0; index < cells.size(); ++index) {
      monitor_->check();
      add_arrivals(cells[index], std::span(sources_).subspan(earlier), arrivals[index]);
      correct(cells[index].first, cells[index].second, arrivals[index]);
    }
    return cells.size();
  }

  void send(Position from, Step step, Index length, const Value& weight) {
    if (const Position to = grid::advance(from, step, length); area_.contains(to)) {
      sources_.push_back({to, step == step_down, weight});
    }
  }

  void correct(Position at, Cell cell, const Arrivals& arrivals) {
    if (is_via(at)) {
      sources_.clear();
      send(at, step_right, 1, arrivals.from_left);
      send(at, step_down, 1, arrivals.from_above);
      return;
    }
    if (cell.rule == Rule::straight) {
      send(at, step_down, 1, ring_->negated(arrivals.from_left));
      send(at, step_right, 1, ring_->negated(arrivals.from_above));
      return;
    }
    const Value& paths = arrivals.from_above;
    const Index down = grid::move_length(cell, step_down);
    const Index right = grid::move_length(cell, step_right);
    if (down == 1 || right == 1) {
      if (down != right) {
        send(at, down == 1 ? step_right : step_down, 1, ring_->negated(paths));
      }
      return;
    }
    // A source on the cell itself cancels both ways on with one binomial.
    sources_.push_back({at, true, ring_->negated(paths)});
    if (cell.rule == Rule::jump) {
      for (const Step step : grid_->steps()) {
        send(at, step, cell.jump, paths);
      }
    }
  }

  const Ring* ring_;
  const Grid* grid_;
  Window area_;
  /// 0 if a step goes left, so that a source can reach any column.
  Index col_mask_;
  job::Monitor* monitor_;
  std::vector<Source> sources_;
};

}  // namespace pathcount::engine
