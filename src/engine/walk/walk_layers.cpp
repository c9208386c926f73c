// Walks of a given number of moves, by any steps over open and blocked cells. The walks of t + 1
// moves to a cell are the sum, over the steps, of those of t moves to the cell before it. Only two
// layers are kept, and of each only the box that t moves can reach and the rest can still leave for
// a goal.
//
// Time is moves x box x steps / lanes. An exact count repeats that for a prime for every 30 bits.
// The counts by moves cost no more.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "arith/factors.hpp"
#include "arith/modular/remainders.hpp"
#include "engine/offers.hpp"
#include "engine/timings.hpp"
#include "engine/walk/walk_kernel.hpp"
#include "grid/moves.hpp"

namespace pathcount::engine {
namespace {

/// The cells on which a walk that counts can be after each number of moves.
class Boxes {
 public:
  explicit Boxes(const grid::Moves& moves)
      : all_(grid::all_cells(moves.grid())),
        starts_(moves.start_bounds()),
        goals_(moves.goal_bounds()),
        most_(moves.grid().conditions().moves->most) {
    for (const Step step : moves.grid().steps()) {
      reach_ = hull(reach_, {{step.rows, step.cols}, {step.rows, step.cols}});
    }
    // The sides of the boxes move at a steady pace, so a few boxes give the outline and the work.
    constexpr Index samples = 64;
    const Index gap = (most_ / samples) + 1;
    std::optional<Window> outline;
    for (Index sample = 0; sample <= samples; ++sample) {
      const Index moves_made = sample > most_ / gap ? most_ : sample * gap;
      // This holds every box up to the next sample.
      const Window box =
          within(forward(moves_made + std::min(gap, most_ - moves_made)), backward(moves_made));
      if (!is_empty(box) && sample <= most_ / gap) {
        outline = hull(outline.value_or(box), box);
        rows += static_cast<double>(gap) * static_cast<double>(box.rows());
        cells += static_cast<double>(gap) * grid::cell_count(box);
      }
    }
    area = outline.value_or(Window{starts_.first, starts_.first});
  }

  /// It may be empty. The part that can be reached never shrinks, so no old count lies outside it.
  [[nodiscard]] Window after(Index moves) const { return within(forward(moves), backward(moves)); }
  static bool is_empty(Window box) { return box.rows() < 1 || box.cols() < 1; }

  /// Holds them all.
  Window area;
  /// Summed over the boxes, about.
  double rows = 0;
  double cells = 0;

 private:
  static Window hull(Window one, Window other) {
    return {{std::min(one.first.row, other.first.row), std::min(one.first.col, other.first.col)},
            {std::max(one.last.row, other.last.row), std::max(one.last.col, other.last.col)}};
  }
  static Window within(Window one, Window other) {
    return {{std::max(one.first.row, other.first.row), std::max(one.first.col, other.first.col)},
            {std::min(one.last.row, other.last.row), std::min(one.last.col, other.last.col)}};
  }
  /// More moves than a side has cells reach no further, and the products fit 64 bits.
  static Position moved(Position at, Position by, Index times) {
    times = std::clamp(times, -max_side, max_side);
    return {at.row + (by.row * times), at.col + (by.col * times)};
  }
  [[nodiscard]] Window forward(Index moves) const {
    return within(
        all_, {moved(starts_.first, reach_.first, moves), moved(starts_.last, reach_.last, moves)});
  }
  [[nodiscard]] Window backward(Index moves) const {
    return {moved(goals_.first, reach_.last, moves - most_),
            moved(goals_.last, reach_.first, moves - most_)};
  }

  Window all_;
  Window starts_;
  Window goals_;
  /// Of the steps, and of staying.
  Window reach_{};
  Index most_;
};

using Runs = std::vector<Span>;

void add_to_runs(Runs& runs, Index col) {
  if (!runs.empty() && runs.back().last + 1 == col) {
    runs.back().last = col;
  } else {
    runs.push_back({col, col});
  }
}

/// The part of the grid that the walks can use.
struct Field {
  struct Row {
    Runs blocked;
    Runs starts;
    Runs goals;
  };

  Field(const grid::Moves& moves, const Boxes& given) : boxes(given), area(given.area) {
    const Grid& grid = moves.grid();
    for (const Step step : grid.steps()) {
      if (std::abs(step.rows) < area.rows() && std::abs(step.cols) < area.cols()) {
        steps.push_back(step);
        margin = std::max(margin, std::abs(step.cols));
      }
    }
    const Span cols{area.first.col, area.last.col};
    for (Index at = area.first.row; at <= area.last.row; ++at) {
      Row& row = rows.emplace_back();
      for (Index col = cols.first;
           (grid.may_use(Rule::blocked) || grid.has_region()) && col <= cols.last; ++col) {
        if (grid.cell({at, col}).rule == Rule::blocked) {
          add_to_runs(row.blocked, col);
        }
      }
      moves.for_each_start(at, cols, [&](Index col) { add_to_runs(row.starts, col); });
      moves.for_each_goal(at, cols, [&](Index col) { add_to_runs(row.goals, col); });
    }
  }

  const Boxes& boxes;
  Window area;
  std::vector<Step> steps;
  /// The columns of zeros on either side.
  Index margin = 0;
  std::vector<Row> rows;
};

template <class Lane>
class WalkLayers {
 public:
  WalkLayers(const Field& field, Lane modulus)
      : field_(field),
        modulus_(modulus),
        stride_(field.area.cols() + (2 * field.margin) + Index{overrun}),
        last_(static_cast<std::size_t>(stride_ * field.area.rows())),
        next_(last_.size()),
        last_reach_(field.rows.size(), nowhere),
        next_reach_(last_reach_) {}

  /// The walks that end on a goal after each number of moves in the interval; or all of them
  /// together.
  std::vector<Lane> run(Interval moves, bool by_moves, job::Monitor& monitor) {
    std::vector<Lane> totals(by_moves ? 0 : 1);
    for (Index made = 0; made <= moves.most; ++made) {
      monitor.report(static_cast<double>(made) / (static_cast<double>(moves.most) + 1));
      const Window box = field_.boxes.after(made);
      if (by_moves && made >= moves.least) {
        totals.push_back(0);
      }
      for (Index row = box.first.row; row <= box.last.row && box.cols() > 0; ++row) {
        const Span reach = extend_reach(row, made == 0);
        const Span cols{std::max(box.first.col, reach.first), std::min(box.last.col, reach.last)};
        if (cols.first > cols.last) {
          continue;
        }
        make_row(row, cols, made == 0);
        if (made >= moves.least) {
          add_goals(row, cols, totals.back());
        }
      }
      std::swap(last_, next_);
      std::swap(last_reach_, next_reach_);
    }
    return totals;
  }

  std::string_view instruction_set = "scalar";

 private:
  static constexpr Span nowhere{2 * max_side, -2 * max_side};
  static constexpr std::size_t overrun = walk_overrun / sizeof(Lane);

  Lane* cell(std::vector<Lane>& layer, Index row, Index col) const {
    return layer.data() + (((row - field_.area.first.row) * stride_) + field_.margin + col -
                           field_.area.first.col);
  }
  [[nodiscard]] const Field::Row& runs_of(Index row) const {
    return field_.rows[static_cast<std::size_t>(row - field_.area.first.row)];
  }
  /// The cells of the new layer in both spans.
  std::span<Lane> part(Index row, Span cols, Span run) {
    const Index first = std::max(cols.first, run.first);
    const Index size = std::min(cols.last, run.last) - first + 1;
    return size > 0 ? std::span(cell(next_, row, first), static_cast<std::size_t>(size))
                    : std::span<Lane>();
  }

  /// The columns that so many moves or fewer can reach in the row. By the four steps, half the box.
  Span extend_reach(Index row, bool is_first) {
    const auto place = [&](Index at) {
      return static_cast<std::size_t>(at - field_.area.first.row);
    };
    const Runs& starts = runs_of(row).starts;
    Span reach = is_first && !starts.empty() ? Span{starts.front().first, starts.back().last}
                                             : last_reach_[place(row)];
    for (const Step step : field_.steps) {
      const Index from = row - step.rows;
      if (from >= field_.area.first.row && from <= field_.area.last.row &&
          last_reach_[place(from)].first != nowhere.first) {
        reach.first = std::min(reach.first, std::max(last_reach_[place(from)].first + step.cols,
                                                     field_.area.first.col));
        reach.last = std::max(
            reach.last, std::min(last_reach_[place(from)].last + step.cols, field_.area.last.col));
      }
    }
    return next_reach_[place(row)] = reach;
  }

  void make_row(Index row, Span cols, bool is_first) {
    if (is_first) {
      for (const Span run : runs_of(row).starts) {
        std::ranges::fill(part(row, cols, run), sizeof(Lane) == 1 ? 1 : 1 % modulus_);
      }
    } else {
      terms_.clear();
      for (const Step step : field_.steps) {
        if (const Index from = row - step.rows;
            from >= field_.area.first.row && from <= field_.area.last.row) {
          terms_.push_back(cell(last_, from, cols.first - step.cols));
        }
      }
      instruction_set = sum_rows<Lane>(part(row, cols, cols), terms_, modulus_);
      std::fill_n(cell(next_, row, cols.last + 1), overrun, 0);
    }
    for (const Span run : runs_of(row).blocked) {
      std::ranges::fill(part(row, cols, run), 0);
    }
  }

  void add_goals(Index row, Span cols, Lane& total) {
    for (const Span run : runs_of(row).goals) {
      const std::array both{total, sum_lanes<Lane>(part(row, cols, run), modulus_)};
      total = sum_lanes<Lane>(both, modulus_);
    }
  }

  const Field& field_;
  Lane modulus_;
  Index stride_;
  std::vector<Lane> last_;
  std::vector<Lane> next_;
  std::vector<Span> last_reach_;
  std::vector<Span> next_reach_;
  std::vector<const Lane*> terms_;
};

/// Every prime that an exact count takes has more bits than this, for as long as any job can run.
constexpr int bits_a_prime = 30;

Answer count_walks(const Question& question, const Field& field, std::size_t primes,
                   job::Monitor& monitor) {
  const Interval moves = *question.grid.conditions().moves;
  Answer answer;
  const auto run = [&]<class Lane>(Lane modulus) {
    WalkLayers<Lane> layers(field, modulus);
    const std::vector<Lane> totals = layers.run(moves, question.by.has_value(), monitor);
    answer.instruction_set = layers.instruction_set;
    return std::vector<std::uint64_t>(totals.begin(), totals.end());
  };
  arith::Remainders counts;
  if (const std::uint64_t modulus = question.numbers.modulus(); primes == 0) {
    counts.add(modulus, modulus <= largest_narrow_modulus ? run(static_cast<std::uint32_t>(modulus))
                                                          : run(modulus));
  }
  std::uint64_t prime = largest_narrow_modulus;
  for (std::size_t done = 0; done < primes; ++done) {
    monitor.begin_part(static_cast<double>(done) / static_cast<double>(primes),
                       1 / static_cast<double>(primes));
    prime = arith::prime_below(prime);
    counts.add(prime, run(static_cast<std::uint32_t>(prime)));
  }
  if (!question.by) {
    answer.value = arith::number_in(question.numbers, counts.values()[0]);
    return answer;
  }
  // A count of 0 modulo M may still have walks behind it.
  const bool has_doubt = primes == 0 && std::ranges::count(counts.values(), 0) > 0;
  monitor.restart();
  const std::vector<std::uint64_t> exists =
      has_doubt ? run(std::uint8_t{0}) : std::vector<std::uint64_t>();
  for (std::size_t index = 0; index < counts.values().size(); ++index) {
    if (has_doubt ? exists[index] != 0 : counts.values()[index] != 0) {
      answer.by_value.push_back({moves.least + static_cast<Index>(index),
                                 arith::number_in(question.numbers, counts.values()[index])});
    }
  }
  return answer;
}

}  // namespace

void offer_walk_layers(const Question& question, Offers& offers) {
  const Grid& grid = question.grid;
  if (!grid.conditions().moves || question.by.value_or(By::moves) != By::moves) {
    return;
  }
  const grid::Moves moves(grid);
  const Boxes boxes(moves);
  const auto most = static_cast<double>(grid.conditions().moves->most);
  const auto steps = static_cast<double>(grid.steps().size());
  const double bits =
      (most * std::log2(steps)) + std::log2((most + 1) * grid::cell_count(moves.start_bounds()));
  const double primes =
      question.is(Numbers::Kind::modular) ? 0 : 1 + std::floor(bits / bits_a_prime);
  const double lane_bytes =
      primes > 0 || question.numbers.modulus() <= largest_narrow_modulus ? 4 : 8;
  const double area = grid::cell_count(boxes.area);
  const double terms =
      question.by ? most - static_cast<double>(grid.conditions().moves->least) + 1 : 1;
  const double pass = ((most + boxes.rows) * timing::walk_row) +
                      (boxes.cells * steps * lane_bytes * timing::walk_byte);
  const job::Cost cost{(std::max(primes, 1.0) * pass) + (area * timing::walk_area) +
                           (terms * primes * primes * timing::walk_remainder),
                       (2 * lane_bytes * area) + (200 * static_cast<double>(boxes.area.rows())) +
                           (terms * (100 + (8 * primes)))};
  // There are only so many primes of that size.
  constexpr double most_primes = 1e7;
  if (primes <= most_primes) {
    offers.add(cost, [&question, moves, boxes, primes](job::Monitor& monitor) {
      return count_walks(question, Field(moves, boxes), static_cast<std::size_t>(primes), monitor);
    });
  }
}

}  // namespace pathcount::engine
