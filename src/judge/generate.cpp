#include "judge/generate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "job/budget.hpp"
#include "job/monitor.hpp"
#include "judge/generate_dice.hpp"
#include "judge/generate_shapes.hpp"
#include "pathcount/count.hpp"
#include "pathcount/error.hpp"
#include "problems/limits.hpp"
#include "problems/read.hpp"

namespace pathcount::judge {
namespace {

using problems::Case;
using problems::Mark;
using problems::Spec;
using Positions = std::vector<Position>;

mpz_class open_paths(const Case& size) {
  mpz_class paths;
  mpz_bin_uiui(paths.get_mpz_t(), static_cast<unsigned long>(size.rows + size.cols - 2),
               static_cast<unsigned long>(size.rows - 1));
  return paths;
}

/// Each function proposes cases for every problem, and those that a problem forbids drop out.
class TestSet {
 public:
  TestSet(const Spec& spec, std::uint64_t seed, const Control& control)
      : spec_(&spec), dice_(seed), monitor_(control), longest_(spec.max_side) {}

  std::vector<NamedCase> make() && {
    add_samples();
    const std::size_t samples = tests_.size();
    add_open_grids();
    add_small_obstacles();
    add_edge_pairs();
    add_jump_boards();
    add_thresholds();
    add_sealed_corners();
    add_enclosures();
    add_long_lists();
    add_random();
    std::set<std::pair<Index, std::size_t>> order;
    for (std::size_t index = 0; index < tests_.size(); ++index) {
      order.emplace(index < samples ? 0 : tests_[index].input.cells(), index);
    }
    std::vector<NamedCase> sorted;
    sorted.reserve(order.size());
    for (const auto& [cells, index] : order) {
      sorted.push_back(std::move(tests_[index]));
    }
    return sorted;
  }

 private:
  void add_as(std::string name, Case test) {
    monitor_.report(std::nullopt);
    if (std::ranges::find(tests_, test, &NamedCase::input) != tests_.end() ||
        !is_legal(*spec_, test)) {
      return;
    }
    if (const int uses = ++name_uses_[name]; uses > 1) {
      name += fmt::format("-{}", uses);
    }
    tests_.push_back({std::move(name), std::move(test), ""});
  }
  void add(std::string_view kind, Case test) {
    std::string name =
        fmt::format("{}-{}x{}", kind, spec_->stated_side(test.rows), spec_->stated_side(test.cols));
    add_as(std::move(name), std::move(test));
  }
  void add(std::string_view kind, const Case& size, Positions obstacles, int value = 1) {
    add(kind, with_obstacles(*spec_, size, std::move(obstacles), value));
  }
  [[nodiscard]] Case size_near(Index rows, Index cols) const { return fitted(*spec_, rows, cols); }

  void add_samples() {
    for (int number = 0; const ProblemSample& sample : spec_->about.samples) {
      add_as(fmt::format("sample-{}", ++number), read_case(*spec_, Input::bytes(sample.input)));
    }
  }

  /// Walking every path of the 20 x 20 takes minutes.
  void add_open_grids() {
    for (const Position size : Positions{{1, 1},
                                         {1, 2},
                                         {2, 1},
                                         {2, 2},
                                         {1, 5},
                                         {5, 1},
                                         {2, 3},
                                         {3, 2},
                                         {5, 7},
                                         {20, 20},
                                         {1, longest_},
                                         {longest_, 1},
                                         {longest_, longest_}}) {
      add("open", size_near(size.row, size.col), {});
    }
  }

  void add_small_obstacles() {
    const bool one_kind = spec_->has_jumps() || spec_->has_list();
    for (int value = 1; value < (one_kind ? 2 : std::ssize(spec_->cells)); ++value) {
      const std::string rule(
          one_kind ? "blocked" : to_string(spec_->cells[static_cast<std::size_t>(value)].rule));
      for (const Position wanted : Positions{{1, 3}, {3, 1}, {2, 2}, {2, 3}, {3, 2}}) {
        const Case size = size_near(wanted.row, wanted.col);
        add(rule + "-first-row", size, {{0, 1}}, value);
        add(rule + "-first-column", size, {{1, 0}}, value);
      }
      for (const Position wanted : Positions{{1, 1}, {3, 4}}) {
        const Case size = size_near(wanted.row, wanted.col);
        const Position goal{size.rows - 1, size.cols - 1};
        add(rule + "-start", size, {{0, 0}}, value);
        add(rule + "-goal", size, {goal}, value);
        add(rule + "-last-row", size, {{goal.row, goal.col - 1}}, value);
        add(rule + "-last-column", size, {{goal.row - 1, goal.col}}, value);
      }
    }
    // The only way through leads up, or left.
    for (const bool turned : {false, true}) {
      const Case size = turned ? size_near(5, 2) : size_near(2, 5);
      Positions walls;
      for (Index along = 1; along < (turned ? size.cols : size.rows); ++along) {
        walls.push_back(turned ? Position{1, along - 1} : Position{along - 1, 1});
        walls.push_back(turned ? Position{3, along} : Position{along, 3});
      }
      add("detour", size, std::move(walls));
    }
  }

  /// Of two obstacles on an edge the nearer cuts it off, whichever is listed first.
  void add_edge_pairs() {
    if (!spec_->has_list()) {
      return;
    }
    for (Case test : {with_obstacles(*spec_, size_near(2, 5), {{0, 1}, {0, 3}}),
                      with_obstacles(*spec_, size_near(5, 2), {{1, 0}, {3, 0}})}) {
      add("edge-pair", test);
      std::ranges::reverse(test.marks);
      add("edge-pair", std::move(test));
    }
  }

  void add_jump_boards() {
    if (!spec_->has_jumps()) {
      return;
    }
    const int farthest = static_cast<int>(spec_->cells.size()) - 1;
    for (const Case& size : {size_near(1, 1), size_near(farthest + 1, farthest + 1)}) {
      const auto across = static_cast<int>(size.cols - 1);
      add("two-jumps", {size.rows, size.cols, {{{0, 0}, across}, {{0, across}, across}}});
    }
    for (const Case& size : {size_near(1, 1), size_near(longest_, longest_)}) {
      add("zeros", size);
      Case board = with_obstacles(*spec_, size, {});
      std::ranges::for_each(board.marks, [&](Mark& mark) { mark.value = farthest; });
      add("longest-jumps", std::move(board));
    }
    Case board = with_obstacles(*spec_, size_near(1, 1), {});
    board.marks.push_back({{board.rows - 1, board.cols - 1}});
    add("goal-not-zero", std::move(board));
  }

  /// The smallest open grids whose counts pass the modulus and each width of number. Both
  /// neighbours of the goal are still below it, so only the last sum shows the fault.
  void add_thresholds() {
    std::vector<std::pair<std::string, mpz_class>> thresholds;
    for (const unsigned bits : {31U, 32U, 53U, 63U, 64U}) {
      thresholds.emplace_back(fmt::format("over-{}-bits", bits), mpz_class(1) << bits);
    }
    if (const std::uint64_t modulus = spec_->about.numbers.modulus(); modulus > 0) {
      thresholds.emplace_back("over-modulus", static_cast<unsigned long>(modulus));
    }
    for (const auto& [name, threshold] : thresholds) {
      const Case size = first_size_above(threshold - 1).second;
      if (open_paths(size) >= threshold) {
        add(name, size, {});
        // One path fewer: binomials are often multiples of 8, which a double still holds exactly.
        add(name + "-less-one", size, {{0, size.cols - 1}});
      }
    }
    if (spec_->max_answer) {
      add("large-answer", first_size_above(*spec_->max_answer).first, {});
    }
  }

  /// The last size with at most that many paths, and the next; or the largest twice.
  [[nodiscard]] std::pair<Case, Case> first_size_above(const mpz_class& paths) const {
    for (Case size = size_near(1, 1);;) {
      Case next = size.rows < size.cols ? size_near(size.rows + 1, size.cols)
                                        : size_near(size.rows, size.cols + 1);
      if (next == size || open_paths(next) > paths) {
        return {size, next};
      }
      size = std::move(next);
    }
  }

  /// Every count on one side of the seal is 0, which a careless memo computes again and again.
  void add_sealed_corners() {
    for (const Case& size : {size_near(3, 3), size_near(longest_, longest_)}) {
      add("sealed-start", size, {{0, 1}, {1, 0}});
      add("sealed-goal", size, {{size.rows - 1, size.cols - 2}, {size.rows - 2, size.cols - 1}});
    }
  }

  /// Only the two paths along the edges get through, while the cells inside hold huge counts: from
  /// the start in one case, and to the goal in the other.
  void add_enclosures() {
    if (spec_->has_list()) {
      return;
    }
    const Case size = size_near(longest_, longest_);
    for (const Index wall : {longest_ - 2, Index{1}}) {
      Positions walls;
      for (Index along = 1; along + 1 < longest_; ++along) {
        walls.push_back({along, wall});
        walls.push_back({wall, along});
      }
      add(wall == 1 ? "unreached" : "dead-ends", size, std::move(walls));
    }
  }

  /// In a chain every listed cell comes after all the others, and in a wall after none. The chain
  /// is listed backwards, for solutions that take the list to be sorted.
  void add_long_lists() {
    const bool roads = spec_->layout == problems::Layout::closed_roads;
    const Index count = std::min(spec_->max_items / (roads ? 2 : 1), longest_ - 2);
    if (count < 1) {
      return;
    }
    Positions chain;
    Positions wall;
    for (Index item = 1; item <= count; ++item) {
      const Index along = item * (longest_ - 1) / (count + 1);
      chain.push_back({along, along});
      wall.push_back({along, longest_ - 1 - along});
    }
    Case backwards = with_obstacles(*spec_, size_near(longest_, longest_), std::move(chain));
    std::ranges::reverse(backwards.marks);
    add("chain", std::move(backwards));
    add("wall", size_near(longest_, longest_), std::move(wall));
  }

  void add_random() {
    struct Batch {
      int cases;
      Index shortest;
      Index longest;
    };
    for (const Batch batch : {Batch{12, 2, 7}, Batch{6, 8, 16}, Batch{4, 30, 90}}) {
      for (int number = 0; number < batch.cases; ++number) {
        add_drawn({dice_.between(batch.shortest, batch.longest),
                   dice_.between(batch.shortest, batch.longest), density(number % 3),
                   number % 6 != 5});
      }
    }
    const Index half = longest_ / 2;
    add_drawn({longest_, dice_.between(half / 2, half), density(0)});
    add_drawn({dice_.between(half / 2, half), longest_, density(1)});
    add_drawn({longest_, longest_, density(2)});
  }
  void add_drawn(const Wanted& wanted) { add("random", random_case(*spec_, wanted, dice_.seed())); }
  /// Jumps leave paths at densities that would stop them all among blocked cells.
  [[nodiscard]] double density(int level) const {
    return (spec_->has_jumps() ? 0.25 : 0.0625) * (1 << level);
  }

  const Spec* spec_;
  Dice dice_;
  job::Monitor monitor_;
  Index longest_;
  std::vector<NamedCase> tests_;
  std::map<std::string, int> name_uses_;
};

}  // namespace

void require_generator(const Spec& spec, const Control& control) {
  if (spec.layout == problems::Layout::sequence_bounds) {
    throw InputError(fmt::format(
        "there are no generated tests for {}; it can be counted and validated", spec.about.name));
  }
  // About eight of the largest cases are held at once, at up to one mark a cell.
  const auto side = static_cast<double>(spec.max_side);
  const double marks = spec.has_list() ? side : 8 * side * side;
  job::Budget(control).require({.seconds = marks * 1e-7, .bytes = marks * 2 * sizeof(Mark)},
                               "making the tests", "give a smaller --max-side");
}

std::vector<NamedCase> generate_tests(const Spec& spec, std::uint64_t seed,
                                      const Control& control) {
  require_generator(spec, control);
  std::vector<NamedCase> tests = TestSet(spec, seed, control).make();
  job::Monitor monitor(control);
  Control silent = control;
  silent.progress = {};
  for (double done = 0; NamedCase& test : tests) {
    monitor.report(done++ / static_cast<double>(tests.size()));
    test.answer = answer_of(spec, test.input, silent).get_str();
  }
  return tests;
}

mpz_class answer_of(const Spec& spec, const Case& test, const Control& control) {
  return count(to_grid(spec, test), {.numbers = spec.about.numbers, .control = control})
      .value.integer();
}

bool is_legal(const Spec& spec, const Case& test) {
  bool legal = std::ranges::all_of(test.marks, [&](Mark mark) { return fits(spec, test, mark); });
  if (!spec.has_list()) {
    legal = legal && std::ranges::adjacent_find(test.marks, std::greater_equal{}, &Mark::at) ==
                         test.marks.end();
  }
  if (legal) {
    check_limits(spec, test, std::ssize(test.marks), [&](auto&&...) { legal = false; });
  }
  return legal && (!spec.max_answer || answer_of(spec, test) <= *spec.max_answer);
}

}  // namespace pathcount::judge
