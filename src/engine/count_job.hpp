// A whole count, planned and ready to run. On a grid with legs, a via cell that is not straight
// forgets all, so it cuts the grid into legs whose counts multiply, and each leg gets its own
// cheapest method.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/planner.hpp"

namespace pathcount::engine {

class CountJob {
 public:
  /// Throws InputError if the named method cannot serve.
  CountJob(const Grid& given, const CountOptions& options,
           double tolerance = arith::approximation_budget);
  CountJob(const CountJob&) = delete;
  CountJob& operator=(const CountJob&) = delete;

  /// Of the costliest leg.
  [[nodiscard]] Method method() const { return method_; }
  /// Infinite if no method can keep an approximation's error bound.
  [[nodiscard]] job::Cost cost() const { return cost_; }
  /// If every approximation fails that can.
  [[nodiscard]] job::Cost worst_cost() const { return in_turn(cost_, fallbacks_); }
  [[nodiscard]] bool may_fail() const { return may_fail_; }

  /// For a caller that has proved that there is no path. Nothing is left to run.
  void settle_as_zero();

  /// Gives nothing if no attempt within the limits keeps an approximation's error bound.
  /// `proves_zero` is asked once a leg's first attempt has failed, since a count of 0 fails all.
  std::optional<Outcome> run(job::Monitor& monitor, const std::function<bool()>& proves_zero = {});

 private:
  struct Leg {
    Position start;
    Position goal;
    std::vector<Position> via;
    double seconds = 0;
  };
  void cut_into_legs();
  /// Points the question at the leg, and gives its attempts in order. They last until another leg's
  /// are asked for, so a job of one leg is planned once.
  const Attempts& attempts_for(const Leg& leg, const job::Budget& budget);

  std::optional<Method> named_;
  Question question_;
  bool has_legs_;
  double tolerance_a_cell_;
  /// False if the count is known to be 0, as every count is modulo 1.
  bool feasible_;
  std::vector<Leg> legs_;
  const Leg* planned_ = nullptr;
  Attempts attempts_;
  Method method_;
  job::Cost cost_;
  job::Cost fallbacks_;
  bool may_fail_ = false;
};

}  // namespace pathcount::engine
