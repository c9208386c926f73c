// What the planner asks of a method, and what a method offers in return.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "arith/scaled.hpp"
#include "grid/directions.hpp"
#include "grid/storage.hpp"
#include "job/budget.hpp"
#include "job/monitor.hpp"
#include "pathcount/count.hpp"
#include "pathcount/window.hpp"

namespace pathcount::engine {

/// The directions of the grid's steps allow a path. If the grid has legs, its stops are feasible,
/// its start is not its goal, and unless the reference method was asked for, every via cell is a
/// straight cell strictly between them.
struct Question {
  Grid grid;
  grid::Contents contents;
  Numbers numbers;
  /// The relative error that an approximation may have.
  double tolerance = arith::approximation_budget;
  /// As in Control: 0 means one for each core.
  int threads = 1;
  Cluster* cluster = nullptr;
  /// For Wanted::by_value. Where steps can return and `moves` is not given, no path that counts has
  /// more moves than `most_moves`.
  std::optional<By> by{};
  std::optional<Index> most_moves{};

  /// No path leaves this rectangle. For a grid with legs it runs from the start to the goal.
  [[nodiscard]] Window area() const;
  [[nodiscard]] Index rows() const { return area().rows(); }
  [[nodiscard]] Index cols() const { return area().cols(); }
  [[nodiscard]] double cells() const { return grid::cell_count(area()); }
  [[nodiscard]] double length() const { return static_cast<double>(rows() + cols()); }
  [[nodiscard]] bool uses(Rule rule) const { return (contents.rules & grid::rule_bit(rule)) != 0; }
  [[nodiscard]] bool is(Numbers::Kind kind) const { return numbers.kind() == kind; }
  /// The furthest that a step goes along each axis, in either direction.
  [[nodiscard]] Step reach() const;
  /// Whether the step needs the two cells beside it to be unblocked.
  [[nodiscard]] bool has_corners(Step step) const;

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

/// Weights and costs that no condition reads change no count, and would keep the shortcuts from a
/// grid.
Grid without_idle_weights(Grid grid);

/// Asks the whole grid, in one leg.
Question whole_question(const Grid& grid, const CountOptions& options, double tolerance);

/// What a method may answer.
enum class Wanted : std::uint8_t {
  count,
  /// Only Answer::by_value.
  by_value,
  /// Only Answer::best_sum, whatever the kind of number.
  best_sum,
  /// That, and Answer::stops: those of the first best path, or of any where sums are reals or the
  /// best paths are endless.
  best_path,
  /// Where paths avoid themselves: their number without factors, the best sum, and
  /// Answer::paths_at.
  numbered_paths,
  /// The share of the open grid's paths that the rules and the region remove, or their number.
  lost_share,
  lost_paths,
  /// The residues of the paths that leave the goal's row by the step down.
  last_row
};

struct Answer {
  Number value{};
  std::string_view instruction_set = "scalar";
  int threads = 1;
  /// The least or greatest sum, from a method that finds it, if there is a path. It is in the units
  /// of grid::Sums.
  std::optional<mpz_class> best_sum{};
  /// For Wanted::last_row, from the start's column to the goal's.
  std::vector<std::uint64_t> last_row{};
  std::vector<CountOfValue> by_value{};
  /// The stops of the paths with these numbers, which run from 0 in an order of the method's own.
  /// It refers to the question.
  std::function<std::vector<std::vector<Position>>(const std::vector<mpz_class>&, job::Monitor&)>
      paths_at{};
  /// What `best_sum` comes to, for a stream, which has no grid::Sums, and for Wanted::best_path.
  std::optional<Amount> best_amount{};
  std::vector<Position> stops{};
};

/// One way to answer a question. It refers to the question, which must outlive it.
struct Attempt {
  /// Gives nothing when an approximation turns out not to keep its tolerance.
  using Run = std::function<std::optional<Answer>(job::Monitor&)>;

  Method method;
  job::Cost cost;
  Run run;
  /// Whether `run` can give nothing.
  bool may_fail = false;
};

using Attempts = std::vector<Attempt>;

/// What is wanted, the name of the method that is being asked, and all the attempts so far.
struct Offers {
  Wanted wanted = Wanted::count;
  Method method = Method::sweep;
  Attempts attempts{};

  void add(job::Cost cost, Attempt::Run run, bool may_fail = false) {
    attempts.push_back({method, cost, std::move(run), may_fail});
  }
};

/// Up to this modulus, a kernel adds residues in 32 bits.
inline constexpr std::uint64_t largest_narrow_modulus = std::uint64_t{1} << 31U;

/// The time that threads take over this much work. Those beyond the cores add no speed.
double on_threads(double seconds, int threads);

/// The cost of one piece of work after another.
inline job::Cost in_turn(job::Cost first, job::Cost second) {
  return {first.seconds + second.seconds, std::max(first.bytes, second.bytes)};
}

}  // namespace pathcount::engine
