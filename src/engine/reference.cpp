#include "engine/reference.hpp"

#include <vector>

#include "arith/arithmetic.hpp"
#include "grid/rules.hpp"

namespace pathcount::engine {
namespace {

template <class Arithmetic>
Number count_in(const Arithmetic& arithmetic, const Grid& grid, job::Monitor& monitor) {
  using Value = typename Arithmetic::Value;
  const Position start = grid.start();
  const Position goal = grid.goal();
  const Index rows = goal.row - start.row + 1;
  const Index cols = goal.col - start.col + 1;
  const std::size_t headings = grid.steps().size();
  std::vector<Value> table(static_cast<std::size_t>(rows * cols) * headings);
  const auto arrivals = [&](Position at, std::size_t heading) -> Value& {
    const Index cell = ((at.row - start.row) * cols) + (at.col - start.col);
    return table[(static_cast<std::size_t>(cell) * headings) + heading];
  };
  const auto leave = [&](Position from, grid::Heading heading, const Value& paths) {
    grid::for_each_move(grid, from, heading, [&](Position to, std::size_t step) {
      if (grid::precedes(to, goal) && !grid::skips_via(grid, from, to)) {
        arithmetic.add(arrivals(to, step), paths);
      }
    });
  };

  leave(start, std::nullopt, arithmetic.one());
  for (Index cell = 0; cell < rows * cols; ++cell) {
    if (cell % 1024 == 0) {
      monitor.report(static_cast<double>(cell) / static_cast<double>(rows * cols));
    }
    const Position at{start.row + (cell / cols), start.col + (cell % cols)};
    for (std::size_t heading = 0; heading < headings; ++heading) {
      leave(at, heading, arrivals(at, heading));
    }
  }

  Value total{};
  for (std::size_t heading = 0; heading < headings; ++heading) {
    arithmetic.add(total, arrivals(goal, heading));
  }
  return arithmetic.number(total);
}

}  // namespace

void offer_reference(const Question& question, Attempts& attempts) {
  if (question.is(Numbers::Kind::approximate) && !question.sweep_keeps_tolerance<long double>()) {
    return;
  }
  const job::Cost number = scalar_number_cost(question);
  const auto steps = static_cast<double>(question.grid.steps().size());
  const job::Cost cost{question.cells() * steps * steps * (2e-8 + (2 * number.seconds)),
                       question.cells() * steps * number.bytes};
  attempts.push_back({Method::reference, cost, [&question](job::Monitor& monitor) {
                        return Answer{
                            arith::with_arithmetic(question.numbers, [&](const auto& arithmetic) {
                              return count_in(arithmetic, question.grid, monitor);
                            })};
                      }});
}

}  // namespace pathcount::engine
