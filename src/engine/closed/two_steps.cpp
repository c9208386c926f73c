#include "engine/closed/two_steps.hpp"

#include <memory>

#include "engine/sparse/sparse.hpp"

namespace pathcount::engine {
namespace {

void offer_two_steps(const Question& question, Method method, Attempts& attempts) {
  const std::vector<Step>& steps = question.grid.steps();
  if (steps.size() != 2 || question.grid.has_default_steps()) {
    return;
  }
  // Every factor is below 2^31, so no product overflows.
  const auto cross = [](Step left, Step right) {
    return (left.rows * right.cols) - (left.cols * right.rows);
  };
  const Index determinant = cross(steps[0], steps[1]);
  if (determinant == 0) {
    return;
  }
  const Step way{question.rows() - 1, question.cols() - 1};
  const Index firsts = cross(way, steps[1]) / determinant;
  const Index seconds = cross(steps[0], way) / determinant;
  if (firsts < 0 || seconds < 0 || cross(way, steps[1]) % determinant != 0 ||
      cross(steps[0], way) % determinant != 0) {
    const Number zero =
        question.is(Numbers::Kind::approximate) ? Number(Approximation{}) : Number();
    attempts.push_back({method, {}, [zero](job::Monitor&) { return Answer{zero}; }});
    return;
  }
  // The orders of the moves are the paths of an open grid, which the sparse method counts at once.
  const auto orders = std::make_shared<Question>(Question{.grid = Grid(firsts + 1, seconds + 1),
                                                          .numbers = question.numbers,
                                                          .tolerance = question.tolerance,
                                                          .threads = question.threads});
  Attempts binomials;
  sparse_paths.offer(*orders, method, binomials);
  for (Attempt& binomial : binomials) {
    binomial.run = [orders, run = std::move(binomial.run)](job::Monitor& monitor) {
      return run(monitor);
    };
    attempts.push_back(std::move(binomial));
  }
}

}  // namespace

const Shortcut two_steps{every_number | Features{Feature::other_steps}, offer_two_steps};

}  // namespace pathcount::engine
