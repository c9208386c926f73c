// Collects a problem's tests. Each family proposes cases for every problem, and those that the
// problem forbids drop out.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cases/generate.hpp"
#include "cases/random.hpp"
#include "cases/shapes.hpp"
#include "job/monitor.hpp"

namespace pathcount::cases {

class TestSet {
 public:
  /// The problem and the control must outlive the set.
  TestSet(const Spec& spec, std::uint64_t seed, const Control& control)
      : spec_(&spec), random_(seed), monitor_(control) {}

  [[nodiscard]] const Spec& spec() const { return *spec_; }
  Random& random() { return random_; }
  [[nodiscard]] Case size_near(Index rows, Index cols) const { return fitted(*spec_, rows, cols); }
  /// With no answers yet.
  std::vector<NamedCase>& tests() { return tests_; }

  /// False if the test is illegal, or is there already.
  bool add_as(std::string name, Case test);
  /// The name is the kind and the size.
  bool add(std::string_view kind, Case test);
  bool add(std::string_view kind, const Case& size, std::vector<Position> obstacles,
           std::optional<int> value = {}) {
    return add(kind, with_obstacles(*spec_, size, std::move(obstacles), value));
  }

 private:
  const Spec* spec_;
  Random random_;
  job::Monitor monitor_;
  std::vector<NamedCase> tests_;
  std::map<std::string, int> name_uses_;
};

/// For cells that have rules, and for sizes alone.
void add_rule_tests(TestSet& set);
/// For cells that have weights.
void add_weight_tests(TestSet& set);
/// For counts that pass a modulus or the width of a number.
void add_number_tests(TestSet& set);
/// For steps that can return.
void add_winding_tests(TestSet& set);

}  // namespace pathcount::cases
