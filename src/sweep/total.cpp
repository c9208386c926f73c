#include "sweep/total.hpp"

#include "sweep/sweeps.hpp"

namespace pathcount::sweep {

Total sweep_total(const Scope& scope, std::optional<Numbers> numbers, job::Monitor& monitor) {
  const bool sums = scope.grid().conditions().keep.has_value();
  const auto sweep = [&]<class Semiring>(const Semiring& semiring) {
    ForwardSweep<Semiring> forward(semiring, scope, {.keeps_cells = false});
    for (Index row = 0; row < scope.area.rows(); ++row) {
      forward.advance(monitor);
    }
    Total total{semiring.number(forward.total())};
    if (sums && !Semiring::is_zero(forward.total())) {
      total.sum = arith::to_integer(scope.moves->sum_of(arith::sum_in(forward.total())));
    }
    return total;
  };
  if (numbers) {
    return arith::with_counts(*numbers, sums, sweep);
  }
  return sums ? sweep(arith::LeastSum<arith::Existence>{}) : sweep(arith::Existence{});
}

}  // namespace pathcount::sweep
