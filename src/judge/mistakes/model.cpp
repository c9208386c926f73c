#include "judge/mistakes/model.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <optional>
#include <utility>

#include "arith/integers.hpp"
#include "grid/moves.hpp"
#include "pathcount/count.hpp"

namespace pathcount::judge {
namespace {

using problems::Table;
using Kind = Prediction::Kind;

// The values of cells in the problems that are modelled. See is_diagnosed().
constexpr int open_cell = 0;
constexpr int blocked_cell = 1;
constexpr int straight_cell = 2;

/// Addition as a modelled solution does it: in a type that may wrap or round, and with a modulus
/// that may be wrong, late or missing.
class Sums {
 public:
  Sums(const Spec& spec, const Model& model)
      : way_(model.way<Adding>().value_or(Adding{})),
        modulus_(model.has(Mistake::wrong_modulus)
                     ? model.modulus
                     : arith::to_integer(spec.about.numbers.modulus())) {
    way_.floors = way_.floors || model.way<Leak>().value_or(Leak{}).floors;
    way_.reduces = modulus_ == 0 ? never : way_.reduces;
  }

  /// 0 if there is none.
  [[nodiscard]] const mpz_class& modulus() const { return modulus_; }
  [[nodiscard]] bool runs_backward() const { return way_.backward; }

  /// `last` says that the sum is the answer.
  void add(mpz_class& sum, const mpz_class& term, bool last) const {
    reduce_if(way_.reduces == the_first_term, sum);
    if (way_.reduces == the_second_term) {
      mpz_class remainder = term;
      reduce_if(true, remainder);
      sum += remainder;
    } else if (way_.type == float64) {
      sum = std::min(sum.get_d() + term.get_d(), largest_double);
    } else {
      sum += term;
    }
    if (way_.type != unbounded && way_.type != float64) {
      wrap(sum, way_.type == int32 || way_.type == uint32 ? 32 : 64,
           way_.type == int32 || way_.type == int64);
    }
    reduce_if(way_.reduces == always || (way_.reduces == but_the_last_sum && !last), sum);
  }

  /// The value as it would be stored in the table.
  [[nodiscard]] mpz_class reduced(mpz_class value) const {
    reduce_if(way_.reduces == but_the_last_sum, value);
    return value;
  }

  [[nodiscard]] Prediction finish(mpz_class answer) const {
    if (way_.rounds_the_total) {
      // To the nearest, where get_d() would truncate.
      answer = std::clamp(std::strtod(answer.get_str().c_str(), nullptr), -largest_double,
                          largest_double);
    }
    reduce_if(way_.reduces == at_the_end, answer);
    const bool rounded = (way_.type == float64 || way_.rounds_the_total) && way_.reduces == never;
    return {rounded ? Kind::rounded : Kind::value, std::move(answer)};
  }

 private:
  using enum Adding::Type;
  using enum Adding::Reduces;

  /// GMP has no infinity.
  static constexpr double largest_double = std::numeric_limits<double>::max();

  void reduce_if(bool reduces, mpz_class& value) const {
    if (reduces) {
      (way_.floors ? mpz_fdiv_r : mpz_tdiv_r)(value.get_mpz_t(), value.get_mpz_t(),
                                              modulus_.get_mpz_t());
    }
  }

  Adding way_;
  mpz_class modulus_;
};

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
  const bool moves_marks = model.has(Mistake::swapped_axes) || model.has(Mistake::zero_based);
  return moves_marks && cells.back().back() != 0 ? std::nullopt : std::optional(std::move(cells));
}

/// Applies a leak's tests to the two values that a cell is about to add.
void guard(const Leak& leak, bool on_edge, mpz_class& above, mpz_class& left) {
  using Guard = Leak::Guard;
  const Guard used = !on_edge ? leak.inside : leak.on_edges ? Guard::none : Guard::both;
  const bool skips_above = above == -1 && used != Guard::none && used != Guard::left;
  const bool skips_left = left == -1 && (used == Guard::left || used == Guard::both ||
                                         (used == Guard::either && !skips_above));
  above = skips_above ? 0 : above;
  left = skips_left ? 0 : left;
}

/// The usual table, filled row by row. Each cell passes a count down and a count to the right.
/// These mistakes lie in the order of its additions and in its markers, which no grid can express.
mpz_class fill_table(const Model& model, const Table& cells, const Sums& sums, int first) {
  const EdgeFill fill = model.way<EdgeFill>().value_or(EdgeFill{});
  const auto leak = model.way<Leak>();
  const int marker = leak ? -1 : 0;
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
        if (leak) {
          guard(*leak, row == 0 || col == 0, down[col], right);
        }
        sums.add(right, down[col], row + 1 == cells.size() && col + 1 == down.size());
        down[col] = right;
      }
    }
  }
  return down.back();
}

long count_simple_paths(const grid::Moves& moves, grid::Node from, std::vector<Position>& visited) {
  const Cell cell = moves.grid().cell(from.at);
  if (cell.rule == Rule::blocked || std::ranges::count(visited, from.at) != 0) {
    return 0;
  }
  long paths = moves.may_end(from) ? 1 : 0;
  visited.push_back(from.at);
  moves.for_each(from, cell, [&](const grid::Move& move) {
    paths += count_simple_paths(moves, move.to, visited);
  });
  visited.pop_back();
  return paths;
}

/// The right rules, on a grid that also allows up and left.
Prediction predict_roaming(Grid grid, Roaming roaming, const Sums& sums) {
  constexpr Index most_cells_enumerated = 20;
  grid.set_steps(four_steps());
  grid.set_conditions({.keep = Keep::min});
  mpz_class paths;
  if (roaming == Roaming::shortest_paths) {
    sums.add(paths, mpz_class(count(grid).value.to_string()), true);
  } else if (grid.rows() * grid.cols() <= most_cells_enumerated) {
    const grid::Moves moves(grid);
    std::vector<Position> visited;
    paths = count_simple_paths(moves, {grid.start(), *moves.first_state()}, visited);
  } else {
    return {};
  }
  return sums.finish(paths);
}

Prediction predict_steps(const Spec& spec, const Model& model, const Table& cells,
                         const Sums& sums) {
  const std::size_t size = cells.size() * cells[0].size();
  if (const auto roaming = model.way<Roaming>()) {
    // With nothing in the way, the shortest paths are the usual ones.
    if (const Case test = problems::from_table(cells);
        !test.marks.empty() || roaming != Roaming::shortest_paths) {
      return predict_roaming(to_grid(spec, test), *roaming, sums);
    }
  }
  const auto doubling = model.way<Doubling>();
  if (!doubling || (size == 1 && doubling->spares_single_cell)) {
    return sums.finish(fill_table(model, cells, sums, 1));
  }
  if (!doubling->at_goal) {
    return sums.finish(fill_table(model, cells, sums, 2));
  }
  mpz_class paths = sums.reduced(fill_table(model, cells, sums, 1));
  sums.add(paths, mpz_class(paths), true);
  return sums.finish(paths);
}

Prediction predict_jumps(const Model& model, const Grid& board, const Sums& sums) {
  const grid::Moves moves(board);
  const Index side = board.cols();
  const Index goal = (side * side) - 1;
  std::vector<mpz_class> paths(goal + 1);
  std::vector<bool> reached(goal + 1);
  reached[0] = true;
  paths[sums.runs_backward() ? goal : 0] = 1;
  bool reaches_dead_end = false;
  for (Index step = 0; step < goal; ++step) {
    const Index from = sums.runs_backward() ? goal - 1 - step : step;
    const Position at{from / side, from % side};
    reaches_dead_end = reaches_dead_end || (board.cell(at).rule == Rule::dead_end && reached[from]);
    moves.for_each({at}, board.cell(at), [&](const grid::Move& move) {
      const Index to = (move.to.at.row * side) + move.to.at.col;
      if (sums.runs_backward()) {
        sums.add(paths[from], paths[to], from == 0);
      } else {
        sums.add(paths[to], paths[from], to == goal);
        reached[to] = reached[to] || reached[from];
      }
    });
  }
  mpz_class answer = paths[sums.runs_backward() ? 0 : goal];
  const auto self_jump = model.way<SelfJump>();
  if (self_jump == SelfJump::never_ends && (reached[goal] || reaches_dead_end)) {
    return {.kind = reached[goal] ? Kind::endless : Kind::anything};
  }
  if (self_jump && self_jump != SelfJump::never_ends) {
    const mpz_class once = answer;
    sums.add(answer, once, true);
    sums.add(answer, self_jump == SelfJump::adds_twice ? once : mpz_class(answer), true);
    if (!answer.fits_slong_p()) {
      return {};
    }
  }
  return sums.finish(answer);
}

}  // namespace

Model Model::with(Mistake mistake, const Way& way) const {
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

bool Prediction::matches(const Outcome& outcome) const {
  if (kind == Kind::anything) {
    return true;
  }
  if (kind == Kind::endless) {
    return outcome.over_a_limit() || outcome.recursed_too_deep() ||
           outcome.turn.ending == Ending::bad_access;
  }
  if (!outcome.got || outcome.got->empty()) {
    return false;
  }
  if (kind == Kind::rounded) {
    char* end = nullptr;
    return std::strtod(outcome.got->c_str(), &end) == value.get_d() && *end == '\0';
  }
  const std::optional<mpz_class> got = integer_in(*outcome.got);
  return got && !excludes({Kind::value, *got});
}

bool Prediction::excludes(const Prediction& other) const {
  if (!is_definite() || !other.is_definite()) {
    return false;
  }
  const mpz_class& modulus = up_to != 0 ? up_to : other.up_to;
  return (kind == Kind::endless) != (other.kind == Kind::endless) ||
         mpz_congruent_p(value.get_mpz_t(), other.value.get_mpz_t(), modulus.get_mpz_t()) == 0;
}

std::optional<mpz_class> integer_in(const std::string& text) {
  // GMP alone would pass over spaces.
  mpz_class number;
  return text::contains_only(text, "-0123456789") && number.set_str(text, 10) == 0
             ? std::optional(number)
             : std::nullopt;
}

void wrap(mpz_class& value, unsigned bits, bool is_signed) {
  mpz_fdiv_r_2exp(value.get_mpz_t(), value.get_mpz_t(), bits);
  if (is_signed && mpz_tstbit(value.get_mpz_t(), bits - 1) != 0) {
    value -= mpz_class(1) << bits;
  }
}

Prediction predict(const Spec& spec, const Model& model, const Case& test) {
  if ((model.has(Mistake::single_cell) && test.cells() == 1) ||
      (model.has(Mistake::single_line) && (test.rows == 1 || test.cols == 1))) {
    return {};
  }
  const Sums sums(spec, model);
  if (spec.has_jumps()) {
    return predict_jumps(model, to_grid(spec, test), sums);
  }
  const std::optional<Table> cells = misread(model, test);
  if (!cells) {
    return {};
  }
  Prediction prediction = predict_steps(spec, model, *cells, sums);
  if (model.has(Mistake::marker_leak) && !test.marks.empty()) {
    prediction.up_to = sums.modulus();
  }
  return prediction;
}

}  // namespace pathcount::judge
