// What the planner asks of a method, and what a method offers in return.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "arith/scaled.hpp"
#include "grid/storage.hpp"
#include "job/budget.hpp"
#include "job/monitor.hpp"
#include "pathcount/count.hpp"

namespace pathcount {

/// The stops of the grid are feasible and its start is not its goal. Unless the reference method
/// was asked for, every via cell is a straight cell strictly between them.
struct Question {
  Grid grid;
  grid::Contents contents;
  Numbers numbers;
  /// The relative error that an approximation may have.
  double tolerance = arith::approximation_budget;
  int threads = 1;

  /// The rectangle from the start to the goal. No path leaves it.
  [[nodiscard]] Index rows() const { return grid.goal().row - grid.start().row + 1; }
  [[nodiscard]] Index cols() const { return grid.goal().col - grid.start().col + 1; }
  [[nodiscard]] double cells() const {
    return static_cast<double>(rows()) * static_cast<double>(cols());
  }
  [[nodiscard]] double length() const { return static_cast<double>(rows() + cols()); }
  [[nodiscard]] bool uses(Rule rule) const { return (contents.rules & grid::rule_bit(rule)) != 0; }
  [[nodiscard]] bool is(Numbers::Kind kind) const { return numbers.kind() == kind; }

  /// About how many bits the count has at most.
  [[nodiscard]] double count_bits() const;
  /// Whether a sweep that adds in Real keeps to the tolerance.
  template <class Real>
  [[nodiscard]] bool sweep_keeps_tolerance() const {
    return sweep_roundings() * arith::Scaled<Real>::rounding <= tolerance;
  }
  /// The threads that are worth starting for this much work.
  [[nodiscard]] int threads_for(double seconds) const;

 private:
  [[nodiscard]] double sweep_roundings() const;
};

struct Answer {
  Number value;
  std::string_view instruction_set = "scalar";
  int threads = 1;
};

/// One way to answer a question. It refers to the question, which must outlive it.
struct Attempt {
  Method method;
  /// Seconds are calibrated on the machine in docs/performance.md.
  job::Cost cost;
  /// Gives nothing when an approximation turns out not to keep its tolerance.
  std::function<std::optional<Answer>(job::Monitor&)> run;
};

using Attempts = std::vector<Attempt>;

/// The time and memory of one number, and of one addition, in code written for any arithmetic.
job::Cost scalar_number_cost(const Question& question);

}  // namespace pathcount
