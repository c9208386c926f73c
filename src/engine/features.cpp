#include "engine/features.hpp"

namespace pathcount::engine {

Features features_of(const Grid& grid, Numbers numbers) {
  Features features;
  features.add(Feature::blocked, grid.may_use(Rule::blocked));
  features.add(Feature::straight, grid.may_use(Rule::straight));
  features.add(Feature::jump, grid.may_use(Rule::jump));
  features.add(Feature::dead_end, grid.may_use(Rule::dead_end));
  features.add(Feature::one_way, grid.may_use(Rule::right_only) || grid.may_use(Rule::down_only));
  features.add(Feature::other_steps, !grid.has_default_steps());
  for (const Step step : grid.steps()) {
    features.add(Feature::left_steps, step.cols < 0);
    features.add(Feature::up_steps, step.rows < 0);
  }
  features.add(Feature::region, grid.has_region());
  features.add(Feature::via, !grid.via().empty());
  features.add(Feature::weights, grid.weights().has_value());
  features.add(Feature::several_starts, grid.has_several_starts());
  features.add(Feature::several_goals, grid.has_several_goals());

  // A new condition stops this from compiling, until it has a feature.
  const auto& [order, keep, clear_corners, avoid, turns, divisible_by, heading, order_only] =
      grid.conditions();
  features.add(Feature::order, order.has_value());
  features.add(Feature::keep, keep.has_value());
  features.add(Feature::clear_corners, clear_corners);
  features.add(Feature::avoid, !avoid.empty());
  features.add(Feature::turns, turns.has_value());
  features.add(Feature::divisible_by, divisible_by.has_value());
  features.add(Feature::heading, heading.has_value());
  features.add(Feature::order_only, order_only);

  features.add(Feature::exact, numbers.kind() == Numbers::Kind::exact);
  features.add(Feature::modular, numbers.kind() == Numbers::Kind::modular);
  features.add(Feature::approximate, numbers.kind() == Numbers::Kind::approximate);
  return features;
}

}  // namespace pathcount::engine
