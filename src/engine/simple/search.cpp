#include "engine/simple/search.hpp"

#include <algorithm>
#include <random>
#include <ranges>
#include <set>
#include <utility>

#include "engine/timings.hpp"

namespace pathcount::engine {

SimpleSearch::SimpleSearch(const grid::Moves& moves)
    : moves_(moves),
      cols_(moves.grid().cols()),
      loops_(moves.grid().conditions().loops),
      first_states_(loops_ ? moves.states() : 1) {
  const Grid& grid = moves.grid();
  if (grid::cell_count(grid::all_cells(grid)) > most_simple_cells) {
    throw LimitError("too-wide", "the grid is too large for its simple paths to be found",
                     "use a smaller grid");
  }
  for (Position at; at.row < grid.rows(); ++at.row) {
    for (at.col = 0; at.col < cols_; ++at.col) {
      const bool is_open = cells_.emplace_back(grid.cell(at)).rule != Rule::blocked;
      is_required_.push_back(is_open && grid.conditions().cover);
      if (is_open && (loops_ || moves.may_start(at))) {
        starts_.push_back(at);
      }
    }
  }
  for (const Position at : grid.via()) {
    is_required_[number(at)] = true;
  }
  required_left_ =
      static_cast<std::size_t>(std::count(is_required_.begin(), is_required_.end(), true));
  is_visited_.resize(cells_.size());
  flooded_.resize(cells_.size());
  for (const auto& [letter, step] : grid::steps_by_letter(grid)) {
    steps_.push_back(step);
  }
}

std::vector<Position> SimpleSearch::cells() const {
  std::vector<Position> stops;
  stops.reserve(path_.size());
  for (const Stop& stop : path_) {
    stops.push_back(stop.node.at);
  }
  return stops;
}

SimpleSearch::Stop SimpleSearch::first_stop(grid::Node node) const {
  // A loop adds its first cell when it comes back.
  return {{node.at, loops_ ? node.state : *moves_.first_state()},
          0,
          {.sum = loops_ ? 0 : moves_.sums().cell(node.at)}};
}

std::optional<SimpleSearch::Stop> SimpleSearch::after(const Stop& stop, std::size_t step) const {
  const grid::Move move = moves_.attempt(stop.node, cells_[number(stop.node.at)], step);
  if (move.obstacle != grid::Obstacle::none || cells_[number(move.to.at)].rule == Rule::blocked) {
    return std::nullopt;
  }
  return Stop{move.to, step, moves_.totals_after(stop.totals, stop.node.at, move)};
}

bool SimpleSearch::is_free(Position at) const {
  return moves_.grid().contains(at) && cells_[number(at)].rule != Rule::blocked &&
         !is_visited_[number(at)] && (!loops_ || at > path_.front().node.at);
}

void SimpleSearch::push(const Stop& stop) {
  path_.push_back(stop);
  if (!is_closed()) {
    is_visited_[number(stop.node.at)] = true;
    required_left_ -= is_required_[number(stop.node.at)] ? 1 : 0;
  }
}

void SimpleSearch::pop() {
  if (!is_closed()) {
    is_visited_[number(path_.back().node.at)] = false;
    required_left_ += is_required_[number(path_.back().node.at)] ? 1 : 0;
  }
  path_.pop_back();
}

bool SimpleSearch::try_step(std::size_t step) {
  ++work_;
  const std::optional<Stop> next = after(path_.back(), step);
  const bool is_taken =
      next && !moves_.exceeds(next->totals) &&
      (is_free(next->node.at) || (loops_ && path_.size() >= 3 && next->node == path_.front().node));
  if (is_taken) {
    push(*next);
  }
  return is_taken;
}

std::optional<grid::Totals> SimpleSearch::totals_along(const std::vector<Position>& cells) const {
  for (grid::State state = 0; state < first_states_; ++state) {
    std::optional<Stop> stop = first_stop({cells.front(), state});
    for (auto cell = cells.begin() + 1; stop && cell != cells.end(); ++cell) {
      const Stop from = *std::exchange(stop, std::nullopt);
      for (const std::size_t step : steps_) {
        const std::optional<Stop> next = after(from, step);
        stop = next && next->node.at == *cell ? next : stop;
      }
    }
    if (stop && (!loops_ || stop->node.state == state) && moves_.accepts(stop->totals)) {
      return stop->totals;
    }
  }
  return std::nullopt;
}

bool SimpleSearch::is_whole() const {
  const Stop& last = path_.back();
  if (required_left_ > 0 || !(loops_ ? is_closed() : moves_.grid().is_goal(last.node.at)) ||
      !moves_.accepts(last.totals)) {
    return false;
  }
  if (!loops_) {
    return true;
  }
  // Of two legal directions, the better counts, and else the one that leaves by the earlier cell.
  std::vector<Position> reversed = cells();
  std::ranges::reverse(reversed);
  const std::optional<grid::Totals> other = totals_along(reversed);
  return !other || std::pair(moves_.sum_of(last.totals.sum), path_[1].node.at) <
                       std::pair(moves_.sum_of(other->sum), reversed[1]);
}

bool SimpleSearch::is_path(const std::vector<Position>& cells) {
  const std::set<Position> distinct(cells.begin(), cells.end());
  const auto required = std::ranges::count_if(
      distinct, [&](Position at) -> bool { return is_required_[number(at)]; });
  const bool has_ends =
      loops_ ? cells.front() == cells.back() && distinct.size() >= 3
             : moves_.may_start(cells.front()) && moves_.grid().is_goal(cells.back());
  return has_ends && distinct.size() + (loops_ ? 1 : 0) == cells.size() &&
         static_cast<std::size_t>(required) == required_left_ && totals_along(cells);
}

Position SimpleSearch::target(Position at, Step step) const {
  return grid::advance(at, step, grid::move_length(cells_[number(at)], step));
}

bool SimpleSearch::has_choice() const {
  return std::ranges::count_if(moves_.grid().steps(), [&](Step step) {
           return is_free(target(path_.back().node.at, step));
         }) > 1;
}

bool SimpleSearch::has_future() {
  const Grid& grid = moves_.grid();
  const Position from = path_.back().node.at;
  bool reaches_end = false;
  std::size_t required = 0;
  ++floods_;
  waiting_.assign(1, from);
  while (!waiting_.empty() && (!reaches_end || required < required_left_)) {
    const Position at = waiting_.back();
    waiting_.pop_back();
    // The last to wait goes first, and the usual goal lies down and to the right.
    for (const Step step : std::views::reverse(grid.steps())) {
      ++work_;
      const Position to = target(at, step);
      reaches_end = reaches_end || (loops_ && to == path_.front().node.at);
      if (is_free(to) && std::exchange(flooded_[number(to)], floods_) != floods_) {
        reaches_end = reaches_end || (!loops_ && grid.is_goal(to));
        required += is_required_[number(to)] ? 1 : 0;
        waiting_.push_back(to);
      }
    }
  }
  return reaches_end && required == required_left_;
}

bool SimpleSearch::next(job::Monitor& monitor) {
  constexpr std::uint64_t work_a_check = 1 << 14;
  for (std::uint64_t checked = work_;;) {
    if (work_ - checked > work_a_check) {
      monitor.check();
      checked = work_;
    }
    if (path_.empty()) {
      if (starts_taken_ == starts_.size() * first_states_) {
        return false;
      }
      push(first_stop({starts_[starts_taken_ / first_states_],
                       static_cast<grid::State>(starts_taken_ % first_states_)}));
      ++starts_taken_;
    } else if (Stop& last = path_.back(); last.tried == steps_.size() || is_closed() ||
                                          (last.tried == 0 && has_choice() && !has_future())) {
      pop();
      continue;
    } else if (!try_step(steps_[last.tried++])) {
      continue;
    }
    if (is_whole()) {
      return true;
    }
  }
}

std::vector<std::size_t> SimpleSearch::promising_steps() {
  const bool branches = has_choice();
  std::vector<std::size_t> steps;
  for (std::size_t step = 0; step < steps_.size(); ++step) {
    if (try_step(step)) {
      if (!is_closed() && (!branches || has_future())) {
        steps.push_back(step);
      }
      pop();
    }
  }
  return steps;
}

double SimpleSearch::seconds() {
  constexpr std::uint64_t enough_work = 200'000;
  // If one descent takes this much, or stands for so much, the search would never end.
  constexpr std::uint64_t longest_descent = 20'000'000;
  constexpr double hopeless = 1e30;
  std::seed_seq seed{0};  // A plan must not vary.
  std::minstd_rand random(seed);
  const std::uint64_t began = work_;
  double work = 0;
  int descents = 0;
  for (; !starts_.empty() && descents < 100 && work_ - began < enough_work; ++descents) {
    // Each stop stands for as many as there were choices on the way to it.
    auto alike = static_cast<double>(starts_.size() * first_states_);
    push(first_stop(
        {starts_[random() % starts_.size()], static_cast<grid::State>(random() % first_states_)}));
    while (alike > 0 && work < hopeless) {
      const std::uint64_t before = work_;
      const std::vector<std::size_t> steps = promising_steps();
      work +=
          work_ - began > longest_descent ? hopeless : alike * static_cast<double>(work_ - before);
      alike *= static_cast<double>(steps.size());
      if (!steps.empty()) {
        try_step(steps[random() % steps.size()]);
      }
    }
    while (!path_.empty()) {
      pop();
    }
  }
  return work / std::max(descents, 1) * timing::searched_move;
}

}  // namespace pathcount::engine
