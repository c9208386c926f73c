// to(cell) is the sum of the arrivals, and from(cell) that of the ways on after each first move.
// through(cell) is the sum, over headings, of arrivals times ways on: on a straight cell the ways
// on depend on the heading, so it is not to(cell) * from(cell).
#include "explain/tabulate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <type_traits>

#include "arith/arithmetic.hpp"
#include "explain/arrivals.hpp"
#include "explain/onward.hpp"
#include "explain/sweep_cost.hpp"
#include "pathcount/error.hpp"

namespace pathcount {
namespace {

template <class Value>
Table::Values stored(std::vector<Value> values) {
  if constexpr (std::is_same_v<Value, arith::Scaled<long double>>) {
    std::vector<Approximation> rounded(values.size());
    std::transform(values.begin(), values.end(), rounded.begin(),
                   [](const Value& value) { return value.approximation(); });
    return rounded;
  } else {
    return values;
  }
}

template <class Arithmetic>
class Tabulator {
 public:
  using Value = typename Arithmetic::Value;

  Tabulator(const Arithmetic& arithmetic, Table& table, job::Monitor& monitor)
      : arithmetic_(arithmetic), table_(&table), monitor_(&monitor) {}

  void run() {
    const Grid& grid = table_->grid;
    const Counts counts = table_->counts;
    const auto cells = static_cast<std::size_t>(table_->window.rows() * table_->window.cols());
    totals_.resize(cells);
    parts_.resize(cells * table_->headings);
    if (const std::optional<Window> area = area_for(grid, counts, table_->window)) {
      const Window seen = *overlap(*area, table_->window);
      const auto scope = [&](Window part) {
        return scope_of(grid, part, counts, table_->headings > 0 && counts != Counts::from);
      };
      const Scope before = scope({area->first, seen.last});
      const Scope after = scope({seen.first, area->last});
      if (counts == Counts::through) {
        fill_through(before, after, seen);
      } else if (counts == Counts::to) {
        fill_to(before, seen);
      } else {
        fill_from(after, seen);
      }
    }
    table_->totals = stored(std::move(totals_));
    table_->parts = stored(std::move(parts_));
  }

 private:
  static std::size_t index_in(Window window, Position at) {
    return static_cast<std::size_t>(((at.row - window.first.row) * window.cols()) + at.col -
                                    window.first.col);
  }

  void record(Position at, std::size_t heading, const Value& paths) {
    const std::size_t cell = index_in(table_->window, at);
    const bool from = table_->counts == Counts::from;
    arithmetic_.add(totals_[cell], paths);
    if (table_->headings > 0 && at != (from ? table_->grid.goal() : table_->grid.start())) {
      parts_[(cell * table_->headings) + heading] = paths;
    }
  }

  /// Reports one more row, and visits its cells that are seen.
  template <class Visit>
  void finish_row(const Scope& scope, Window seen, Index row, const Visit& visit) {
    rows_done_ += 1;
    monitor_->report(rows_done_ / rows_in_all_);
    for (Position at{row, seen.first.col}; seen.contains(at); ++at.col) {
      visit(at, static_cast<std::size_t>(at.col - scope.area.first.col));
    }
  }

  template <class Visit>
  void sweep_forward(const Scope& scope, Window seen, const Visit& visit) {
    Arrivals<Arithmetic> arrivals(arithmetic_, scope);
    for (Index row = scope.area.first.row; row <= scope.area.last.row; ++row) {
      arrivals.advance();
      finish_row(scope, seen, row, [&](Position at, std::size_t offset) {
        for (std::size_t lane = 0; const Value& paths : arrivals.at(offset)) {
          visit(at, lane++, paths);
        }
      });
    }
  }

  template <class Visit>
  void sweep_backward(const Scope& scope, Window seen, const Visit& visit) {
    Onward<Arithmetic> onward(arithmetic_, scope, scope.reach + 1);
    for (Index row = scope.area.last.row; row >= scope.area.first.row; --row) {
      onward.compute(row);
      finish_row(scope, seen, row,
                 [&](Position at, std::size_t offset) { visit(at, offset, onward); });
    }
  }

  void fill_to(const Scope& scope, Window seen) {
    rows_in_all_ = static_cast<double>(scope.area.rows());
    sweep_forward(scope, seen, [&](Position at, std::size_t lane, const Value& paths) {
      record(at, lane, paths);
    });
  }

  void fill_from(const Scope& scope, Window seen) {
    rows_in_all_ = static_cast<double>(scope.area.rows());
    sweep_backward(scope, seen, [&](Position at, std::size_t offset, const auto& onward) {
      if (at == scope.area.last) {
        record(at, 0, onward.after(onward.frame().own_slot(offset), 0));
      }
      onward.frame().for_each_exit(offset, [&](std::size_t step, std::size_t to) {
        record(at, step, onward.after(to, step));
      });
    });
  }

  void fill_through(const Scope& before, const Scope& after, Window seen) {
    rows_in_all_ = static_cast<double>(before.area.rows() + after.area.rows());
    std::vector<Value> arrived(static_cast<std::size_t>(seen.rows() * seen.cols()) * before.lanes);
    sweep_forward(before, seen, [&](Position at, std::size_t lane, const Value& paths) {
      arrived[(index_in(seen, at) * before.lanes) + lane] = paths;
    });
    sweep_backward(after, seen, [&](Position at, std::size_t offset, const auto& onward) {
      for (std::size_t lane = 0; lane < before.lanes; ++lane) {
        const Value paths = std::move(arrived[(index_in(seen, at) * before.lanes) + lane]);
        record(at, lane,
               arithmetic_.multiply(paths, onward.after(onward.frame().own_slot(offset), lane)));
      }
    });
  }

  Arithmetic arithmetic_;
  Table* table_;
  job::Monitor* monitor_;
  double rows_done_ = 0;
  double rows_in_all_ = 1;
  std::vector<Value> totals_;
  std::vector<Value> parts_;
};

/// `through` sweeps from the start to the goal whatever the window.
std::string how_to_shrink(Counts counts, bool has_window, bool sweep_is_allowed) {
  if (counts == Counts::through) {
    return has_window && sweep_is_allowed ? "choose a smaller --window"
                                          : "bring the start and the goal closer";
  }
  return fmt::format("choose {} the {}", has_window ? "a smaller --window near" : "a cell nearer",
                     counts == Counts::to ? "start" : "goal");
}

}  // namespace

std::optional<Window> overlap(Window one, Window other) {
  const Window both{
      {std::max(one.first.row, other.first.row), std::max(one.first.col, other.first.col)},
      {std::min(one.last.row, other.last.row), std::min(one.last.col, other.last.col)}};
  return grid::precedes(both.first, both.last) ? std::optional(both) : std::nullopt;
}

std::optional<Window> area_for(const Grid& grid, Counts counts, Window window) {
  const Window area{counts == Counts::from ? window.first : grid.start(),
                    counts == Counts::to ? window.last : grid.goal()};
  const bool feasible = counts != Counts::through || grid::stops_are_feasible(grid);
  return feasible && overlap(area, window) ? std::optional(area) : std::nullopt;
}

void require_affordable(const Grid& grid, const TableOptions& options, Window window) {
  const std::optional<Window> area = area_for(grid, options.counts, window);
  const Scope scope = scope_of(grid, area.value_or(Window{}), options.counts, options.by_heading);
  const ValueCost value = value_cost(grid, scope.area, options.numbers);
  const bool through = options.counts == Counts::through;
  const bool exact = options.numbers == Numbers::exact();
  const double cells = static_cast<double>(window.rows()) * static_cast<double>(window.cols());
  const auto values = static_cast<double>(1 + (options.by_heading ? scope.lanes : 0) +
                                          (through && !exact ? scope.lanes : 0));
  // An approximation is copied as it is rounded, and shades are made from approximations.
  const double extra = options.shaded ? 128 : (options.numbers == Numbers::approximate() ? 16 : 0);

  const job::Budget budget(options.control);
  job::Cost cost = sweep_cost(scope, value, scope.reach + 1);
  cost.seconds *= through ? 2 : 1;
  const std::string advice = how_to_shrink(options.counts, cells > 1, budget.allows(cost));
  cost.seconds += cells * values * value.seconds * 10;
  cost.bytes += cells * ((values * value.bytes) + extra);
  budget.require(cost, "this table", {"{}", advice + (exact ? ", or use --approx or --mod" : "")});
  if (options.numbers == Numbers::approximate() &&
      !arith::keeps_error_bound<long double>(roundings(grid, scope.area))) {
    throw LimitError("this table is too long for an error under 1e-9; use --mod or --exact");
  }
}

Table tabulate(const Grid& grid, const TableOptions& options, Window window,
               job::Monitor& monitor) {
  Table table{.grid = grid,
              .counts = options.counts,
              .numbers = options.numbers,
              .window = window,
              .headings = options.by_heading ? grid.steps().size() : 0};
  arith::with_arithmetic(options.numbers, [&](const auto& arithmetic) {
    Tabulator(arithmetic, table, monitor).run();
  });
  return table;
}

}  // namespace pathcount
