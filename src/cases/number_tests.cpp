#include <algorithm>
#include <bitset>
#include <cmath>
#include <unordered_map>

#include "cases/limits.hpp"
#include "cases/test_set.hpp"
#include "pathcount/count.hpp"

namespace pathcount::cases {
namespace {

using problems::Case;
using problems::Spec;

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
    const Case open = with_obstacles(spec, size, {});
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

/// The smallest open grids whose counts pass the modulus and each width of number. Both neighbours
/// of the goal are still below it, so only the last sum shows the fault.
void add_thresholds(TestSet& set) {
  const Spec& spec = set.spec();
  std::vector<std::pair<std::string, mpz_class>> thresholds;
  for (const unsigned bits : {31U, 32U, 53U, 63U, 64U}) {
    thresholds.emplace_back("over-" + std::to_string(bits) + "-bits", mpz_class(1) << bits);
  }
  const std::vector<Rung> ladder =
      open_ladder(spec, spec.max_answer.value_or(thresholds.back().second));
  if (const std::uint64_t modulus = spec.about.numbers.modulus(); modulus > 0) {
    thresholds.emplace_back("over-modulus", mpz_class(std::to_string(modulus)));
  }
  for (const auto& [name, threshold] : thresholds) {
    const auto rung = std::ranges::find_if(
        ladder, [&least = threshold](const Rung& each) { return each.paths >= least; });
    if (rung != ladder.end()) {
      set.add(name, rung->size, {});
      // One path fewer: binomials are often multiples of 8, which a double still holds exactly.
      set.add(name + "-less-one", rung->size, {{0, rung->size.cols - 1}});
    }
  }
  if (spec.max_answer && ladder.size() > 1) {
    set.add("large-answer",
            ladder[ladder.size() - (ladder.back().paths > *spec.max_answer ? 2 : 1)].size, {});
  }
}

/// A grid with paths, but a multiple of the modulus of them, so that the last sum is exactly the
/// modulus. Each path crosses the rising diagonal of a square once, so blocking cells there takes
/// away disjoint sets of paths. Subsets of its two halves meet in the middle.
void add_multiple_of_modulus(TestSet& set) {
  // Ten cells of a shorter diagonal, whose halves are alike, have too few sums to hit one in 10^9.
  constexpr Index longest_side = 100;
  using Rows = std::bitset<longest_side>;
  constexpr int most_tries = 1 << 18;
  const Spec& spec = set.spec();
  const std::uint64_t modulus = spec.about.numbers.modulus();
  const Index side = std::min({longest_side, spec.rows.high, spec.cols.high});
  const Case size = set.size_near(side, side);
  const Index cells_allowed =
      spec.items.high / (spec.layout == problems::Layout::closed_roads ? 2 : 1);
  const Index blocked_in_a_half =
      std::min({spec.has_list() ? cells_allowed / 2 : side, side / 4, Index{12}});
  if (modulus < 2 || modulus > std::uint64_t{1} << 33 || blocked_in_a_half == 0 ||
      size.rows != side || size.cols != side) {
    return;
  }
  std::vector<std::uint64_t> through;
  std::uint64_t total = 0;
  for (mpz_class ways = 1; std::ssize(through) < side;) {
    const mpz_class paths = ways * ways % mpz_class(std::to_string(modulus));
    total = (total + through.emplace_back(std::stoull(paths.get_str()))) % modulus;
    ways = ways * static_cast<int>(side - std::ssize(through)) / static_cast<int>(through.size());
  }
  // The rows of some cells, and the paths through them.
  const auto draw = [&](Index first, Index last) {
    Rows rows;
    std::uint64_t paths = 0;
    for (Index cell = 0; cell < blocked_in_a_half; ++cell) {
      const auto row = static_cast<std::size_t>(set.random().between(first, last));
      paths += rows[row] ? 0 : through[row];
      rows.set(row);
    }
    return std::pair(rows, paths % modulus);
  };
  std::unordered_map<std::uint64_t, Rows> upper_halves;
  for (auto left = static_cast<Index>(std::sqrt(static_cast<double>(modulus))); left > 0; --left) {
    const auto [rows, paths] = draw(0, (side / 2) - 1);
    upper_halves.try_emplace((total + modulus - paths) % modulus, rows);
  }
  for (int tries = 0; tries < most_tries; ++tries) {
    const auto [rows, paths] = draw(side / 2, side - 1);
    if (const auto upper = upper_halves.find(paths); upper != upper_halves.end()) {
      std::vector<Position> blocked;
      for (Index row = 0; row < side; ++row) {
        if ((rows | upper->second)[static_cast<std::size_t>(row)]) {
          blocked.push_back({row, side - 1 - row});
        }
      }
      set.add("equals-modulus", size, std::move(blocked));
      return;
    }
  }
}

}  // namespace

void add_number_tests(TestSet& set) {
  add_thresholds(set);
  if (set.spec().is_plain_count() && obstacle_value(set.spec())) {
    add_multiple_of_modulus(set);
  }
}

}  // namespace pathcount::cases
