#include <algorithm>
#include <functional>
#include <map>
#include <span>

#include "arith/integers.hpp"
#include "cases/limits.hpp"
#include "cases/test_set.hpp"
#include "pathcount/count.hpp"
#include "pathcount/table.hpp"

namespace pathcount::cases {
namespace {

struct Rung {
  Case size;
  mpz_class paths;
};

/// Open grids, each one row or column larger than the last, until their paths are more than `most`.
std::vector<Rung> open_ladder(const Spec& spec, const mpz_class& most) {
  // Grids whose paths have not passed 2^64 by then gain them too slowly to matter.
  constexpr std::size_t most_rungs = 400;
  constexpr Index most_cells = 100'000;
  std::vector<Rung> ladder;
  for (Case size = fitted(spec, 1, 1); ladder.size() < most_rungs && size.cells() <= most_cells;) {
    const Case open = walled(spec, size, {});
    ladder.push_back({size, keeps_limits(spec, open) ? count(to_grid(spec, open)).value.integer()
                                                     : mpz_class()});
    const bool taller =
        size.rows < spec.rows.high && (size.rows < size.cols || size.cols == spec.cols.high);
    Case next = fitted(spec, size.rows + (taller ? 1 : 0), size.cols + (taller ? 0 : 1));
    if (next.cells() <= size.cells() || ladder.back().paths > most) {
      break;
    }
    size = std::move(next);
  }
  return ladder;
}

/// The open grids from the first that has so many paths.
std::span<const Rung> rungs_from(std::span<const Rung> ladder, const mpz_class& paths) {
  return {std::ranges::find_if(ladder, [&](const Rung& each) { return each.paths >= paths; }),
          ladder.end()};
}

/// The smallest open grid whose count reaches the threshold. Both neighbours of the goal are still
/// below it, so only the last sum shows the fault.
void add_threshold(TestSet& set, const std::string& name, std::span<const Rung> rungs) {
  if (!rungs.empty()) {
    const Case& size = rungs.front().size;
    set.add(name, walled(set.spec(), size, {}));
    // One path fewer: binomials are often multiples of 8, which a double still holds exactly.
    set.add(name + "-less-one", walled(set.spec(), size, {{0, size.cols - 1}}));
  }
}

/// A cell with as many paths through it as `excess`; or one of two that have as many between them;
/// or else one with nearly the most below that.
std::optional<Position> next_wall(TestSet& set, const Case& test, const Grid& grid,
                                  const mpz_class& excess) {
  const Table through = table(grid, {.counts = Counts::through});
  std::multimap<mpz_class, Position, std::greater<>> cells;
  for (Index cell = 0; const mpz_class& paths : std::get<std::vector<mpz_class>>(through.totals)) {
    const Position at{cell / test.cols, cell % test.cols};
    if (++cell; paths > 0 && paths <= excess && !must_be_plain(set.spec(), test, at)) {
      cells.emplace(paths, at);
    }
  }
  for (const auto& [paths, at] : cells) {
    // A path along the main diagonal visits only one of two cells that lie across it.
    const auto lies_across = [&at = at](const auto& other) {
      return (other.second.row - at.row) * (other.second.col - at.col) < 0;
    };
    const auto [first, end] = cells.equal_range(mpz_class(excess - paths));
    if (paths == excess || std::any_of(first, end, lies_across)) {
      return at;
    }
  }
  for (const auto& [paths, at] : cells) {
    // A wall on an edge cuts off a corner, whose few paths are needed for the last digits.
    const bool is_on_edge =
        at.row == 0 || at.col == 0 || at.row + 1 == test.rows || at.col + 1 == test.cols;
    if (set.random().chance(is_on_edge ? 0.2 : 0.6)) {
      return at;
    }
  }
  return std::nullopt;
}

/// A grid with exactly as many paths as the modulus. From an open grid with a few more, each wall
/// takes away about a digit of the excess. At a dead end some of the walls are taken down again.
/// For a modulus near 10^9 that takes about 100 tables.
void add_count_of_modulus(TestSet& set, std::span<const Rung> rungs, const mpz_class& modulus) {
  constexpr std::size_t tries_on_a_rung = 250;
  constexpr std::size_t most_rungs = 4;
  const Spec& spec = set.spec();
  for (const Rung& rung : rungs.first(std::min(rungs.size(), most_rungs))) {
    std::vector<Position> walls;
    for (std::size_t tries = 0; tries < tries_on_a_rung; ++tries) {
      Case test = walled(spec, rung.size, walls);
      const Grid grid = to_grid(spec, test);
      const mpz_class excess =
          keeps_limits(spec, test) ? mpz_class(count(grid).value.integer() - modulus) : -1;
      if (excess == 0) {
        set.add("equals-modulus", std::move(test));
        return;
      }
      if (const auto wall = excess > 0 ? next_wall(set, test, grid, excess) : std::nullopt) {
        walls.push_back(*wall);
      } else if (walls.empty()) {
        break;
      } else {
        walls.erase(walls.end() - std::min<Index>(std::ssize(walls), set.random().between(4, 20)),
                    walls.end());
      }
    }
  }
}

/// The same where paths start anywhere among heights, so that no wall stops them. No path crosses
/// level ground, so slopes that stand apart on it add their paths to the one of each cell. The
/// slopes are those of the ladder, from the largest that fits, and each further column of ground
/// leaves another remainder.
void add_slopes_of_modulus(TestSet& set, std::span<const Rung> ladder, const mpz_class& modulus) {
  const Spec& spec = set.spec();
  const Index rows = ladder.back().size.rows + 1;
  const Index ground =
      spec.conditions.order == Order::rising ? spec.usual_values.low : spec.usual_values.high;
  const auto landscape = [&](const std::vector<const Case*>& slopes, Index cols) {
    // For each column, the rows of its slope and the height at the top.
    std::vector<std::pair<Index, Index>> columns(1);
    for (const Case* slope : slopes) {
      for (Index col = 0; col <= slope->cols; ++col) {
        columns.emplace_back(col < slope->cols ? slope->rows : 0, col + 1);
      }
    }
    columns.resize(std::max(columns.size(), static_cast<std::size_t>(cols)));
    return filled(spec, fitted(spec, rows, std::ssize(columns)), [&](Position at) {
      const auto [height, top] =
          columns[std::min(static_cast<std::size_t>(at.col), columns.size() - 1)];
      const Index rise = at.row < height ? top + at.row : 0;
      return spec.conditions.order == Order::rising ? ground + rise : ground - rise;
    });
  };
  const auto paths_of = [&](const Case& test) {
    return count(to_grid(spec, test)).value.integer();
  };
  std::multimap<mpz_class, const Case*, std::greater<>> gains;
  for (const Rung& rung : ladder) {
    const Case alone = landscape({&rung.size}, 0);
    gains.emplace(paths_of(alone) - arith::to_integer(alone.cells()), &rung.size);
  }
  for (Index cols = 1; cols <= std::min<Index>(spec.cols.high, 1000); ++cols) {
    mpz_class missing = modulus - (arith::to_integer(rows) * arith::to_integer(cols));
    std::vector<const Case*> slopes;
    Index used = 1;
    for (const auto& [gain, slope] : gains) {
      for (; gain > 0 && gain <= missing && used <= cols; missing -= gain) {
        used += slopes.emplace_back(slope)->cols + 1;
      }
    }
    if (missing == 0 && used <= cols) {
      if (Case test = landscape(slopes, cols); paths_of(test) == modulus) {
        set.add("equals-modulus", std::move(test));
      }
      return;
    }
  }
}

}  // namespace

void add_number_tests(TestSet& set) {
  const Spec& spec = set.spec();
  // A count with fractions in it passes no width of a number.
  if (std::ranges::any_of(spec.conditions.factor,
                          [](const StepValue& factor) { return factor.value.get_den() != 1; })) {
    return;
  }
  const std::vector<Rung> ladder = open_ladder(spec, spec.max_answer.value_or(mpz_class(1) << 66));
  for (const unsigned bits : {31U, 32U, 53U, 63U, 64U}) {
    add_threshold(set, "over-" + std::to_string(bits) + "-bits",
                  rungs_from(ladder, mpz_class(1) << bits));
  }
  if (spec.max_answer && ladder.size() > 1) {
    const Rung& rung = ladder[ladder.size() - (ladder.back().paths > *spec.max_answer ? 2 : 1)];
    set.add("large-answer", walled(spec, rung.size, {}));
  }
  if (const mpz_class modulus = arith::to_integer(spec.about.numbers.modulus()); modulus > 0) {
    add_threshold(set, "over-modulus", rungs_from(ladder, modulus));
    const std::span<const Rung> enough = rungs_from(ladder, modulus);
    if (spec.conditions.order && !std::holds_alternative<Position>(spec.start) && !enough.empty()) {
      add_slopes_of_modulus(set, {ladder.data(), enough.data() + 1}, modulus);
    } else if (spec.layout != Layout::sizes_alone) {
      add_count_of_modulus(set, enough, modulus);
    }
  }
}

}  // namespace pathcount::cases
