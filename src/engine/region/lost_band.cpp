// The share of paths that a region and blocked cells lose, without the cancellation of 1 - kept.
// Of the free paths to (r, c), a share r / (r + c) arrive from above, so the share already lost is
//   lost(r, c) = (r * lost(r - 1, c) + c * lost(r, c - 1)) / (r + c),   and 1 on a forbidden cell.
// Default steps; open, blocked and dead-end cells; no via. One anti-diagonal is one vector pass.
// Time O(cells inside / lanes); memory O(rows).
#include <algorithm>
#include <cmath>

#include "engine/blocks/corridor.hpp"
#include "engine/offers.hpp"
#include "engine/region/lost_kernel.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine {
namespace {

/// Every step averages non-negative numbers, so errors add up along a path and never grow.
constexpr double roundings_a_diagonal = 4;

/// The cells that a kept path may use, counted from the start.
struct Band {
  /// Neither end moves left: a cell that the start cannot reach, or that cannot reach the goal,
  /// loses its paths anyway.
  std::vector<Span> spans;
  /// The diagonal and row of each blocked cell, in order.
  std::vector<std::pair<Index, Index>> holes;
  Index cols;

  explicit Band(const Question& question) : cols(question.cols()) {
    const Grid& grid = question.grid;
    const Position start = grid.start();
    spans.reserve(static_cast<std::size_t>(question.rows()));
    for (Index row = start.row, first = 0; row <= grid.goal().row; ++row) {
      const Span span = grid.span(row);
      first = std::max(first, span.first - start.col);
      spans.push_back({first, std::min(span.last - start.col, cols - 1)});
    }
    for (std::size_t row = spans.size() - 1; row > 0; --row) {
      spans[row - 1].last = std::min(spans[row - 1].last, spans[row].last);
    }
    for (const auto& [at, cell] : GridStorage::special_cells(grid, start, grid.goal())) {
      if (at != grid.goal()) {
        holes.emplace_back(at.row - start.row + at.col - start.col, at.row - start.row);
      }
    }
    std::sort(holes.begin(), holes.end());
  }

  [[nodiscard]] Index rows() const { return static_cast<Index>(spans.size()); }
  [[nodiscard]] Span span(Index row) const { return spans[static_cast<std::size_t>(row)]; }
  [[nodiscard]] bool loses_nothing() const {
    return holes.empty() && spans.front().last == cols - 1 && spans.back().first == 0;
  }
};

/// mix(before, after, rows, diagonal) applies the recurrence. `all` stands for a share of 1.
template <class Value, class Mix>
Value walk_diagonals(const Band& band, Value none, Value all, const Mix& mix,
                     job::Monitor& monitor) {
  const auto size = static_cast<std::size_t>(band.rows() + lost_margin + 2);
  std::vector<Value> storage(2 * size, all);
  Value* before = storage.data() + 1;
  Value* after = before + size;
  auto hole = band.holes.begin();
  const Index diagonals = band.rows() + band.cols - 1;
  Span rows{0, 0};
  for (Index diagonal = 0; diagonal < diagonals; ++diagonal) {
    if (diagonal % 256 == 0) {
      monitor.report(static_cast<double>(diagonal) / static_cast<double>(diagonals));
    }
    if (rows.last + 1 < band.rows() && rows.last + 1 + band.span(rows.last + 1).first <= diagonal) {
      ++rows.last;
    }
    if (rows.first + band.span(rows.first).last < diagonal) {
      ++rows.first;
    }
    if (rows.size() == 0) {
      return all;
    }
    if (diagonal == 0) {
      after[0] = none;
    } else {
      mix(before, after, rows, diagonal);
    }
    after[rows.first - 1] = after[rows.last + 1] = all;
    for (; hole != band.holes.end() && hole->first == diagonal; ++hole) {
      after[hole->second] = all;
    }
    std::swap(before, after);
  }
  return before[band.rows() - 1];
}

/// Shares are scaled by 2^960, to use both halves of a double's range. Raising values to the floor
/// adds at most the floor on each diagonal, so a result 2^80 above it is good.
std::optional<Answer> lose_in_doubles(const Band& band, job::Monitor& monitor) {
  constexpr int scale = 960;
  Answer answer;
  const double lost = walk_diagonals(
      band, lost_floor, std::ldexp(1.0, scale),
      [&](const double* before, double* after, Span rows, Index diagonal) {
        answer.instruction_set = mix_diagonal(before, after, rows, diagonal);
      },
      monitor);
  if (lost < lost_floor * 0x1p80) {
    return std::nullopt;
  }
  answer.value = Number(arith::Scaled<double>::from(lost, -scale).approximation());
  return answer;
}

std::optional<Answer> lose_in_any_range(const Band& band, job::Monitor& monitor) {
  using Value = arith::Scaled<long double>;
  const auto whole = [](Index number) {
    return number == 0 ? Value{} : Value{static_cast<long double>(number), 0};
  };
  const auto mix = [&](const Value* before, Value* after, Span rows, Index diagonal) {
    for (Index row = rows.first; row <= rows.last; ++row) {
      after[row] = ((whole(row) * before[row - 1]) + (whole(diagonal - row) * before[row])) /
                   whole(diagonal);
    }
  };
  return Answer{Number(walk_diagonals(band, Value{}, Value::one(), mix, monitor).approximation())};
}

}  // namespace

void offer_lost_band(const Question& question, Offers& offers) {
  const double cells =
      Corridor(question, offers.method).mean_width() * static_cast<double>(question.rows());
  const auto holes = static_cast<double>(question.contents.special);
  const auto offer = [&](double rounding, job::Cost a_number, auto* lose, bool may_fail) {
    if (question.length() * roundings_a_diagonal * rounding > question.tolerance) {
      return;
    }
    const job::Cost cost{
        (cells * a_number.seconds) + (question.length() * timing::lost_diagonal) +
            (holes * timing::listed_cell),
        (static_cast<double>(question.rows()) * (16 + (2 * a_number.bytes))) + (holes * 128)};
    const auto run = [&question, lose](job::Monitor& monitor) {
      const Band band(question);
      return band.loses_nothing() ? Answer{Number(Approximation{})} : lose(band, monitor);
    };
    offers.add(cost, run, may_fail);
  };
  offer(arith::Scaled<double>::rounding, {timing::lost_cell, 8}, lose_in_doubles, true);
  offer(arith::Scaled<long double>::rounding, {timing::lost_scaled_cell, 32}, lose_in_any_range,
        false);
}

}  // namespace pathcount::engine
