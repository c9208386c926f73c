// The first pass of an examination: each test is run once, in a batch and under brief patience.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "judge/mistakes/examination.hpp"

namespace pathcount::judge {

/// A test that failed, though perhaps only in a batch or under brief patience.
struct Suspect {
  const NamedCase* test;
  Outcome outcome;
  /// The calls that its process had taken before.
  std::vector<const Case*> earlier{};
  /// Its place in Findings::results, if it has one.
  std::optional<std::size_t> result{};
  bool judged = true;

  [[nodiscard]] std::vector<Case> earlier_calls() const;
};

/// What the judge would see comes first, and then what is smallest.
inline auto rank_of(const NamedCase& test, bool judged) {
  return std::tuple(!judged, test.input.cells(), test.input.marks.size());
}

class Screening {
 public:
  Screening(Runner& runner, const Examining& how, Findings& findings)
      : runner_(runner), how_(how), findings_(findings) {}

  /// Adds each test's result to the findings, and a failure if the solution is exponential. Gives
  /// whether no test so far has failed in a way that the judge would see.
  bool run(std::span<const NamedCase> tests);

  /// By rank.
  std::vector<Suspect> suspects;
  std::vector<const NamedCase*> passed;
  /// Every distinct answer that the solution gave.
  std::set<std::string> answers;
  /// Owns the one suspect that may not be among the tests.
  std::optional<Failure> shrunk_timeout;
  /// Those of the example, if the solution is exponential.
  std::optional<Index> exponential_cells;
  bool sleeps = false;
  /// Whether tests were left out for a deadline.
  bool is_hurried = false;

 private:
  bool must_hurry();
  void seek_proof(const Suspect& suspect);
  Outcome settle_first_excess(const NamedCase& test, Outcome outcome);

  Runner& runner_;
  const Examining& how_;
  Findings& findings_;
  bool has_timed_out_ = false;
};

}  // namespace pathcount::judge
