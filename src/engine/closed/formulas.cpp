#include "engine/closed/formulas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace pathcount::engine {
namespace {

using arith::Linear;
using arith::Series;

/// With three steps, each image between two walls is a series of its own.
constexpr Index most_images = 4096;

/// Adds the terms in which no part is negative. Returns whether there are any.
bool add_possible_terms(Series series, Formula& formula) {
  Span terms{0, series.terms - 1};
  for (const arith::Multinomial& factor : series.factors) {
    for (const auto [first, stride] : factor) {
      if (first < 0 && stride <= 0) {
        return false;
      }
      if (stride < 0) {
        terms.last = std::min(terms.last, first / -stride);
      } else if (first < 0) {
        terms.first = std::max(terms.first, (stride - 1 - first) / stride);
      }
    }
  }
  series.terms = terms.size();
  if (series.terms == 0 || series.coefficient == 0) {
    return false;
  }
  for (arith::Multinomial& factor : series.factors) {
    for (Linear& part : factor) {
      part = {part.at(terms.first), series.terms > 1 ? part.stride : 0};
    }
  }
  formula.push_back(series);
  return true;
}

/// The series in which `moves` of one step have become moves of another.
Series exchanged(Series series, Index coefficient, std::size_t from, std::size_t to, Linear moves) {
  series.coefficient = coefficient;
  arith::Multinomial& parts = series.factors[0];
  parts[from] = {parts[from].first - moves.first, parts[from].stride - moves.stride};
  parts[to] = {parts[to].first + moves.first, parts[to].stride + moves.stride};
  return series;
}

}  // namespace

Formulas::Formulas(const Grid& grid, MoveCounts counts, std::vector<Wall> walls)
    : grid_(&grid), counts_(std::move(counts)), walls_(std::move(walls)) {
  if (walls_.empty()) {
    return;
  }
  for (const Step step : grid.steps()) {
    unit_ = std::gcd(unit_, rises_.emplace_back(walls_[0].rise(step)));
  }
  for (Index& rise : rises_) {
    rise /= unit_;
  }
}

std::optional<Formulas> Formulas::of(const Grid& grid, std::vector<Wall> walls, bool between_any) {
  std::optional<MoveCounts> counts = MoveCounts::of(grid.steps());
  const std::optional<Series> open =
      counts ? counts->open_paths(way_between(grid.start(), grid.goal())) : std::nullopt;
  if (!open) {
    return std::nullopt;
  }
  Formulas formulas(grid, std::move(*counts), std::move(walls));
  formulas.most_moves_ = open->largest_total();
  bool serves = formulas.walls_.empty() || formulas.is_symmetric();
  if (serves && formulas.walls_.size() == 2) {
    const Index width = formulas.width(grid.start());
    serves = grid.steps().size() == 2 || 2 * formulas.most_moves_ / width <= most_images;
    // Each move that rises or falls keeps a share cos(pi / width) of the paths.
    const auto falls =
        static_cast<double>(open->factors[0][*formulas.lone_step(-1)].at(open->terms / 2));
    formulas.cancelled_bits_ =
        std::numbers::log2e * falls * std::pow(std::numbers::pi / static_cast<double>(width), 2);
  } else if (!serves && formulas.walls_.size() == 1) {
    serves = (!between_any || grid.steps().size() == 2) &&
             (formulas.has_ballot(-1, grid.goal()) || formulas.has_ballot(1, grid.start()));
  }
  return serves ? std::optional(std::move(formulas)) : std::nullopt;
}

std::optional<std::size_t> Formulas::lone_step(Index rise) const {
  const auto found = std::find(rises_.begin(), rises_.end(), rise);
  const auto alike =
      std::count_if(rises_.begin(), rises_.end(), [&](Index other) { return other * rise > 0; });
  return found != rises_.end() && alike == 1
             ? std::optional(static_cast<std::size_t>(found - rises_.begin()))
             : std::nullopt;
}

bool Formulas::is_symmetric() const { return lone_step(1) && lone_step(-1); }

bool Formulas::has_ballot(Index fall, Position end) const {
  // Three steps would need a double sum to reach an end above the wall.
  return lone_step(fall) && (rises_.size() == 2 || height(end) == 0);
}

Formula Formulas::between(Position from, Position to) const {
  const auto open_paths = [&](Position first, Position last) {
    return counts_.open_paths(way_between(first, last)).value_or(Series{});
  };
  // A part of a path has no more moves than the whole.
  const bool on_the_way =
      grid_->has_default_steps() ||
      (open_paths(grid_->start(), from).terms > 0 && open_paths(to, grid_->goal()).terms > 0);
  const bool inside = std::all_of(walls_.begin(), walls_.end(), [&](const Wall& wall) {
    return wall.gap(from) >= 0 && wall.gap(to) >= 0;
  });
  const Series open = on_the_way && inside ? open_paths(from, to) : Series{};
  Formula formula;
  if (!add_possible_terms(open, formula) || walls_.empty()) {
    return formula;
  }
  if (is_symmetric()) {
    add_images(open, to, formula);
  } else {
    add_ballot(open, from, to, formula);
  }
  return formula;
}

void Formulas::add_images(const Series& open, Position to, Formula& formula) const {
  // An image that is 2d below the goal is reached with d rises made falls.
  const std::size_t up = *lone_step(1);
  const std::size_t down = *lone_step(-1);
  const Index mirror = height(to) + 1;
  if (walls_.size() == 1) {
    add_possible_terms(exchanged(open, -1, up, down, {mirror}), formula);
    return;
  }
  const Index period = width(to);
  for (auto [sign, moves] :
       std::to_array<std::pair<Index, Linear>>({{-1, {mirror, period}},
                                                {-1, {mirror - period, -period}},
                                                {1, {period, period}},
                                                {1, {-period, -period}}})) {
    if (open.terms == 1) {
      Series images = exchanged(open, sign, up, down, moves);
      images.terms = most_moves_;
      add_possible_terms(images, formula);
      continue;
    }
    while (add_possible_terms(exchanged(open, sign, up, down, {moves.first}), formula)) {
      moves.first += moves.stride;
    }
  }
}

void Formulas::add_ballot(const Series& open, Position from, Position to, Formula& formula) const {
  const Index fall = has_ballot(-1, to) ? -1 : 1;
  const std::size_t down = *lone_step(fall);
  if (height(fall < 0 ? to : from) == 0) {
    for (std::size_t step = 0; step < rises_.size(); ++step) {
      if (step != down) {
        add_possible_terms(exchanged(open, fall * rises_[step], step, down, {1}), formula);
      }
    }
    return;
  }
  // Term t: a path that keeps above the wall and ends on it after t rises, a fall, and any path.
  const Index slope = -fall * rises_[1 - down];
  const Index ups = open.factors[0][1 - down].first;
  const Index downs = open.factors[0][down].first;
  const Index first_height = height(fall < 0 ? from : to);
  const Series lost{
      -1,
      ups + 1,
      {arith::Multinomial{Linear{0, 1}, Linear{first_height, slope}},
       arith::Multinomial{Linear{ups, -1}, Linear{downs - first_height - 1, -slope}}}};
  add_possible_terms(lost, formula);
  add_possible_terms(exchanged(lost, slope, 0, 1, {1}), formula);
}

}  // namespace pathcount::engine
