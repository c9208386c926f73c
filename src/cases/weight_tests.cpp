#include <algorithm>
#include <cmath>

#include "cases/test_set.hpp"

namespace pathcount::cases {
namespace {

/// At this side, a memo that forgets some value walks more paths than any limit allows.
constexpr Index hopeless_side = 60;

void add_filled(TestSet& set, std::string_view kind, Case size,
                const std::function<Index(Position)>& value_at) {
  draw_settings(set.spec(), size, set.random());
  set.add(kind, filled(set.spec(), std::move(size), value_at));
}

void add_uniform(TestSet& set, std::string_view kind, const Case& size, Range values) {
  add_filled(set, kind, size,
             [&](Position) { return set.random().between(values.low, values.high); });
}

void add_extremes(TestSet& set) {
  const Spec& spec = set.spec();
  const Range limits = spec.usual_values;
  const Index simplest = spec.simplest_value();
  for (const Position size :
       std::vector<Position>{{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 5}, {5, 1}, {2, 3}, {3, 2}}) {
    add_uniform(set, "small", set.size_near(size.row, size.col), {simplest + 1, simplest + 9});
  }
  for (const Case& size : {set.size_near(1, 1), set.size_near(1, 2), set.size_near(3, 4),
                           set.size_near(hopeless_side, hopeless_side)}) {
    add_uniform(set, "level", size, {simplest, simplest});
    add_uniform(set, "highest", size, {limits.high, limits.high});
    if (limits.low < 0) {
      add_uniform(set, "lowest", size, {limits.low, limits.low});
      add_uniform(set, "negative", size, {limits.low, -1});
    }
  }
  add_uniform(set, "highest", largest(spec), {limits.high, limits.high});
  add_uniform(set, "thin", set.size_near(1, spec.square ? 1 : spec.cols.high), limits);
  add_uniform(set, "thin", set.size_near(spec.square ? 1 : spec.rows.high, 1), limits);
}

/// Every sum is -1, from the top or from the bottom, which a memo may take for "not computed".
void add_minus_ones(TestSet& set) {
  const Case size = set.size_near(hopeless_side, hopeless_side);
  for (const Index row : {Index{0}, size.rows - 1}) {
    add_filled(set, "minus-one", size, [&](Position at) { return at.row == row ? -1 : 0; });
  }
}

/// One cell is far better than the rest, and another nearby is a little better. Taking the near one
/// at once loses the far one wherever the steps cannot join them.
void add_lures(TestSet& set) {
  const Spec& spec = set.spec();
  const Case size = set.size_near(3, 3);
  const bool least = spec.outputs.front() == Output::min;
  const Index simplest = spec.simplest_value();
  for (const Index near_col : {Index{0}, size.cols - 1}) {
    for (const Index far_row : {Index{1}, size.rows - 1}) {
      add_filled(set, "lure", size, [&](Position at) {
        const bool is_far = at == Position{far_row, size.cols - 1 - near_col};
        const Index gain = is_far ? 8 : (at.row == far_row - 1 && at.col == near_col ? 2 : 0);
        return simplest + (least ? 9 - gain : 1 + gain);
      });
    }
  }
}

/// Heights that go the right way along a winding corridor, as long as their range allows. Between
/// lone ends it has walls, since the short cuts would pass any bound on the answer.
void add_corridor(TestSet& set, const std::function<Index(Index)>& height) {
  const Spec& spec = set.spec();
  const Case most = largest(spec);
  const bool walled = std::holds_alternative<Position>(spec.start);
  const auto heights = static_cast<double>(spec.value_limits.high - spec.value_limits.low);
  const auto side = static_cast<Index>(std::sqrt(walled ? 2 * heights : heights)) - 1;
  for (const Index wanted : {Index{5}, side}) {
    // With 4k + 1 rows, a walled corridor ends at the bottom right.
    const Index rows = std::min(wanted, most.rows);
    const Case size =
        set.size_near(walled ? rows - ((rows - 1) % 4) : rows, std::min(wanted, most.cols));
    add_filled(set, "corridor", size, [&](Position at) {
      const Index lane = walled ? at.row / 2 : at.row;
      const Index along = lane % 2 == 0 ? at.col : size.cols - 1 - at.col;
      if (!walled || at.row % 2 == 0) {
        return height((lane * (size.cols + (walled ? 1 : 0))) + along);
      }
      return height(along == size.cols - 1 ? (lane * (size.cols + 1)) + size.cols : 0);
    });
  }
}

void add_slopes(TestSet& set) {
  const Spec& spec = set.spec();
  const auto height = [&](Index along) {
    return spec.conditions.order == Order::falling ? spec.value_limits.high - along
                                                   : spec.value_limits.low + along;
  };
  // An open 17 x 17 has just under 10^9 paths.
  for (const Case& size : {set.size_near(3, 4), set.size_near(17, 17),
                           set.size_near(hopeless_side, hopeless_side), largest(spec)}) {
    const Position corner{size.rows - 1, size.cols - 1};
    add_filled(set, "slope", size, [&](Position at) { return height(at.row + at.col); });
    if (std::holds_alternative<Position>(spec.goal)) {
      add_filled(set, "sealed-goal", size,
                 [&](Position at) { return height(at == corner ? 0 : at.row + at.col); });
      add_filled(set, "sealed-start", size,
                 [&](Position at) { return height(at == Position{} ? 1 : at.row + at.col); });
    }
  }
  add_corridor(set, height);
}

}  // namespace

void add_weight_tests(TestSet& set) {
  const Spec& spec = set.spec();
  add_extremes(set);
  if (spec.value_limits.contains(-1) && spec.value_limits.contains(0)) {
    add_minus_ones(set);
  }
  if (spec.conditions.order) {
    add_slopes(set);
  } else {
    add_lures(set);
  }
}

}  // namespace pathcount::cases
