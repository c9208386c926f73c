#include "explain/terms.hpp"

#include <algorithm>

#include "arith/arithmetic.hpp"
#include "explain/arrivals.hpp"
#include "explain/onward.hpp"
#include "explain/tabulate.hpp"

namespace pathcount {
namespace {

double share_of(Index rows, const Scope& scope) {
  return static_cast<double>(rows) / static_cast<double>(scope.area.rows());
}

template <class Arithmetic>
Onward<Arithmetic> sweep_back(const Arithmetic& arithmetic, const Scope& scope,
                              job::Monitor& monitor) {
  Onward<Arithmetic> onward(arithmetic, scope, scope.reach + 1);
  for (Index row = scope.area.last.row; row >= scope.area.first.row; --row) {
    monitor.report(share_of(scope.area.last.row - row, scope));
    onward.compute(row);
  }
  return onward;
}

/// Calls visit(from, step index, paths) for each move that ends on the area's last cell.
template <class Arithmetic, class Visit>
void for_each_entry(const Arithmetic& arithmetic, const Scope& scope, job::Monitor& monitor,
                    const Visit& visit) {
  const Window area = scope.area;
  Arrivals<Arithmetic> arrivals(arithmetic, scope);
  const Frame& frame = arrivals.frame();
  const std::size_t target = frame.slot(area.last);
  for (Index row = area.first.row; row <= area.last.row; ++row) {
    monitor.report(share_of(row - area.first.row, scope));
    arrivals.advance();
    for (std::size_t offset = 0; row + scope.reach >= area.last.row && offset < frame.width();
         ++offset) {
      frame.for_each_exit(offset, [&](std::size_t step, std::size_t to) {
        if (to != target) {
          return;
        }
        typename Arithmetic::Value paths{};
        for (std::size_t lane = 0; lane < scope.lanes; ++lane) {
          if (lane == step || frame.cell(offset).rule != Rule::straight) {
            arithmetic.add(paths, arrivals.at(offset)[lane]);
          }
        }
        visit(Position{row, area.first.col + static_cast<Index>(offset)}, step, paths);
      });
    }
  }
}

template <class Arithmetic>
void add_terms(const Arithmetic& arithmetic, Explanation& sum, job::Monitor& monitor) {
  using Value = typename Arithmetic::Value;
  const Grid& grid = sum.grid;
  const Position cell = sum.cell;
  const std::optional<Window> area = area_for(grid, sum.counts, {cell, cell});
  sum.total = arithmetic.number({});
  if (!area || grid.cell(cell).rule == Rule::blocked) {
    return;
  }
  if (area->first == area->last) {
    sum.empty_path = true;
    sum.total = arithmetic.number(arithmetic.one());
    return;
  }

  Value total{};
  const auto add = [&](Position other, std::size_t step, const Value& paths) {
    arithmetic.add(total, paths);
    sum.terms.push_back({.cell = other, .heading = step, .paths = arithmetic.number(paths)});
  };
  const Scope before = scope_of(grid, {area->first, cell}, sum.counts);
  const Scope after = scope_of(grid, {cell, area->last}, sum.counts);
  if (sum.counts == Counts::to) {
    for_each_entry(arithmetic, before, monitor, add);
  } else if (sum.outgoing) {
    const Onward<Arithmetic> onward = sweep_back(arithmetic, after, monitor);
    grid::for_each_move(grid, cell, std::nullopt, [&](Position to, std::size_t step) {
      if (area->contains(to) && !(after.honours_via && grid::skips_via(grid, cell, to))) {
        add(to, step, onward.after(onward.frame().slot(to), step));
      }
    });
  } else {
    monitor.begin_part(0, 0.5);
    const Onward<Arithmetic> onward = sweep_back(arithmetic, after, monitor);
    monitor.begin_part(0.5, 0.5);
    for_each_entry(arithmetic, before, monitor,
                   [&](Position from, std::size_t step, const Value& paths) {
                     const Value& ways = onward.after(onward.frame().slot(cell), step);
                     add(from, step, arithmetic.multiply(paths, ways));
                     sum.terms.back().before = arithmetic.number(paths);
                     sum.terms.back().after = arithmetic.number(ways);
                   });
  }
  sum.total = arithmetic.number(total);
}

}  // namespace

Explanation explain_cell(const Grid& grid, Position cell, Counts counts, Numbers numbers,
                         job::Monitor& monitor) {
  Explanation sum{
      .grid = grid,
      .counts = counts,
      .numbers = numbers,
      .cell = cell,
      .outgoing = counts == Counts::from || (counts == Counts::through && cell == grid.start())};
  arith::with_arithmetic(numbers,
                         [&](const auto& arithmetic) { add_terms(arithmetic, sum, monitor); });
  return sum;
}

}  // namespace pathcount
