// Simple paths and loops by the four steps, over open and blocked cells. A frontier crosses the
// grid and keeps one count for each way in which the pieces of a path can meet it, so the time
// grows about as 3^width. The dense and the sparse frontier each make an offer.
#include <algorithm>
#include <cmath>
#include <memory>

#include "arith/factors.hpp"
#include "arith/integers.hpp"
#include "arith/modular/remainders.hpp"
#include "engine/frontier/dense.hpp"
#include "engine/frontier/digits.hpp"
#include "engine/frontier/schedule.hpp"
#include "engine/frontier/sparse.hpp"
#include "engine/offers.hpp"
#include "engine/simple/search.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine::frontier {
namespace {

bool serves(const Question& question) {
  const Grid& grid = question.grid;
  return grid::avoids_itself(grid) && grid.steps() == four_steps() &&
         question.by.value_or(By::moves) == By::moves &&
         (grid.conditions().loops || grid.start() != grid.goal());
}

Position position_of(const Board& board, CellNumber cell) {
  return {cell / board.cols, cell % board.cols};
}

/// Empty if it plainly has no path.
std::optional<Board> board_of(const Grid& grid) {
  Board board{static_cast<CellNumber>(grid.rows()), static_cast<CellNumber>(grid.cols()), {}, {}};
  const auto number = [&](Position at) {
    return static_cast<CellNumber>((at.row * grid.cols()) + at.col);
  };
  const Use usual = grid.conditions().cover ? Use::required : Use::free;
  for (CellNumber cell = 0; cell < board.rows * board.cols; ++cell) {
    board.cells.push_back(grid.cell(position_of(board, cell)).rule == Rule::blocked ? Use::never
                                                                                    : usual);
  }
  for (const Position at : grid.via()) {
    if (std::exchange(board.cells[number(at)], Use::required) == Use::never) {
      return std::nullopt;
    }
  }
  if (!grid.conditions().loops) {
    board.ends = {number(grid.start()), number(grid.goal())};
  }
  return block_unusable_cells(board) ? std::optional(std::move(board)) : std::nullopt;
}

/// For a grid that no frontier's state can hold. It has an estimate, so that the refusal can give
/// one.
void offer_refusal(double states, double cells, Offers& offers) {
  const double bounded = std::min(states, 1e30);
  offers.add({bounded * cells * timing::dense_number, 8 * bounded},
             [](job::Monitor&) -> Answer { refuse_width(); });
}

/// The count modulo primes that each fit one digit, until their product is above any count.
DenseCount count_by_residues(DenseJob job, std::size_t primes, Cluster* cluster,
                             job::Monitor& monitor) {
  arith::Remainders whole;
  DenseCount part;
  job.modulus = std::uint64_t{1} << digit_bits;
  for (std::size_t done = 0; done < primes; ++done) {
    monitor.begin_part(static_cast<double>(done) / static_cast<double>(primes),
                       1 / static_cast<double>(primes));
    job.modulus = arith::prime_below(job.modulus);
    part = count_densely(job, cluster, monitor);
    whole.add(job.modulus, {arith::to_uint64(part.paths)});
  }
  return {whole.values()[0], part.instruction_set};
}

/// Gives the least time on one thread, which is infinite if the board is too wide.
double offer_dense(const Question& question, const Board& board, Offers& offers) {
  std::shared_ptr<Board> best;
  DenseWork one_digit;
  // An end off the border multiplies the states, so it should come last.
  for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
    Board turned = cropped(board, symmetry);
    const DenseWork work =
        turned.cols <= most_dense_slots ? work_of(turned, false) : DenseWork{HUGE_VAL};
    if (work.numbers < (best ? one_digit.numbers : HUGE_VAL)) {
      one_digit = work;
      best = std::make_shared<Board>(std::move(turned));
    }
  }
  if (!best) {
    return HUGE_VAL;
  }
  const std::uint64_t modulus = question.numbers.modulus();
  const double members =
      question.cluster != nullptr ? static_cast<double>(question.cluster->size()) : 1;
  double least = HUGE_VAL;
  // With no primes, it is one sweep that holds every digit.
  const auto offer = [&](const DenseWork& work, double digits, std::size_t primes) {
    const double seconds =
        std::max(1.0, static_cast<double>(primes)) *
        ((digits * ((work.numbers * timing::dense_number) + (work.vectors * timing::dense_vector) +
                    (work.peak_bytes * timing::fresh_byte))) +
         (work.targets * timing::dense_target));
    const int threads = question.threads_for(seconds / static_cast<double>(best->cells.size()));
    least = std::min(least, seconds);
    const double bytes =
        digits * (work.index_bytes + ((work.peak_bytes - work.index_bytes) / members));
    const auto run = [&question, best, modulus, threads, primes](job::Monitor& monitor) {
      const DenseJob job{*best, modulus, threads};
      const DenseCount count = primes > 0
                                   ? count_by_residues(job, primes, question.cluster, monitor)
                                   : count_densely(job, question.cluster, monitor);
      return Answer{arith::number_in(question.numbers, count.paths), count.instruction_set,
                    threads};
    };
    offers.add({on_threads(seconds, threads) / members, bytes}, run);
  };
  if (modulus != 0) {
    offer(one_digit, static_cast<double>(DigitSystem::of(modulus).modular_digits), 0);
  } else {
    offer(work_of(*best, true), 1, 0);
    offer(one_digit, 1, (best->independent_loops() / (digit_bits - 1)) + 1);
  }
  return least;
}

std::shared_ptr<SparseJob> sparse_job(const Question& question, Board board, double rival_seconds) {
  const Conditions& conditions = question.grid.conditions();
  const auto job = std::make_shared<SparseJob>(SparseJob{.board = std::move(board)});
  job->network = network_of(job->board);
  job->order = order_junctions(job->board, job->network, rival_seconds / timing::sparse_state);
  job->moves = conditions.moves || !question.by ? conditions.moves
                                                : Interval{0, std::ssize(job->board.cells)};
  if (conditions.keep) {
    const grid::Moves moves = moves_of(question);
    const auto cost = [&](CellNumber cell) { return moves.cost(position_of(job->board, cell)); };
    for (const Corridor& corridor : job->network.corridors) {
      arith::SignedWide& doubled = job->doubled_costs.emplace_back(
          cost(job->network.junctions[corridor.from]) + cost(job->network.junctions[corridor.to]));
      for (const CellNumber cell : corridor.cells) {
        doubled += 2 * cost(cell);
      }
    }
    for (const CellNumber end : job->board.ends) {
      job->doubled_ends += cost(end);
    }
  }
  return job;
}

/// How many times as many states there are as the order's own estimate, which is for loops.
double more_states(const SparseJob& job) {
  const Board& board = job.board;
  // These are fitted to random maps, as that estimate is.
  double factor = 1;
  for (const CellNumber end : board.ends) {
    const Position at = position_of(board, end);
    factor *= std::min({at.row, at.col, board.rows - 1 - at.row, board.cols - 1 - at.col}) > 0
                  ? 1.5
                  : 1.15;
  }
  const auto cells =
      static_cast<double>(std::ssize(board.cells) - std::ranges::count(board.cells, Use::never));
  if (std::ranges::count(board.cells, Use::free) == 0) {
    return factor * std::pow(0.85, job.order.slots);
  }
  // Most states are reached with every second number of moves, in a part of their range.
  return factor *
         (job.moves ? std::max(1.0, std::min(cells, static_cast<double>(job.moves->most)) / 8) : 1);
}

Answer numbered(const Question& question, const std::shared_ptr<SparseJob>& job,
                job::Monitor& monitor) {
  const auto diagram = std::make_shared<Diagram>(*job, monitor);
  Answer answer = answer_of(diagram->tally(), question);
  answer.paths_at = [job, diagram](const std::vector<mpz_class>& numbers, job::Monitor& drawing) {
    std::vector<std::vector<Position>> paths;
    for (const mpz_class& number : numbers) {
      drawing.check();
      paths.emplace_back();
      for (const CellNumber cell : diagram->path_at(number)) {
        paths.back().push_back(position_of(job->board, cell));
      }
    }
    return paths;
  };
  return answer;
}

}  // namespace
}  // namespace pathcount::engine::frontier

namespace pathcount::engine {

void offer_frontiers(const Question& question, Offers& offers) {
  using namespace frontier;
  const Grid& grid = question.grid;
  const double cells = grid::cell_count(grid::all_cells(grid));
  if (!serves(question)) {
    return;
  }
  const auto width = static_cast<double>(std::min(grid.rows(), grid.cols()));
  const double open_states = 3.8 * std::pow(3, width) / std::pow(width + 1, 1.5);
  if (cells > most_simple_cells ||
      (width > most_dense_slots && !grid.may_use(Rule::blocked) && !grid.has_region())) {
    offer_refusal(std::max(open_states, cells), cells, offers);
    return;
  }
  std::optional<Board> board = board_of(grid);
  if (!board) {
    offers.add({}, [&question](job::Monitor&) { return answer_of({}, question); });
    return;
  }
  const bool only_counts =
      offers.wanted == Wanted::count && !grid.conditions().keep && !grid.conditions().moves;
  const double dense_seconds = only_counts ? offer_dense(question, *board, offers) : HUGE_VAL;

  const std::shared_ptr<SparseJob> job = sparse_job(question, std::move(*board), dense_seconds);
  const double states = job->order.states * more_states(*job);
  const double peak = job->order.peak_states * more_states(*job);
  if (job->order.slots > most_sparse_slots) {
    if (std::isinf(dense_seconds)) {
      offer_refusal(peak, cells, offers);
    }
    return;
  }
  const std::uint64_t modulus = question.numbers.modulus();
  const double number_bytes =
      modulus != 0 ? 0 : 32 + (static_cast<double>(job->board.independent_loops()) / 16);
  const double seconds = states * (timing::sparse_state + (number_bytes * timing::sparse_byte));
  const double layer_bytes = peak * (200 + (3 * number_bytes));
  if (offers.wanted == Wanted::numbered_paths) {
    offers.add(
        {2 * seconds, layer_bytes + (states * diagram_state_bytes)},
        [&question, job](job::Monitor& monitor) { return numbered(question, job, monitor); });
    return;
  }
  offers.add({seconds, layer_bytes}, [&question, job, modulus](job::Monitor& monitor) {
    return answer_of(tally_sparsely(*job, modulus, monitor), question);
  });
}

}  // namespace pathcount::engine
