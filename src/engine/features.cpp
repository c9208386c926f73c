#include "engine/features.hpp"

#include "grid/rules.hpp"
#include "grid/weights/packed_weights.hpp"

namespace pathcount::engine {
namespace {

Feature feature_of(const Condition& condition) {
  return static_cast<Feature>(static_cast<int>(Feature::first_condition) +
                              (&condition - all_conditions().data()));
}

}  // namespace

Feature condition_feature(std::string_view name) { return feature_of(find_condition(name)); }

bool has_legs(const Grid& grid) {
  constexpr Features of_legs =
      every_rule | every_number | Features{Feature::other_steps, Feature::region, Feature::via};
  return of_legs.has_all(features_of(grid, {}));
}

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
  features.add(Feature::real_weights, grid.weights() && grid.weights()->packed().is_real());
  features.add(Feature::several_starts, grid.has_several_starts());
  features.add(Feature::several_goals, grid.has_several_goals());

  for (const Condition& condition : all_conditions()) {
    features.add(feature_of(condition), condition.member.is_set(grid.conditions()));
  }
  features.set(condition_feature("simple"), grid::avoids_itself(grid));
  features.add(Feature::exact, numbers.kind() == Numbers::Kind::exact);
  features.add(Feature::modular, numbers.kind() == Numbers::Kind::modular);
  features.add(Feature::approximate, numbers.kind() == Numbers::Kind::approximate);
  return features;
}

}  // namespace pathcount::engine
