#include "judge/model.hpp"

#include <array>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <utility>

#include "judge/model_sums.hpp"

namespace pathcount::judge {
namespace {

using problems::Case;
using problems::Spec;
using problems::Table;
using Kind = Prediction::Kind;

// The values of cells in `school` and `pedestrian`.
constexpr int open_cell = 0;
constexpr int blocked_cell = 1;
constexpr int straight_cell = 2;

struct EdgeFill {
  bool row = false;
  bool col = false;
  /// The blocked cell itself is given a 1 too.
  bool overwrites = false;
};
constexpr auto edge_fills = std::to_array<EdgeFill>({{true, true, false},
                                                     {true, true, true},
                                                     {true, false, false},
                                                     {false, true, false},
                                                     {true, false, true},
                                                     {false, true, true}});

/// Which neighbours are tested for the marker. `either` is an if/else that copies the other
/// neighbour, and so copies a marker when both hold one.
enum class Guard : std::uint8_t { none, above, left, both, either };
struct Leak {
  Guard inside;
  /// Whether the first row and column copy the cell before without a test.
  bool on_edges;
};
constexpr auto leaks = std::to_array<Leak>({{Guard::none, true},
                                            {Guard::none, false},
                                            {Guard::above, true},
                                            {Guard::above, false},
                                            {Guard::left, true},
                                            {Guard::left, false},
                                            {Guard::either, true},
                                            {Guard::either, false},
                                            {Guard::both, true}});

enum Roaming : std::uint8_t { shortest_paths, simple_paths, roamings };
enum SelfJump : std::uint8_t { doubles_twice, adds_twice, never_ends, self_jumps };
// The ways of `double_count` are these two bits.
constexpr int spares_single_cell = 1;
constexpr int doubles_at_goal = 2;

std::optional<int> way_of(const Model& model, Mistake mistake) {
  return model.has(mistake) ? std::optional(model.ways.at(mistake)) : std::nullopt;
}

/// The cells as the solution takes them, or nothing if it would index out of range.
std::optional<Table> misread(const Model& model, Case test) {
  for (auto& [at, value] : test.marks) {
    if (model.has(Mistake::swapped_axes)) {
      std::swap(at.row, at.col);
    }
    if (model.has(Mistake::zero_based)) {
      at = {at.row + 1, at.col + 1};
    }
    if (at.row >= test.rows || at.col >= test.cols) {
      return std::nullopt;
    }
    if (value == straight_cell && model.has(Mistake::straight_as_open)) {
      value = open_cell;
    } else if (value == straight_cell && model.has(Mistake::straight_as_blocked)) {
      value = blocked_cell;
    }
  }
  Table cells = to_table(test);
  return cells.back().back() == 0 ? std::optional(std::move(cells)) : std::nullopt;
}

/// Applies a leak's tests to the two values that a cell is about to add.
void guard(const Leak& leak, bool on_edge, mpz_class& above, mpz_class& left) {
  const Guard used = !on_edge ? leak.inside : leak.on_edges ? Guard::none : Guard::both;
  const bool skips_above = above == -1 && used != Guard::none && used != Guard::left;
  const bool skips_left = left == -1 && (used == Guard::left || used == Guard::both ||
                                         (used == Guard::either && !skips_above));
  above = skips_above ? 0 : above;
  left = skips_left ? 0 : left;
}

/// The usual table, filled row by row. Each cell passes a count down and a count to the right.
mpz_class fill_table(const Model& model, const Table& cells, const Sums& sums, int first) {
  const auto edge_way = way_of(model, Mistake::edge_ignores_blocks);
  const EdgeFill fill = edge_way ? edge_fills.at(*edge_way) : EdgeFill{};
  const auto leak_way = way_of(model, Mistake::marker_leak);
  const int marker = leak_way ? -1 : 0;
  std::vector<mpz_class> down(cells.front().size());
  for (std::size_t row = 0; row < cells.size(); ++row) {
    mpz_class right = row == 0 ? first : 0;
    for (std::size_t col = 0; col < down.size(); ++col) {
      const bool filled = (row == 0 && fill.row) || (col == 0 && fill.col);
      if (filled) {
        (row == 0 ? right : down[col]) = first;
      }
      if (cells[row][col] == blocked_cell && !(filled && fill.overwrites)) {
        down[col] = right = marker;
      } else if (cells[row][col] != straight_cell) {
        if (leak_way) {
          guard(leaks.at(*leak_way % leaks.size()), row == 0 || col == 0, down[col], right);
        }
        sums.add(right, down[col], row + 1 == cells.size() && col + 1 == down.size());
        down[col] = right;
      }
    }
  }
  return down.back();
}

struct Walker {
  Position at;
  int heading;
  auto operator<=>(const Walker&) const = default;
};

std::vector<Walker> moves_in_four_directions(const Table& cells, Walker from) {
  constexpr std::array<Step, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  std::vector<Walker> moves;
  for (int heading = 0; heading < 4; ++heading) {
    const Position to{from.at.row + steps[heading].rows, from.at.col + steps[heading].cols};
    if (to.row >= 0 && to.row < std::ssize(cells) && to.col >= 0 && to.col < std::ssize(cells[0]) &&
        cells[to.row][to.col] != blocked_cell &&
        (cells[from.at.row][from.at.col] != straight_cell || heading == from.heading)) {
      moves.push_back({to, cells[to.row][to.col] == straight_cell ? heading : 0});
    }
  }
  return moves;
}

Position goal_of(const Table& cells) { return {std::ssize(cells) - 1, std::ssize(cells[0]) - 1}; }

long count_simple_paths(Table& cells, Walker from) {
  if (from.at == goal_of(cells)) {
    return 1;
  }
  const std::vector<Walker> moves = moves_in_four_directions(cells, from);
  const int value = std::exchange(cells[from.at.row][from.at.col], blocked_cell);
  long paths = 0;
  for (const Walker& move : moves) {
    paths += count_simple_paths(cells, move);
  }
  cells[from.at.row][from.at.col] = value;
  return paths;
}

mpz_class count_shortest_paths(const Table& cells, const Sums& sums) {
  const Walker goal{goal_of(cells), 0};
  std::map<Walker, mpz_class> seen;
  std::map<Walker, mpz_class> front{{Walker{}, 1}};
  while (!front.empty() && !front.contains(goal)) {
    seen.insert(front.begin(), front.end());
    std::map<Walker, mpz_class> next;
    for (const auto& [walker, paths] : front) {
      for (const Walker& move : moves_in_four_directions(cells, walker)) {
        if (!seen.contains(move)) {
          sums.add(next[move], paths, move == goal);
        }
      }
    }
    front = std::move(next);
  }
  return front[goal];
}

Prediction predict_steps(const Model& model, Table cells, const Sums& sums) {
  constexpr std::size_t most_cells_enumerated = 20;
  const std::size_t size = cells.size() * cells[0].size();
  if (const auto roaming = way_of(model, Mistake::four_directions)) {
    if (*roaming == shortest_paths) {
      return sums.finish(count_shortest_paths(cells, sums));
    }
    return size > most_cells_enumerated ? Prediction{} : sums.finish(count_simple_paths(cells, {}));
  }
  const auto doubling = way_of(model, Mistake::double_count);
  if (!doubling || (size == 1 && (*doubling & spares_single_cell) != 0)) {
    return sums.finish(fill_table(model, cells, sums, 1));
  }
  if ((*doubling & doubles_at_goal) == 0) {
    return sums.finish(fill_table(model, cells, sums, 2));
  }
  mpz_class paths = sums.reduced(fill_table(model, cells, sums, 1));
  sums.add(paths, mpz_class(paths), true);
  return sums.finish(paths);
}

Prediction predict_jumps(const Model& model, const Table& cells, const Sums& sums) {
  const std::size_t side = cells.size();
  const std::size_t goal = side * side - 1;
  std::vector<mpz_class> paths(side * side);
  std::vector<bool> reached(side * side);
  reached[0] = true;
  paths[sums.runs_backward() ? goal : 0] = 1;
  bool reaches_dead_end = false;
  for (std::size_t step = 0; step < goal; ++step) {
    const std::size_t from = sums.runs_backward() ? goal - 1 - step : step;
    const auto jump = static_cast<std::size_t>(cells[from / side][from % side]);
    reaches_dead_end = reaches_dead_end || (jump == 0 && reached[from]);
    for (const auto& [along, stride] : {std::pair{from / side, side}, {from % side, 1}}) {
      const std::size_t to = from + jump * stride;
      if (jump == 0 || along + jump >= side) {
        continue;
      }
      if (sums.runs_backward()) {
        sums.add(paths[from], paths[to], from == 0);
      } else {
        sums.add(paths[to], paths[from], to == goal);
        reached[to] = reached[to] || reached[from];
      }
    }
  }
  mpz_class answer = paths[sums.runs_backward() ? 0 : goal];
  const auto self_jump = way_of(model, Mistake::goal_self_jump);
  if (self_jump == never_ends && (reached[goal] || reaches_dead_end)) {
    return {.kind = reached[goal] ? Kind::endless : Kind::anything};
  }
  if (self_jump && self_jump != never_ends) {
    const mpz_class once = answer;
    sums.add(answer, once, true);
    sums.add(answer, self_jump == adds_twice ? once : mpz_class(answer), true);
    if (!answer.fits_slong_p()) {
      return {};
    }
  }
  return sums.finish(answer);
}

}  // namespace

Model Model::with(Mistake mistake, int way) const {
  Model more = *this;
  more.ways[mistake] = way;
  return more;
}

Model Model::without(Mistake mistake) const {
  Model less = *this;
  less.ways.erase(mistake);
  return less;
}

std::vector<Mistake> Model::mistakes() const {
  std::vector<Mistake> all;
  all.reserve(ways.size());
  for (const auto& [mistake, way] : ways) {
    all.push_back(mistake);
  }
  return all;
}

int ways_of(Mistake mistake) {
  switch (mistake) {
    case Mistake::edge_ignores_blocks:
      return edge_fills.size();
    case Mistake::marker_leak:
      return 2 * leaks.size();  // The second half never lets a remainder be negative.
    case Mistake::four_directions:
      return roamings;
    case Mistake::double_count:
      return (spares_single_cell | doubles_at_goal) + 1;
    case Mistake::goal_self_jump:
      return self_jumps;
    default:
      return Sums::ways_of(mistake);
  }
}

bool is_shape(Mistake mistake) {
  return mistake == Mistake::single_cell || mistake == Mistake::single_line;
}

bool Prediction::matches(const Outcome& outcome) const {
  if (kind == Kind::anything) {
    return true;
  }
  if (kind == Kind::endless) {
    return outcome.over_a_limit() || outcome.recursed_too_deep() ||
           (outcome.turn.ending == Ending::signalled && outcome.turn.code == SIGSEGV);
  }
  if (!outcome.got || outcome.got->empty()) {
    return false;
  }
  if (kind == Kind::rounded) {
    char* end = nullptr;
    return std::strtod(outcome.got->c_str(), &end) == value.get_d() && *end == '\0';
  }
  mpz_class got;
  return outcome.got->find_first_not_of("-0123456789") == std::string::npos &&
         got.set_str(*outcome.got, 10) == 0 && !excludes({Kind::value, got});
}

bool Prediction::excludes(const Prediction& other) const {
  if (!is_definite() || !other.is_definite()) {
    return false;
  }
  const mpz_class& modulus = up_to != 0 ? up_to : other.up_to;
  return (kind == Kind::endless) != (other.kind == Kind::endless) ||
         mpz_congruent_p(value.get_mpz_t(), other.value.get_mpz_t(), modulus.get_mpz_t()) == 0;
}

Prediction predict(const Spec& spec, const Model& model, const Case& test) {
  if ((model.has(Mistake::single_cell) && test.cells() == 1) ||
      (model.has(Mistake::single_line) && (test.rows == 1 || test.cols == 1))) {
    return {};
  }
  const auto leak = way_of(model, Mistake::marker_leak);
  const Sums sums(spec, model, leak && *leak >= std::ssize(leaks));
  if (spec.has_jumps()) {
    return predict_jumps(model, to_table(test), sums);
  }
  std::optional<Table> cells = misread(model, test);
  if (!cells) {
    return {};
  }
  Prediction prediction = predict_steps(model, std::move(*cells), sums);
  if (leak && !test.marks.empty()) {
    prediction.up_to = sums.modulus();
  }
  return prediction;
}

}  // namespace pathcount::judge
