// The shortcuts to a best path, against the first path that the general table lists.
#include <gtest/gtest.h>

#include "engine/count_job.hpp"
#include "engine/offers.hpp"
#include "engine/oracle.hpp"
#include "pathcount/best.hpp"
#include "pathcount/paths.hpp"
#include "paths/listing.hpp"
#include "paths/path_text.hpp"
#include "paths/simple_paths.hpp"
#include "support/instruction_sets.hpp"

namespace pathcount::testing {
namespace {

template <class Number, class Draw>
std::vector<std::vector<Number>> table_of(const Grid& grid, const Draw& draw) {
  std::vector<std::vector<Number>> rows(static_cast<std::size_t>(grid.rows()));
  for (auto& row : rows) {
    std::generate_n(std::back_inserter(row), grid.cols(), draw);
  }
  return rows;
}

/// Weights of each width, with many ties, decimals, reals, or none; costs or distances; any ends.
Grid weighted_question(Random& random, std::vector<Step> steps, Keep keep, Index least_weight) {
  Grid grid = random.cells(random.between(1, 50), random.between(1, 70), "#",
                           random.pick(std::array{0.0, 0.1}));
  grid.set_steps(std::move(steps));
  const Index factor = random.pick(std::to_array<Index>({1, 1, 300, 70'000, 5'000'000'000}));
  const auto whole = [&] { return random.between(least_weight, 3) * factor; };
  if (const Index kind = random.between(0, 5); kind == 0) {
    grid.set_weights(Weights::of_reals(table_of<double>(
        grid, [&] { return std::pow(1.01, static_cast<double>(random.between(-900, 900))); })));
  } else if (kind < 5) {
    grid.set_weights(Weights(table_of<std::int64_t>(grid, whole), kind == 1 ? 2 : 0));
  }
  Conditions conditions{.keep = keep, .distance = random.chance(0.2)};
  if (!conditions.distance && random.chance(0.3)) {
    conditions.cost = {{"all", mpq_class(3, 2)},
                       {step_letters(grid).substr(0, 1), random.between(0, 4)}};
  }
  grid.set_conditions(conditions);
  const auto any_cell = [&] {
    return Position{random.between(0, grid.rows() - 1), random.between(0, grid.cols() - 1)};
  };
  if (random.chance(0.4)) {
    grid.set_starts({random.pick(std::array{Side::top, Side::top, Side::left}), any_cell()});
    grid.set_goals({random.pick(std::array{Side::bottom, Side::bottom, Side::right}), any_cell()});
  } else if (random.chance(0.5)) {
    grid.set_starts({any_cell()});
  }
  if (random.chance(0.1)) {
    grid.add_within({-1, 1, 40});
  }
  return grid;
}

/// Counts the questions that the shortcut answered with a path, and those among them whose first
/// path it had to find.
struct Compared {
  int paths = 0;
  int first_paths = 0;

  void add(engine::Offer* offer, const Grid& grid) {
    if (!grid::stops_are_feasible(grid)) {
      return;
    }
    const Control control;
    job::Monitor monitor(control);
    const engine::Question question = engine::whole_question(grid, {}, 0);
    engine::Offers offers{engine::Wanted::best_path};
    offer(question, offers);
    if (offers.attempts.empty()) {
      return;
    }
    const engine::Answer answer = offers.attempts.front().run(monitor).value();
    const grid::Moves moves(grid, {.counts_paths = false});
    paths::Listing listing(moves, control);
    ASSERT_EQ(listing.next(monitor).has_value(), answer.best_amount.has_value()) << describe(grid);
    if (!answer.best_amount) {
      return;
    }
    ++paths;
    const std::string text =
        paths::write_start(grid, answer.stops.front()) + paths::letters_along(grid, answer.stops);
    EXPECT_EQ(moves.amount_of(paths::cost_of(moves, paths::trace_path(moves, text))),
              *answer.best_amount);
    const double sum = listing.sum().to_double();
    ASSERT_NEAR(answer.best_amount->to_double(), sum, moves.sums().is_exact() ? 0 : 1e-12 * sum);
    if (moves.sums().is_exact() &&
        !best(grid, *grid.conditions().keep, {.count = Numbers::modulo(2)})->uncounted) {
      ++first_paths;
      ASSERT_EQ(answer.stops, listing.stops()) << describe(grid);
    }
  }
};

TEST(CheapestSearch, FindsTheFirstBestPath) {
  Random random(51);
  const std::vector<std::vector<Step>> step_sets{
      four_steps(),
      eight_steps(),
      {{1, 2}, {2, 1}, {-1, 2}, {-2, -1}, {0, -3}, {20, 0}},
      {step_down, step_right}};
  Compared compared;
  for (int trial = 0; trial < 600; ++trial) {
    Grid grid =
        weighted_question(random, random.pick(step_sets), Keep::min, trial % 3 == 0 ? 0 : 1);
    grid.apply({.conditions = {.clear_corners = trial % 4 == 0}});
    compared.add(engine::offer_cheapest_search, grid);
  }
  EXPECT_GT(compared.first_paths, 200);
  EXPECT_GT(compared.paths - compared.first_paths, 100);
}

TEST(SeamSweep, FindsTheFirstBestPathOnEveryInstructionSet) {
  const std::vector<std::vector<Step>> step_sets{
      {{1, -1}, {1, 0}, {1, 1}},
      {step_down, step_right},
      {{0, 1}, {0, 3}, {1, -16}, {16, 16}, {1, 0}, {2, 1}}};
  for_each_instruction_set([&](const std::string& /*name*/) {
    Random random(52);
    Compared compared;
    for (int trial = 0; trial < 400; ++trial) {
      const Keep keep = trial % 2 == 0 ? Keep::min : Keep::max;
      compared.add(engine::offer_seam_sweep,
                   weighted_question(random, random.pick(step_sets), keep, (trial % 3) - 1));
    }
    EXPECT_GT(compared.first_paths, 150);
    EXPECT_GT(compared.paths - compared.first_paths, 40);
  });
}

TEST(BestPaths, StayExactWhereDoublesWouldNot) {
  // The two paths differ by 1 in 2^60, and the first is the worse.
  constexpr Index large = Index{1} << 60;
  Grid grid(2, 2);
  grid.set_weights(Weights(std::vector<std::vector<Index>>{{0, large}, {large + 1, 0}}));
  for (const std::vector<Step>& steps : {grid.steps(), four_steps()}) {
    grid.set_steps(steps);
    EXPECT_EQ(best(grid, Keep::min)->sum, Amount(large));
    EXPECT_EQ(best(grid, Keep::min, {.path = true})->stops,
              (std::vector<Position>{{0, 0}, {0, 1}, {1, 1}}));
  }
}

}  // namespace
}  // namespace pathcount::testing
