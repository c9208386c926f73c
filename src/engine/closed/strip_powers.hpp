// The paths between two parallel walls, for any steps: a power of a small matrix.
//
// A clock is a direction in which every step goes forwards. The counts that are pending in the next
// few ticks, by their gap from one wall, are a vector. After a period of ticks the strip looks the
// same again, so one matrix carries the vector on, and repeated squaring carries it any distance.
// With s cells in a period: O(s^3 log length) products, and no subtraction.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/closed/walls.hpp"
#include "job/monitor.hpp"
#include "pathcount/window.hpp"

namespace pathcount::engine {

struct Strip {
  /// With no wall in reach, the strip is the line of steps that are all parallel, or else the area
  /// of the paths. Empty if there is one wall, or the matrix would be too large.
  static std::optional<Strip> of(const Grid& grid, Window area, const std::vector<Wall>& walls);

  [[nodiscard]] Index time(Position at) const { return dot(clock, way_between(start, at)); }

  Position start;
  Wall wall;
  /// Gaps from the wall are below this.
  Index width = 1;
  Step clock;
  /// Ticks: of the longest step, of a period, and from the start to the goal.
  Index depth = 0;
  Index period = 0;
  Index length = 0;
  std::vector<Step> steps;
  /// A slot is ticks ahead * width + gap. These are the ones that are cells when a period begins.
  std::vector<std::size_t> cells;
};

/// The Arithmetic is one of arith/arithmetic.hpp, or like them.
template <class Arithmetic>
class StripPowers {
 public:
  using Value = typename Arithmetic::Value;

  StripPowers(const Strip& strip, Arithmetic arithmetic, job::Monitor& monitor)
      : strip_(&strip), arithmetic_(arithmetic), monitor_(&monitor) {
    for (Index periods = strip.length / strip.period; periods > 0; periods /= 2) {
      Matrix power;
      for (std::size_t row = 0; row < strip.cells.size(); ++row) {
        power.push_back(powers_.empty() ? packed(after(one_in(strip.cells[row]), strip.period))
                                        : times(powers_.back()[row], powers_.back()));
      }
      powers_.push_back(std::move(power));
    }
  }

  [[nodiscard]] Value between(Position from, Position to) const {
    const Strip& strip = *strip_;
    const Span gaps{0, strip.width - 1};
    const Index begin = strip.time(from);
    const Index end = strip.time(to);
    if (begin < 0 || begin > end || end > strip.length || !gaps.contains(strip.wall.gap(from)) ||
        !gaps.contains(strip.wall.gap(to))) {
      return {};
    }
    const Index first_ticks =
        std::min(end - begin, (strip.period - (begin % strip.period)) % strip.period);
    const Index rest = end - begin - first_ticks;
    Values slots = after(one_in(static_cast<std::size_t>(strip.wall.gap(from))), first_ticks);
    if (rest >= strip.period) {
      Values cells = packed(slots);
      for (std::size_t bit = 0; bit < powers_.size(); ++bit) {
        if (((rest / strip.period) >> bit) % 2 == 1) {
          cells = times(cells, powers_[bit]);
        }
      }
      for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        slots[strip.cells[cell]] = std::move(cells[cell]);
      }
    }
    return after(std::move(slots),
                 rest % strip.period)[static_cast<std::size_t>(strip.wall.gap(to))];
  }

 private:
  using Values = std::vector<Value>;
  using Matrix = std::vector<Values>;

  [[nodiscard]] Values one_in(std::size_t slot) const {
    Values slots(static_cast<std::size_t>(strip_->depth * strip_->width));
    slots[slot] = arithmetic_.one();
    return slots;
  }

  [[nodiscard]] Values packed(const Values& slots) const {
    Values cells;
    for (const std::size_t slot : strip_->cells) {
      cells.push_back(slots[slot]);
    }
    return cells;
  }

  [[nodiscard]] Values after(Values slots, Index ticks) const {
    const Index width = strip_->width;
    for (; ticks > 0; --ticks) {
      monitor_->check();
      Values next(slots.size());
      std::move(slots.begin() + static_cast<std::ptrdiff_t>(width), slots.end(), next.begin());
      for (const Step step : strip_->steps) {
        const Index rise = strip_->wall.rise(step);
        const Index shift = ((dot(strip_->clock, step) - 1) * width) + rise;
        for (Index gap = std::max<Index>(-rise, 0); gap < std::min(width, width - rise); ++gap) {
          arithmetic_.add(next[static_cast<std::size_t>(gap + shift)],
                          slots[static_cast<std::size_t>(gap)]);
        }
      }
      slots = std::move(next);
    }
    return slots;
  }

  [[nodiscard]] Values times(const Values& cells, const Matrix& matrix) const {
    Values sums(cells.size());
    for (std::size_t row = 0; row < cells.size(); ++row) {
      monitor_->check();
      for (std::size_t col = 0; col < cells.size(); ++col) {
        arithmetic_.add(sums[col], arithmetic_.multiply(cells[row], matrix[row][col]));
      }
    }
    return sums;
  }

  const Strip* strip_;
  Arithmetic arithmetic_;
  job::Monitor* monitor_;
  /// For 1, 2, 4, ... periods.
  std::vector<Matrix> powers_;
};

}  // namespace pathcount::engine
