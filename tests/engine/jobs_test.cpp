// Threads, streams, shares, limits and stopping.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "engine/oracle.hpp"
#include "engine/stream_job.hpp"
#include "pathcount/best.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"
#include "support/enumeration.hpp"
#include "support/instruction_sets.hpp"

namespace pathcount::testing {
namespace {

using namespace engine;

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr std::uint64_t prime = 1'000'000'007;

/// Rows of glyphs as a stream, in blocks of any height.
class GlyphRows final : public grid::RowSource {
 public:
  GlyphRows(std::vector<std::string> rows, Index height)
      : rows_(std::move(rows)), height_(height) {}
  [[nodiscard]] Index cols() const override { return static_cast<Index>(rows_[0].size()); }
  [[nodiscard]] std::optional<double> share_done() const override { return std::nullopt; }
  const grid::RowBlock& next(grid::RowBlock& block) override {
    block.reset({static_cast<Index>(next_), 0}, cols());
    for (; next_ < rows_.size() && block.rows() < height_; ++next_) {
      if (!block.append_glyphs(rows_[next_]).valid) {
        throw InputError("bad-row", "bad row");
      }
      for (auto [glyph, marker] : {std::pair{'S', &block.start}, {'G', &block.goal}}) {
        if (const std::size_t col = rows_[next_].find(glyph); col != std::string::npos) {
          *marker = Position{static_cast<Index>(next_), static_cast<Index>(col)};
        }
      }
    }
    block.last = next_ == rows_.size();
    return block;
  }

 private:
  std::vector<std::string> rows_;
  Index height_;
  std::size_t next_ = 0;
};

TEST(Stream, AgreesWithTheReferenceWhereverTheMarkersAre) {
  Random random(7);
  int with_paths = 0;
  for (int trial = 0; trial < 600; ++trial) {
    const auto height = static_cast<std::size_t>(random.between(1, trial % 10 == 0 ? 150 : 12));
    const auto width = static_cast<std::size_t>(random.between(1, trial % 10 == 0 ? 90 : 12));
    const std::string_view glyphs = trial % 3 == 0 ? "#" : "#++>v0129";
    std::vector<std::string> rows(height, std::string(width, '.'));
    const auto any_cell = [&]() -> char& {
      return rows[static_cast<std::size_t>(random.between(0, static_cast<Index>(height) - 1))]
                 [static_cast<std::size_t>(random.between(0, static_cast<Index>(width) - 1))];
    };
    for (std::size_t cells = 1 + (height * width / 40); cells > 0; --cells) {
      any_cell() = random.pick(glyphs);
    }
    for (const char marker : {'S', 'G'}) {
      if (random.chance(0.4)) {
        any_cell() = marker;
      }
    }
    Grid grid = make_grid(rows);
    if (trial % 4 == 0) {
      random.change_steps(grid);
    }
    const mpz_class paths = reference_count(grid);
    with_paths += paths > 0 ? 1 : 0;
    const CountOptions options{.numbers = Numbers::modulo(random.pick(edge_moduli)),
                               .control = {.threads = 1 + (trial % 3)}};
    GlyphRows source(rows, random.pick(std::to_array<Index>({1, 3, 8, 16})));
    const Streamed streamed =
        answer_stream(source, {.steps = grid.steps()}, options, Wanted::count).value();
    ASSERT_TRUE(is_right(streamed.answer.value, paths, options.numbers)) << describe(grid);
    ASSERT_EQ(streamed.outline.goal(), grid.goal());
  }
  EXPECT_GT(with_paths, 300);
}

TEST(Stream, TakesOverridesThatNameCells) {
  Random random(13);
  int with_paths = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const Index height = random.between(2, 14);
    const Index width = random.between(2, 20);
    const auto cell_between = [&](Index from, Index to) {
      return Position{random.between((height - 1) * from / 3, (height - 1) * to / 3),
                      random.between((width - 1) * from / 3, (width - 1) * to / 3)};
    };
    std::vector<std::string> rows(static_cast<std::size_t>(height),
                                  std::string(static_cast<std::size_t>(width), '.'));
    for (const char glyph : std::string_view(trial % 2 == 0 ? "#+2" : "S#G")) {
      const Position at = cell_between(glyph == 'G' ? 2 : 0, glyph == 'S' ? 1 : 3);
      rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.col)] = glyph;
    }
    Overrides overrides{.cells = {{cell_between(0, 3),
                                   random.pick(std::array{Cell{Rule::blocked}, Cell{Rule::straight},
                                                          Cell::jump_of(3), Cell{}})}}};
    if (trial % 3 == 0) {
      overrides.starts = {cell_between(0, 1)};
    }
    if (trial % 5 == 0) {
      overrides.goals = {cell_between(2, 3)};
    }
    if (trial % 7 == 0) {
      overrides.within = {{-2, 1, 3}};
    }
    if (random.chance(0.5)) {
      overrides.via = {cell_between(1, 2), cell_between(0, 3)};
      overrides.via.resize(random.chance(0.7) ? 1 : 2);
    } else if (random.chance(0.5)) {
      overrides.starts = {random.pick(std::array{Side::top, Side::left}), cell_between(0, 3)};
      overrides.goals = {Side::bottom, random.pick(std::array{Side::right, Side::any})};
      overrides.steps = {{1, -1}, {1, 0}, {0, 1}};
    }
    Grid grid = make_grid(rows);
    grid.apply(overrides);
    const mpz_class paths = reference_count(grid);
    with_paths += paths > 0 ? 1 : 0;
    const CountOptions options{.numbers = telling_modulus(random),
                               .control = {.threads = 1 + (trial % 2)}};
    GlyphRows source(rows, random.pick(std::to_array<Index>({1, 3, 8})));
    const Streamed streamed = answer_stream(source, overrides, options, Wanted::count).value();
    ASSERT_TRUE(is_right(streamed.answer.value, paths, options.numbers)) << describe(grid);
  }
  EXPECT_GT(with_paths, 800);
}

TEST(Stream, RefusesAnOverrideBelowItsLastRow) {
  GlyphRows source({"...", "..."}, 1);
  EXPECT_THAT(
      [&] {
        answer_stream(source, {.goals = {Position{2, 0}}}, {.numbers = Numbers::modulo(prime)},
                      Wanted::count);
      },
      ThrowsMessage<InputError>(HasSubstr("outside the 2 x 3 grid")));
}

TEST(Stream, WidensItsSumsAsHeavierRowsArrive) {
  // Every path crosses each row once, so the least sum takes the first weight of each.
  constexpr Index rows = 1000;
  constexpr Index cols = 1100;
  for (const Index heavy : {Index{9}, Index{(1 << 24) + 1}, INT64_MAX - 1}) {
    std::string text;
    mpz_class least;
    for (Index row = 0; row < rows; ++row) {
      const Index weight = row == 970 || row == 990 ? heavy : 1 + (row % 7);
      text += std::to_string(weight);
      const std::string rest = " " + std::to_string(weight + 1);
      for (Index col = 1; col < cols; ++col) {
        text += rest;
      }
      text += '\n';
      least += weight;
    }
    const ReadOptions read{
        .legend = "weights",
        .overrides = {
            .steps = {{{1, -1}, {1, 0}, {1, 1}}}, .starts = {Side::top}, .goals = {Side::bottom}}};
    const BestOptions options{.control = {.threads = 2}};
    EXPECT_EQ(best(Input::bytes(text), read, Keep::min, options).value().sum, least);
  }
}

TEST(Threads, PassOnAnErrorFromTheSource) {
  std::vector<std::string> rows(200, std::string(700, '.'));
  rows[150][3] = '?';
  GlyphRows source(rows, 8);
  const CountOptions options{.numbers = Numbers::modulo(prime), .control = {.threads = 3}};
  EXPECT_THROW(answer_stream(source, {}, options, Wanted::count), InputError);
}

TEST(Threads, GiveTheSameSweepForAnyNumber) {
  // The sparse method shares no code with the sweep, and one thread of it is the oracle here.
  Random random(8);
  Grid grid(4200, 8300);
  for (int cells = 0; cells < 300; ++cells) {
    const Index row = random.between(1, 4190);
    const Cell cell = cells % 100 == 0
                          ? Cell::jump_of(random.between(2, 90))
                          : Cell{random.pick(std::array{Rule::blocked, Rule::straight})};
    grid.set({row, std::clamp<Index>((2 * row) + random.between(-60, 60), 0, 8299)}, cell);
  }
  const Numbers numbers = Numbers::modulo(prime);
  const Number right =
      count(grid, {.numbers = numbers, .method = Method::sparse, .control = {.threads = 1}}).value;
  ASSERT_FALSE(right.is_zero());
  for (const int threads : {1, 2, 3, 5}) {
    const Count result =
        count(grid, {.numbers = numbers, .method = Method::sweep, .control = {.threads = threads}});
    EXPECT_EQ(result.value, right);
    EXPECT_EQ(result.threads > 1, threads > 1);
  }
}

TEST(Threads, GiveTheSameBandForAnyNumber) {
  constexpr Index n = 9000;
  Grid grid(n + 1, n + 1);
  grid.add_within({-1, 1, 0});
  for (const int threads : {2, 3}) {
    const CountOptions options{
        .numbers = Numbers::modulo(prime), .method = Method::band, .control = {.threads = threads}};
    const Count result = count(grid, options);
    EXPECT_TRUE(is_right(result.value, binomial(2 * n, n) / (n + 1), options.numbers));
    EXPECT_EQ(result.threads, threads);
  }
}

TEST(Threads, GiveTheSameExactAndSparseCountsForAnyNumber) {
  Random random(9);
  Grid grid = random.cells(1300, 1500, "#+>", 0.0003);
  const mpz_class right =
      count(grid, {.method = Method::sweep, .control = {.threads = 1}}).value.integer();
  ASSERT_GT(right, 0);
  for (const int threads : {2, 3, 6}) {
    for (const auto& [method, numbers] : {std::pair{Method::sweep, Numbers::exact()},
                                          {Method::sparse, Numbers::modulo(20170805)}}) {
      const Count result =
          count(grid, {.numbers = numbers, .method = method, .control = {.threads = threads}});
      EXPECT_TRUE(is_right(result.value, right, numbers));
      EXPECT_GT(result.threads, 1);
    }
  }
}

TEST(Threads, AreNotStartedForASmallGrid) {
  for (const Numbers numbers : {Numbers::exact(), Numbers::modulo(prime), Numbers::approximate()}) {
    for (const Method method : {Method::sweep, Method::sparse}) {
      const CountOptions options{.numbers = numbers, .method = method, .control = {.threads = 8}};
      EXPECT_EQ(count(Grid(300, 300), options).threads, 1);
    }
  }
}

TEST(Share, AgreesWithEnumeration) {
  Random random(10);
  int compared = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const Grid grid = random.question(6);
    Grid open(grid.rows(), grid.cols());
    open.apply({.steps = grid.steps(), .starts = grid.starts(), .goals = grid.goals()});
    const std::size_t total = enumerate_paths(open).size();
    if (total == 0) {
      EXPECT_THROW(share(grid, Share::lost), InputError) << describe(grid);
    }
    if (total == 0 || grid.may_use(Rule::jump)) {
      continue;
    }
    const mpq_class kept = mpq_class(enumerate_paths(grid).size()) / total;
    std::vector<std::optional<Method>> methods{std::nullopt, Method::band, Method::reference};
    if (grid.has_default_steps() && !grid.has_region()) {
      methods.emplace_back(Method::sparse);
    }
    for (const auto method : methods) {
      ASSERT_TRUE(is_near(share(grid, Share::kept, {.method = method}).value, kept))
          << describe(grid);
      ASSERT_TRUE(is_near(share(grid, Share::lost, {.method = method}).value, 1 - kept))
          << describe(grid);
    }
    ++compared;
  }
  EXPECT_GT(compared, 900);
}

Grid band(Index rows, Index cols, std::string_view inequality) {
  Grid grid(rows, cols);
  grid.apply({.within = parse_inequality(inequality)});
  return grid;
}

TEST(Share, GivesPublishedKolmogorovSmirnovValuesOnEveryInstructionSet) {
  for_each_instruction_set([](const std::string& name) {
    for (const auto& [grid, p_value] :
         {std::pair{band(51, 31, "-75 < 3r - 5c < 75"), 9.065332760554321e-05},
          {band(101, 111, "-232 < 11r - 10c < 232"), 0.015739183865606157},
          {band(882, 370, "369r - 881c < 87830"), 1.623454903883173e-17}}) {
      const Count lost = share(grid, Share::lost);
      EXPECT_TRUE(is_near(lost.value, p_value));
      if (p_value < 1e-10) {
        EXPECT_EQ(lost.instruction_set, name);
      }
    }
  });
}

TEST(Share, LostByRandomBandsWithHolesAgreesWithExactCounts) {
  Random random(11);
  for (int trial = 0; trial < 60; ++trial) {
    Grid grid = random.cells(random.between(30, 150), random.between(30, 150), "#0", 0.0005);
    random.add_region(grid);
    const mpq_class total = binomial(grid.rows() + grid.cols() - 2, grid.rows() - 1);
    EXPECT_TRUE(is_near(share(grid, Share::lost).value, 1 - (reference_count(grid) / total)))
        << describe(grid);
  }
}

TEST(Share, KeepsItsDigitsFarBelowADoublesRange) {
  // One path in C(2n, n) passes the top right corner: about 1e-420 and 1e-660.
  for (const Index n : {700, 1100}) {
    Grid grid(n + 1, n + 1);
    grid.set({0, n}, {Rule::blocked});
    const mpq_class one_path = 1 / mpq_class(binomial(2 * n, n));
    for (const Method method : {Method::band, Method::sparse, Method::sweep}) {
      EXPECT_TRUE(is_near(share(grid, Share::lost, {.method = method}).value, one_path));
    }
    Grid corner(n + 1, n + 1);
    corner.add_via({0, n});
    EXPECT_TRUE(is_near(share(corner, Share::kept).value, one_path));
  }
}

TEST(Share, IsRefusedWithAJumpUnlessItIsCovered) {
  Grid grid = make_grid({".1", ".."});
  EXPECT_THAT([&] { share(grid, Share::kept); }, ThrowsMessage<InputError>(HasSubstr("(0, 1)")));
  grid.set({0, 1}, {Rule::blocked});
  EXPECT_EQ(share(grid, Share::kept).value.approximation().to_double(), 0.5);
}

TEST(Share, IsRefusedForLoops) {
  Grid grid(3, 3);
  grid.apply({.steps = four_steps(),
              .conditions = {.moves = Interval{4, 4}, .simple = true, .loops = true}});
  EXPECT_THAT([&] { share(grid, Share::lost); }, ThrowsMessage<InputError>(HasSubstr("loops")));
}

TEST(Planner, ChoosesByTheShapeOfTheWork) {
  Random random(12);
  const CountOptions options{.numbers = Numbers::modulo(prime)};
  Grid dense = random.cells(300, 300, "#", 0.05);
  carve_path(dense, random);
  dense.set({5, 5}, Cell::jump_of(3));
  EXPECT_EQ(plan(dense, options).method, Method::sweep);
  EXPECT_EQ(plan(Grid(1'000'000, 1'000'000), options).method, Method::sparse);
  EXPECT_EQ(plan(band(1'000'000, 1'000'000, "-9 < r - c < 9"), options).method, Method::closed);
  Grid wedge = band(1'000'000, 1'000'000, "2c <= 3r");
  EXPECT_EQ(plan(wedge, options).method, Method::staircase);
  wedge.set({5, 5}, {Rule::blocked});
  EXPECT_EQ(plan(wedge, options).method, Method::band);
}

TEST(Limits, RefuseWithTheEstimateAndACheaperOption) {
  const Grid grid = band(400'000, 400'000, "2c <= 3r");
  EXPECT_THAT([&] { count(grid); },
              ThrowsMessage<LimitError>(AllOf(HasSubstr("needs about"), HasSubstr("`approx`"),
                                              HasSubstr("`mod"), HasSubstr("`force`"))));
  EXPECT_THAT([&] { count(Grid(1'000'000, 1'000'000), {.method = Method::reference}); },
              ThrowsMessage<LimitError>(HasSubstr("leave out `method`")));
  EXPECT_THROW(count(grid, {.method = Method::sparse}), InputError);
}

TEST(Limits, GiveWayToForce) {
  CountOptions options{.method = Method::sweep, .control = {.max_memory = 100}};
  EXPECT_THROW(count(Grid(21, 21), options), LimitError);
  options.control.force = true;
  EXPECT_EQ(count(Grid(21, 21), options).value.integer(), binomial(40, 20));
}

TEST(Limits, ApplyToAStreamAsItIsRead) {
  GlyphRows source(std::vector<std::string>(500, std::string(500, '.')), 8);
  const CountOptions options{.numbers = Numbers::modulo(prime), .control = {.max_seconds = 1e-6}};
  EXPECT_THROW(answer_stream(source, {}, options, Wanted::count), LimitError);
}

TEST(Threads, StopWhenAskedInEveryMethod) {
  // Each of these would run for many seconds.
  Grid scattered(3'000'000, 3'000'000);
  for (Index at = 1; at < 300; ++at) {
    scattered.set({at * 10'000, at * 9'000}, {Rule::blocked});
  }
  Grid diagonal(60'000, 60'000);
  diagonal.set_steps({{0, 1}, {1, 0}, {1, 1}});
  Grid delannoy(max_side, max_side);
  delannoy.set_steps(diagonal.steps());
  const Grid wide(30'000'000, 200'000);
  for (const auto& [grid, method, numbers] :
       {std::tuple{wide, Method::sweep, Numbers::modulo(prime)},
        {Grid(200'000, 200'000), Method::sweep, Numbers::exact()},
        {diagonal, Method::sweep, Numbers::exact()},
        {delannoy, Method::closed, Numbers::modulo(prime)},
        {band(3'000'000, 3'000'000, "2c <= 3r"), Method::staircase, Numbers::modulo(1ULL << 62U)},
        {scattered, Method::sparse, Numbers::exact()}}) {
    const std::stop_source stopper;
    std::vector<double> shares;
    const Control control{.threads = 2,
                          .force = true,
                          .stop = stopper.get_token(),
                          .progress = [&](std::optional<double> share) {
                            shares.push_back(share.value_or(0));
                            if (shares.size() == 3) {
                              stopper.request_stop();
                            }
                          }};
    EXPECT_THROW(count(grid, {.numbers = numbers, .method = method, .control = control}),
                 Cancelled);
    EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
  }
}

}  // namespace
}  // namespace pathcount::testing
