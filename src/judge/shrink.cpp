// Delta debugging over rows, columns, marks and values. The moves of a case are tried in a cycle
// from coarse to fine. After a success the cycle goes on from the same place, so that moves which
// have just failed are not retried first, and it ends after a whole turn without one. Every move
// makes the case smaller, so it does end.
#include "judge/shrink.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <unordered_set>

#include "judge/generate.hpp"
#include "problems/limits.hpp"

namespace pathcount::judge {
namespace {

using problems::Case;
using problems::Mark;
using problems::Spec;

struct Move {
  enum class Kind : std::uint8_t { drop_marks, cut, lower_marks };

  /// The move takes about one part in 2^level.
  int level = 0;
  Kind kind = Kind::cut;
  /// What is cut, or for the other kinds the indices of the marks, in `rows`.
  Span rows{};
  Span cols{};
  /// The value to which marks are lowered.
  int value = 0;

  /// No two different moves tie, so every library sorts them alike.
  [[nodiscard]] auto order() const {
    return std::tuple(level, kind, rows.first, cols.first, -rows.last, -cols.last, value);
  }
};

constexpr int corner_level = -1;
constexpr int last_level = 64;

Index chunk_at(Index total, int level) { return ((total - 1) >> level) + 1; }

/// Lines between the same two marked ones are alike, so a side of a million has few cuts.
std::vector<Span> cuts_of(const Case& test, Index Position::* axis, Index side, Index chunk) {
  std::set<Index> firsts{0, (side - 1) / chunk * chunk};
  if (side / chunk <= std::ssize(test.marks)) {
    for (Index first = 0; first < side; first += chunk) {
      firsts.insert(first);
    }
  } else {
    for (const Mark mark : test.marks) {
      firsts.insert(mark.at.*axis / chunk * chunk);
      firsts.insert(std::min(mark.at.*axis + chunk, side - 1) / chunk * chunk);
    }
  }
  std::vector<Span> cuts;
  cuts.reserve(firsts.size());
  for (const Index first : firsts) {
    cuts.push_back({first, std::min(first + chunk, side) - 1});
  }
  return cuts;
}

/// Keeps only a corner of the grid, the smallest first.
void add_corner_moves(const Spec& spec, const Case& test, std::vector<Move>& moves) {
  for (Index side = spec.min_side; side < std::max(test.rows, test.cols); side += (side + 1) / 2) {
    const int level = corner_level - last_level + static_cast<int>(moves.size() / 2);
    moves.push_back({level, Move::Kind::cut, {side, test.rows - 1}, {side, test.cols - 1}});
    moves.push_back({level, Move::Kind::cut, {0, test.rows - side - 1}, {0, test.cols - side - 1}});
  }
}

void add_cut_moves(const Spec& spec, const Case& test, std::vector<Move>& moves) {
  const bool square = spec.sizes == problems::Sizes::side;
  for (const bool across : {true, false}) {
    const Index side = across ? test.rows : test.cols;
    for (int level = 1; chunk_at(side, level - 1) > 1; ++level) {
      for (const Span cut :
           cuts_of(test, across ? &Position::row : &Position::col, side, chunk_at(side, level))) {
        moves.push_back({level, Move::Kind::cut, across || square ? cut : Span{},
                         !across || square ? cut : Span{}});
      }
    }
  }
  // A small square may lose any row together with any column.
  constexpr Index small_side = 8;
  for (Index cell = 0; square && test.rows <= small_side && cell < test.cells(); ++cell) {
    const Position at{cell / test.cols, cell % test.cols};
    moves.push_back({last_level, Move::Kind::cut, {at.row, at.row}, {at.col, at.col}});
  }
}

void add_mark_moves(const Spec& spec, const Case& test, std::vector<Move>& moves) {
  const Index count = std::ssize(test.marks);
  const bool has_values = spec.cells.size() > 2;
  for (int level = 0; count > 0 && (level == 0 || chunk_at(count, level - 1) > 1); ++level) {
    const Index chunk = chunk_at(count, level);
    for (Index first = 0; first < count; first += chunk) {
      const Span marks{first, std::min(first + chunk, count) - 1};
      moves.push_back({level, Move::Kind::drop_marks, marks});
      if (has_values) {
        moves.push_back({level, Move::Kind::lower_marks, marks, {}, 1});
      }
    }
  }
  for (Index index = 0; !spec.has_list() && index < count; ++index) {
    for (int value = 2; value < test.marks[static_cast<std::size_t>(index)].value; ++value) {
      moves.push_back({last_level, Move::Kind::lower_marks, {index, index}, {}, value});
    }
  }
}

std::vector<Move> moves_of(const Spec& spec, const Case& test) {
  std::vector<Move> moves;
  add_corner_moves(spec, test, moves);
  add_cut_moves(spec, test, moves);
  add_mark_moves(spec, test, moves);
  std::ranges::sort(moves, {}, &Move::order);
  return moves;
}

Case cut(const Spec& spec, const Case& test, Span rows, Span cols) {
  Case smaller{test.rows - rows.size(), test.cols - cols.size()};
  const Position goal{smaller.rows - 1, smaller.cols - 1};
  for (const Mark mark : test.marks) {
    const Mark moved{{mark.at.row - (mark.at.row > rows.last ? rows.size() : 0),
                      mark.at.col - (mark.at.col > cols.last ? cols.size() : 0)},
                     mark.value};
    if (!rows.contains(mark.at.row) && !cols.contains(mark.at.col) && fits(spec, smaller, moved) &&
        !(spec.plain_start && moved.at == Position{}) && !(spec.plain_goal && moved.at == goal)) {
      smaller.marks.push_back(moved);
    }
  }
  return smaller;
}

Case after(const Spec& spec, const Case& test, const Move& move) {
  if (move.kind == Move::Kind::cut) {
    return cut(spec, test, move.rows, move.cols);
  }
  Case changed = test;
  const auto first = changed.marks.begin() + move.rows.first;
  const auto end = first + move.rows.size();
  if (move.kind == Move::Kind::drop_marks) {
    changed.marks.erase(first, end);
    return changed;
  }
  std::for_each(first, end, [&](Mark& mark) {
    mark.value =
        spec.has_list() ? mark.value & ~problems::road_reversed : std::min(mark.value, move.value);
  });
  return changed;
}

/// Stands for a case that has been tried. A collision would only leave one candidate out.
std::uint64_t fingerprint(const Case& test) {
  std::uint64_t hash = 0;
  const auto mix = [&](Index part) {
    hash = (hash ^ static_cast<std::uint64_t>(part)) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 29;
  };
  mix(test.rows);
  mix(test.cols);
  for (const Mark mark : test.marks) {
    mix((mark.at.row * test.cols) + mark.at.col);
    mix(mark.value);
  }
  return hash;
}

/// Enough work for one run of a solution, however few candidates that is.
bool is_full(const std::vector<Case>& batch, const ShrinkBudget& budget) {
  constexpr Index most_cells = 500'000;
  Index cells = 0;
  for (const Case& test : batch) {
    cells += std::min(test.cells(), most_cells / 4);
  }
  return !batch.empty() && (batch.size() >= budget.batch || cells >= most_cells);
}

}  // namespace

Shrunk shrink(const Spec& spec, Case failing, const FirstFailing& first_failing,
              const ShrinkBudget& budget) {
  std::unordered_set<std::uint64_t> tried{fingerprint(failing)};
  std::vector<Move> moves = moves_of(spec, failing);
  std::size_t next = 0;
  std::size_t untried = moves.size();
  for (std::size_t calls = 0;; ++calls) {
    std::vector<Case> batch;
    std::vector<Move> batch_moves;
    for (; untried > 0 && !is_full(batch, budget); --untried) {
      const Move move = moves[next++ % moves.size()];
      Case candidate = after(spec, failing, move);
      if (tried.insert(fingerprint(candidate)).second && is_legal(spec, candidate)) {
        batch.push_back(std::move(candidate));
        batch_moves.push_back(move);
      }
    }
    if (batch.empty() || calls == budget.calls || (budget.exhausted && budget.exhausted())) {
      return {std::move(failing), batch.empty()};
    }
    const std::optional<std::size_t> found = first_failing(batch);
    if (!found) {
      continue;
    }
    for (std::size_t later = *found + 1; later < batch.size(); ++later) {
      tried.erase(fingerprint(batch[later]));
    }
    failing = std::move(batch.at(*found));
    moves = moves_of(spec, failing);
    untried = moves.size();
    Move resume = batch_moves[*found];
    if (*found == 0 && resume.level > 0 && resume.level < last_level) {
      // Success at the first try suggests that a move twice as large would succeed too.
      resume = {resume.level - 1, resume.kind, {-1, -1}};
    }
    next = static_cast<std::size_t>(
        std::ranges::lower_bound(moves, resume.order(), {}, &Move::order) - moves.begin());
  }
}

}  // namespace pathcount::judge
