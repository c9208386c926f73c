// The two layers of walks, against the general sweep and a formula.
#include "engine/offers.hpp"

#include "engine/every_attempt.hpp"
#include "support/instruction_sets.hpp"

namespace pathcount::testing {
namespace {

std::string text_of(const std::vector<CountOfValue>& counts) {
  std::string text;
  for (const auto& [value, paths] : counts) {
    text += value.to_string() + " " + paths.to_string() + "\n";
  }
  return text;
}

engine::Answer by_layers(const Grid& grid, Numbers numbers, std::optional<By> by) {
  engine::Question question = engine::whole_question(grid, {.numbers = numbers}, 1e-9);
  question.by = by;
  engine::Offers offers;
  engine::offer_walk_layers(question, offers);
  const Control control;
  job::Monitor monitor(control);
  return offers.attempts.at(0).run(monitor).value();
}

Grid random_field(Random& random) {
  const Index longest = random.pick(std::array{9, 9, 70});
  Grid grid = random.cells(random.between(1, 7), random.between(1, longest), "#",
                           random.pick(std::array{0.0, 0.1}));
  std::vector<Step> steps = random.pick(std::vector<std::vector<Step>>{
      four_steps(), eight_steps(), {step_down, step_right}, {{0, 2}, {1, -3}, {-1, 1}, {9, 99}}});
  grid.set_steps(steps);
  const auto ends = [&] {
    return std::vector{random.chance(0.6) ? End(Position{random.between(0, grid.rows() - 1),
                                                         random.between(0, grid.cols() - 1)})
                                          : End(static_cast<Side>(random.between(0, 4)))};
  };
  grid.set_starts(ends());
  grid.set_goals(ends());
  if (random.chance(0.2)) {
    random.add_region(grid);
  }
  const Index most = random.between(0, random.chance(0.1) ? 80 : 20);
  grid.set_conditions({.moves = Interval{random.between(0, most), most}});
  return grid;
}

TEST(WalkLayers, AgreeWithTheGeneralSweep) {
  Random random(29);
  int with_walks = 0;
  for_each_instruction_set([&](const std::string& /*name*/) {
    for (int round = 0; round < 80; ++round) {
      const Grid grid = random_field(random);
      SCOPED_TRACE(describe(grid));
      const mpz_class walks = reference_count(grid);
      for (const Numbers numbers :
           {Numbers::exact(), Numbers::approximate(), telling_modulus(random)}) {
        ASSERT_TRUE(is_right(by_layers(grid, numbers, {}).value, walks, numbers));
      }
      const Numbers numbers =
          random.chance(0.3) ? Numbers::exact() : Numbers::modulo(random.pick(edge_moduli));
      ASSERT_EQ(
          text_of(by_layers(grid, numbers, By::moves).by_value),
          text_of(count_by(grid, By::moves, {.numbers = numbers, .method = Method::reference})));
      with_walks += walks > 0 ? 1 : 0;
    }
  });
  EXPECT_GT(with_walks, 30);
}

TEST(WalkLayers, HoldOnlyTheCellsFromWhichAWalkCanReturn) {
  Grid plane(1'000'000'000, 1'000'000'000);
  plane.set_steps(four_steps());
  plane.set_start({500'000, 500'000});
  plane.set_goal(plane.start());
  plane.set_conditions({.moves = Interval{200, 200}});
  EXPECT_EQ(count(plane, {.control = {.max_memory = 1 << 20}}).value.integer(),
            binomial(200, 100) * binomial(200, 100));
}

}  // namespace
}  // namespace pathcount::testing
